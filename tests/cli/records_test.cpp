#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

std::string record_sample(const std::string& name) {
  return source_path("tests/notation/samples/" + name);
}

std::vector<nlohmann::json> replayed_objects(const ProgramRun& run) {
  std::vector<nlohmann::json> objects;
  for (const std::string& line : lines_of(run.out)) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

TEST(ReplayCommand, GivesTheFieldsThatScriptsRelyOn) {
  const ProgramRun run =
      run_tafl({"replay", "-", "--json"}, "h1-h3 g5-g2 e1-e3 f8-c8 e3-g3 timeout");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("took classic for 1 game"));
  const nlohmann::json game = replayed_objects(run).at(0);
  EXPECT_EQ(game["rules"], "classic");
  ASSERT_EQ(game["moves"].size(), 5);
  EXPECT_EQ(game["moves"][0], R"({"move":"h1-h3","captures":[],"legal":116})"_json);
  EXPECT_EQ(game["moves"][4]["captures"], R"(["g2"])"_json);
  EXPECT_EQ(game["position"],
            "/3t1tt4/5t5/6tt3/t4T4t/t3TT4t/tt1TTKTT1tt/t3TTT3t/t1T7t/11/5t5/3ttttt3/");
  EXPECT_EQ(game["winner"], nullptr);
  EXPECT_EQ(game["reason"], nullptr);
  EXPECT_EQ(game["recorded"], "attackers");
}

TEST(ReplayCommand, TheRulesThatItReportsCanBeGivenBack) {
  const nlohmann::json game =
      replayed_objects(run_tafl({"replay", "-", "--json", "--position", "/5/1K3/5/3t1/5/", "--turn",
                                 "defenders", "--with", "5"},
                                "b2-b1"))
          .at(0);
  EXPECT_EQ(game["reason"], "king-escaped");
  EXPECT_EQ(replayed_objects(run_tafl({"replay", "-", "--json", "--rules", game["rules"]}, "b2-b1"))
                .at(0),
            game);
}

TEST(ReplayCommand, AFaultyGameGivesAnErrorAndTheOthersAreReported) {
  const ProgramRun run =
      run_tafl({"replay", "-", "--json", "--rules", "classic"}, "1. h1-h3 a\\b\n1. d1-d3\n");
  EXPECT_EQ(run.status, 1);
  const auto games = replayed_objects(run);
  ASSERT_EQ(games.size(), 2);
  EXPECT_THAT(games[0]["error"],
              testing::ResultOf([](const auto& text) { return text.template get<std::string>(); },
                                HasSubstr("game 1, line 1, move 2 (a\\b)")));
  EXPECT_EQ(games[1]["moves"].size(), 1);
  EXPECT_THAT(run.err, HasSubstr("standard input: game 1, line 1"));
}

TEST(ReplayCommand, ListsNoPassThatTheRecordLeavesOut) {
  const auto game =
      replayed_objects(run_tafl({"replay", record_sample("berserk.otg"), "--json"})).at(0);
  EXPECT_EQ(game["moves"][2]["move"], "f6-f4");
}

TEST(ReplayCommand, SpeaksToPeople) {
  const std::string file = record_sample("club.csv");
  const std::string shown = run_tafl({"replay", file}).out;
  EXPECT_THAT(shown, HasSubstr("Game 3: brandubh (guessed; or "));
  EXPECT_THAT(shown, HasSubstr("3. e3-g3xg2\n"));
  EXPECT_THAT(shown, HasSubstr("Attackers won, as the record states."));
  EXPECT_THAT(run_tafl({"replay", file, "--summary"}).out, HasSubstr("3 games, 13 moves"));
  EXPECT_EQ(run_tafl({"replay", file, "--from", "otg"}).status, 1);
}

TEST(ReplayCommand, ListsTheRulesThatFit) {
  EXPECT_EQ(replayed_objects(run_tafl({"replay", "-", "--json"}, "h1-h3 g5-g2"))
                .at(0)["possible_rules"][1],
            "copenhagen");
  EXPECT_THAT(run_tafl({"replay", "-"}, "h1-h3 g5-g2").out,
              HasSubstr("classic (guessed; or copenhagen, "));
}

