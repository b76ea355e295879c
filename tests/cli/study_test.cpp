#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

constexpr const char* kOpenDoorGame =
    "[rules:dim:7 atkf:y start:/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/]\n\n"
    "1. c4-c5 Kd4-a4\n\n2. c5-a5 Ka4-a1\n";

nlohmann::json answer_of(const std::vector<std::string>& arguments, std::string_view input = "") {
  const ProgramRun run = run_tafl(arguments, input);
  EXPECT_EQ(run.status, 0) << run.err;
  return nlohmann::json::parse(run.out);
}

TEST(StudyCommands, BalanceKeepsItsGamesAndNamesWhatPlayedThem) {
  const TemporaryFolder folder;
  const auto play = [&](const std::string& flag, const std::string& value, const char* first) {
    return run_tafl({"balance", "--rules", "brandubh", "--games", "3", "--nodes", "100", "--json",
                     "--first-game", first, flag, value});
  };
  const std::string saved = folder.path("games.pgn");
  const std::string by_net = play("--save", saved, "0").out;
  const auto row = nlohmann::json::parse(by_net);
  EXPECT_THAT(row["evaluator"].get<std::string>(), testing::MatchesRegex("net [0-9a-f]{8}"));
  const auto replayed = answer_of({"openings", saved, "--json"});
  for (const char* count : {"games", "attackers", "defenders"})
    EXPECT_EQ(replayed[count], row[count]);
  EXPECT_THAT(play("--save", saved, "0").err, HasSubstr("is not empty"));

  const ProgramRun merged = run_tafl(
      {"balance", "--merge", folder.write("both", by_net + play("--net", "none", "3").out)});
  EXPECT_EQ(merged.status, 1);
  EXPECT_THAT(merged.err, HasSubstr("with heuristic"));
}

TEST(StudyCommands, ReviewGivesTheFixedFieldsOnAnyNumberOfThreads) {
  const auto review = answer_of({"review", "-", "--json", "--nodes", "3000"}, kOpenDoorGame);
  EXPECT_EQ(review["moves"][0]["judgement"], "blunder");
  EXPECT_EQ(review["moves"][1]["judgement"], nullptr);
  EXPECT_EQ(review["moves"][1]["best"], "d4-a4");
  EXPECT_EQ(review["moves"][3]["defenders_chance"], 1);
  EXPECT_EQ(review, answer_of({"review", "-", "--json", "--nodes", "3000", "--threads", "3"},
                              kOpenDoorGame));
}

TEST(StudyCommands, ReviewWritesTheAnnotatedGameButNotOverItsSource) {
  const TemporaryFolder folder;
  const std::string game = folder.write("game.otg", kOpenDoorGame);
  EXPECT_EQ(run_tafl({"review", game, "--nodes", "3000", "--out", folder.path("out.otg")}).status,
            0);
  EXPECT_THAT(file_text(folder.path("out.otg")), HasSubstr("two ways out"));
  EXPECT_EQ(run_tafl({"review", game, "--out", game}).status, 1);
  EXPECT_EQ(file_text(game), kOpenDoorGame);
}

TEST(StudyCommands, AGameThatCannotBeReviewedIsNamed) {
  for (const char* text : {"", "d1-d9 f4-c4", "[rules:dim:7 start:/7/1t5/7/3K3/7/5t1/7/]\n"}) {
    const ProgramRun run = run_tafl({"review", "-", "--json", "--rules", "classic"}, text);
    EXPECT_EQ(run.status, 1) << text;
    EXPECT_TRUE(nlohmann::json::parse(run.out).contains("error")) << text;
  }
}

TEST(StudyCommands, SolveProvesOrSaysThatItCannot) {
  const auto won = answer_of({"solve", "-", "--ply", "1", "--depth", "5", "--json"}, kOpenDoorGame);
  EXPECT_EQ(won["winner"], "defenders");
  EXPECT_EQ(won["plies"], 3);
  EXPECT_EQ(won["line"][0], "d4-a4");
  EXPECT_EQ(answer_of({"solve", "--depth", "3", "--json"})["winner"], nullptr);
  EXPECT_THAT(run_tafl({"solve", "-"}, kOpenDoorGame).out, HasSubstr("The game is over"));
  EXPECT_THAT(run_tafl({"analyse", "-"}, kOpenDoorGame).err, HasSubstr("the king escaped"));
}

TEST(StudyCommands, PuzzlesAreMinedFromAUsersGame) {
  // The next quickest win takes two moves more, so no evaluation can take it for a second solution.
  const auto puzzle =
      answer_of({"puzzles", "-", "--json", "--rules", "tablut", "--position",
                 "/3t5/9/4tt3/1t2T4/t1t4T1/3tK1t2/T8/9/4t4/", "--turn", "defenders"},
                "e6-e8 d6-d8 e8-i8");
  EXPECT_EQ(puzzle["line"][0], "e6-e8");
  EXPECT_EQ(puzzle["themes"][0], "double-threat");
}

TEST(StudyCommands, TheExplorerIsNeverEmpty) {
  const auto book = answer_of({"openings", "--json"});
  EXPECT_THAT(book["source"].get<std::string>(), HasSubstr("engine"));
  EXPECT_FALSE(book["moves"].empty());
  EXPECT_EQ(answer_of({"openings", "--size", "7", "--with", "7", "--games", "3", "--nodes", "500",
                       "--json"})["games"],
            3);
}

TEST(StudyCommands, BalanceIsRepeatableAndCanBeSharedOut) {
  const auto games = [](const char* first, const char* count, const char* threads) {
    return run_tafl({"balance", "--rules", "brandubh", "--nodes", "200", "--json", "--first-game",
                     first, "--games", count, "--threads", threads})
        .out;
  };
  const std::string whole = games("0", "8", "3");
  EXPECT_EQ(
      run_tafl({"balance", "--merge", "-", "--json"}, games("5", "3", "1") + games("0", "5", "2"))
          .out,
      whole);
  const auto row = nlohmann::json::parse(whole);
  EXPECT_LE(row["interval"][0], row["defenders_score"]);
  EXPECT_GE(row["interval"][1], row["defenders_score"]);
}

TEST(StudyCommands, MergingBalanceRefusesFlagsThatItWouldIgnore) {
  for (const std::string flag : {"--size", "--games", "--seed"}) {
    const ProgramRun run = run_tafl({"balance", "--merge", "-", flag, "7"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("takes no " + flag));
  }
}

TEST(StudyCommands, TheEngineIsNotSetToPlayAGameThatIsOver) {
  const TemporaryFolder folder;
  const std::vector<std::vector<std::string>> commands{
      {"balance"},
      {"puzzles"},
      {"openings"},
      {"match"},
      {"selfplay", "--games", "1", "--out", folder.path("games")}};
  for (std::vector<std::string> words : commands) {
    words.insert(words.end(), {"--position", "/1tKt1/2t2/5/5/5/", "--turn", "defenders"});
    const ProgramRun run = run_tafl(words);
    EXPECT_EQ(run.status, 1) << words.front();
    EXPECT_THAT(run.err, HasSubstr("no game to play")) << words.front();
  }
}

}  // namespace
}  // namespace tafl::test