TEST(RecordInput, AScriptMustSettleOpenRulesForAnyStudy) {
  const TemporaryFolder folder;
  const std::string game =
      folder.write("game.otg", run_tafl({"convert", "-", "--to", "otg"}, "h1-h3 g5-g2").out);
  for (std::vector<std::string> words : {std::vector<std::string>{"review", "--nodes", "50"},
                                         {"analyse", "--nodes", "50"},
                                         {"solve", "--depth", "1"},
                                         {"puzzles"},
                                         {"openings"},
                                         {"play", "--resume"}}) {
    words.push_back(game);
    const ProgramRun open = run_tafl(words);
    EXPECT_EQ(open.status, 1) << words[0];
    EXPECT_THAT(open.err, testing::AllOf(HasSubstr("classic, copenhagen"), HasSubstr("--rules")));
    words.insert(words.end(), {"--rules", "copenhagen"});
    EXPECT_EQ(run_tafl(words).status, 0) << words[0];
  }
}

TEST(RecordInput, AnotherEncodingIsReadOnlyOnceItIsNamed) {
  using namespace std::string_literals;
  const std::string ivan = "Black: \xC8\xE2\xE0\xED\nd1-d3";
  const auto replay = [](const std::string& bytes, const std::string& encoding) {
    return run_tafl({"replay", "-", "--encoding", encoding}, bytes);
  };
  const ProgramRun refused = run_tafl({"replay", "-"}, ivan);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("UTF-8"), HasSubstr("--encoding")));
  EXPECT_THAT(replay(ivan, "windows-1251").out, HasSubstr("attackers: Иван"));
  EXPECT_THAT(replay("\xFF\xFE\x64\0\x31\0\x64\0\x33\0"s, "utf-16").out, HasSubstr("1. d1-d3"));
  EXPECT_THAT(replay("\xFF\xFE\x64"s, "utf-16").err, HasSubstr("is not in utf-16"));
  EXPECT_THAT(replay(ivan, "runes").err, HasSubstr("unknown encoding 'runes'"));
}

TEST(ConvertCommand, EachFormatReplaysAsTheOriginalDoes) {
  const auto original =
      replayed_objects(run_tafl({"replay", record_sample("archive.csv"), "--json"}));
  for (const char* format : {"otg", "pgn", "list"}) {
    const ProgramRun converted =
        run_tafl({"convert", record_sample("archive.csv"), "--to", format});
    const auto games = replayed_objects(run_tafl({"replay", "-", "--json"}, converted.out));
    ASSERT_EQ(games.size(), 3) << format;
    for (std::size_t i = 0; i < games.size(); ++i) {
      for (const char* field : {"rules", "moves", "position", "recorded", "recorded_reason"}) {
        EXPECT_EQ(games[i][field], original.at(i)[field]) << format << " " << field;
      }
    }
  }
}

TEST(ConvertCommand, ShortGamesStayApartInAList) {
  EXPECT_EQ(run_tafl({"convert", "-", "--to", "list"}, "1. h1h3 f8i8\n1. d1d3 f4c4").out,
            "h1-h3 f8-i8 *\nd1-d3 f4-c4\n");
}

TEST(DiagramCommand, DrawsAStartOrAnyMoveOfAnyGame) {
  EXPECT_THAT(run_tafl({"diagram", "--rules", "brandubh"}).out,
              HasSubstr(" 4  A  A  D  K  D  A  A\n"));
  const std::string file = record_sample("club.csv");
  EXPECT_THAT(run_tafl({"diagram", file, "--game", "3", "--ply", "1"}).out,
              HasSubstr(" 2  .  . [A][.] ."));
  EXPECT_THAT(run_tafl({"diagram", file, "--game", "4"}).err, HasSubstr("no game 4, only 3 games"));
  EXPECT_THAT(run_tafl({"diagram", file, "--ply", "6"}).err, HasSubstr("from 0 to 5"));

  const TemporaryFolder folder;
  EXPECT_EQ(run_tafl({"diagram", "--output", folder.path("board.svg")}).status, 0);
  EXPECT_THAT(file_text(folder.path("board.svg")), testing::StartsWith("<svg "));
}

}  // namespace
}  // namespace tafl::test
