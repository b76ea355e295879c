#include <gmock/gmock.h>

#include <filesystem>

#include "notation/json/json.hpp"
#include "support/damage.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class Solving : public testing::Test {
 protected:
  static constexpr const char* kWon = "/1t1t1/t4/2K2/5/5/";
  static constexpr const char* kWonByShortKing = "/1t1t1/5/2K2/5/5/";
  static constexpr const char* kEndless = "/1tKt1/5/5/Tt3/5/";

  [[nodiscard]] ProgramRun tafl(const Words& words) const {
    return run_tafl(words, "", {"XDG_CACHE_HOME=" + folder_.path()});
  }

  [[nodiscard]] Json json_of(Words words) const {
    words.emplace_back("--json");
    const ProgramRun run = tafl(words);
    EXPECT_EQ(run.status, 0) << run.err;
    return parse_json(run.out);
  }

  [[nodiscard]] std::string refusal(const Words& words) const {
    const ProgramRun run = tafl(words);
    EXPECT_EQ(run.status, 1) << run.out;
    EXPECT_EQ(run.out, "");
    return run.err;
  }

  [[nodiscard]] std::string table(const std::string& name) const {
    return std::filesystem::directory_iterator(folder_.path("tafl/tables-1"))->path() / name;
  }

  TemporaryFolder folder_;
};

TEST_F(Solving, GivesTheWinnerTheLengthAndEveryMove) {
  const Json answer = json_of({"solve", "--exact", "--position", kWon});
  const Json by_search = json_of({"solve", "--position", kWon});
  EXPECT_EQ(answer["winner"], "defenders");
  EXPECT_EQ(answer["plies"], by_search["plies"]);
  EXPECT_EQ(answer["line"].size(), answer["plies"]);
  EXPECT_EQ(std::to_string(answer["moves"].size()),
            lines_of(tafl({"perft", "--depth", "1", "--position", kWon}).out).at(0));
}

TEST_F(Solving, GivesEndlessPlayTheWorthOfTheRepetitionRule) {
  const Words words{"solve", "--exact", "--position", kEndless, "--turn", "defenders", "--with"};
  const auto with = [&](const std::string& switches) {
    Words all = words;
    all.push_back("short-king,weak-king" + switches);
    return all;
  };
  for (const auto& [rule, winner] : {std::pair{"", "draw"},
                                     {",repetition-draw", "draw"},
                                     {",repetition-defenders-lose", "attackers"}}) {
    const Json answer = json_of(with(rule));
    EXPECT_EQ(answer["winner"], winner);
    EXPECT_EQ(answer["plies"], nullptr);
  }
  EXPECT_THAT(refusal(with(",repetition-vary")), HasSubstr("depends on the way to it"));
}

TEST_F(Solving, RefusesWhatCannotFitBeforeItWritesAnything) {
  EXPECT_THAT(refusal({"solve", "--exact", "--rules", "brandubh"}), HasSubstr("1.3e+14 positions"));
  EXPECT_THAT(refusal({"solve", "--exact", "--rules", "alea-evangelii"}), HasSubstr("cannot fit"));
  EXPECT_THAT(refusal({"solve", "--exact", "--size", "5", "--memory", "100"}),
              HasSubstr("788 million positions"));
  EXPECT_THAT(refusal({"solve", "--exact", "--position", "/1m3/5/2K2/5/5/"}),
              HasSubstr("mercenar"));
  EXPECT_THAT(refusal({"solve", "--exact", "--depth", "3"}), HasSubstr("--depth"));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
}

TEST_F(Solving, BuildsNoLargeTableWhereEveryMoveEndsSoon) {
  EXPECT_EQ(json_of({"solve", "--exact", "--size", "5", "--with", "4"})["plies"], 4);
  EXPECT_EQ(json_of({"solve", "--exact", "--size", "5", "--with", "5"})["plies"], 2);
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
}

TEST_F(Solving, BuildsOnlyTheTablesThatAreMissingOrDamaged) {
  const Words words{"solve", "--exact", "--position", kWon};
  const ProgramRun first = tafl(words);
  EXPECT_THAT(first.err, HasSubstr("Building 3 tables"));
  EXPECT_EQ(tafl(words).err, "");

  // What a kill leaves, and what a bad disk does.
  const std::string whole = file_text(table("a2t.table"));
  std::filesystem::resize_file(table("a3t.table"), 0);
  std::filesystem::copy_file(table("a1t.table"), table(".tafl-1-0.tmp"));
  overwrite_bytes(table("a2t.table"), whole.size() / 2, "rot");
  const ProgramRun again = tafl(words);
  EXPECT_THAT(again.err, HasSubstr("Building 1 table"));
  EXPECT_THAT(again.err, HasSubstr("a2t.table again, since its checksum is wrong"));
  EXPECT_EQ(again.out, first.out);
  EXPECT_TRUE(file_text(table("a2t.table")) == whole);
  EXPECT_FALSE(std::filesystem::exists(table(".tafl-1-0.tmp")));
}

TEST_F(Solving, AProofResumesFromATornTreeAndPassesTheChecker) {
  const std::string tree = folder_.path("tree");
  const std::string certificate = folder_.path("proof.cert");
  const Words words{"prove",    "--position", kWonByShortKing, "--with", "short-king",
                    "--tables", "0",          "--nodes",       "1000",   "--tree",
                    tree,       "--out",      certificate};
  const Json proof = json_of(words);
  EXPECT_EQ(proof["winner"], "defenders");
  EXPECT_EQ(json_of({"verify", certificate})["positions"], proof["positions"]);

  const std::string half = file_text(tree).substr(0, file_text(tree).size() / 2);
  folder_.write("tree", half);
  Words briefly = words;
  briefly.insert(briefly.end(), {"--seconds", "0"});
  const Json unfinished = json_of(briefly);
  EXPECT_EQ(unfinished["winner"], nullptr);
  EXPECT_EQ(unfinished["jobs"], std::ranges::count(half, '\n') - 1);
  EXPECT_EQ(json_of(words)["winner"], "defenders");

  const std::string text = file_text(certificate);
  folder_.write("proof.cert", text.substr(0, text.rfind('\n', text.size() - 2)));
  EXPECT_THAT(refusal({"verify", certificate}),
              HasSubstr("proves nothing: the strategy has no move"));
}

TEST_F(Solving, AProofOverwritesNothingThatIsNotItsOwn) {
  const std::string mine = folder_.write("mine", "my notes");
  const std::string tree = folder_.path("tree");
  EXPECT_THAT(refusal({"prove", "--position", kWon, "--tree", mine}),
              HasSubstr("no tafl-proof-tree"));
  EXPECT_THAT(refusal({"prove", "--position", kWon, "--out", mine}),
              HasSubstr("other than a certificate"));
  EXPECT_EQ(file_text(mine), "my notes");
  EXPECT_EQ(json_of({"prove", "--position", kWon, "--tree", tree, "--tables", "1"})["winner"],
            "defenders");
  EXPECT_THAT(refusal({"prove", "--position", kEndless, "--tree", tree}),
              HasSubstr("another position"));
  EXPECT_THAT(refusal({"prove", "--position", kWon, "--tree", tree, "--tables", "2"}),
              HasSubstr("begun with --tables 1"));
}

TEST_F(Solving, AFalseResultNeverEntersATree) {
  const Words words{"prove", "--position", "/5/1t3/2K2/5/3t1/", "--tables", "0"};
  Words merging = words;
  merging.insert(
      merging.end(),
      {"--merge",
       folder_.write(
           "false",
           R"({"line":[],"scores":[],"winner":"attackers","won":["b2-b1"],"strategy":[],"nodes":0})")});
  EXPECT_THAT(refusal(merging), HasSubstr("line 1: the strategy has no move"));
  EXPECT_EQ(json_of(words)["winner"], "defenders");
}

TEST_F(Solving, KnowsWhatFollowsFromComingBackToTheStart) {
  // The king and one attacker can only go to and fro, and the start shows hnefatafl.org's ending.
  const std::string shuttles =
      "dim:5 surf:n atkf:n corh: cen:c1,c2, cenp:K cens:K cenh: cenhe: afor:b1,b2, aforp:t afors:t "
      "aforh: "
      "dfor:a2,b3,c3,d2, dforp: dfors: dforh: xocc:2 start:/1tKt1/5/5/5/5/ ";
  EXPECT_THAT(refusal({"prove", "--rules", shuttles + "xnoesc:y xtfr:v"}),
              HasSubstr("already shows an ending"));
  EXPECT_EQ(json_of({"solve", "--exact", "--rules", shuttles + "xnoesc:y xtfr:d"})["plies"], 4);
  EXPECT_EQ(json_of({"solve", "--exact", "--rules", shuttles + "xtfr:a", "--moves",
                     "c1-c2 b1-b2 c2-c1"})["plies"],
            1);
  EXPECT_EQ(json_of({"prove", "--rules", shuttles + "xtfr:v", "--tables", "0"})["winner"], nullptr);
}

TEST_F(Solving, CopesWithNoAttackerAndWithTooManyMen) {
  EXPECT_EQ(
      json_of({"solve", "--exact", "--rules", "dim:5 atkf:n xocc:2 start:/5/5/2K2/5/5/"})["plies"],
      1);
  EXPECT_EQ(json_of({"prove", "--rules", "dim:5 atkf:n xber:m start:/5/Tt3/2K2/5/5/"})["winner"],
            "defenders");
  EXPECT_THAT(refusal({"solve", "--exact", "--position",
                       "/1ggggg1/ggggggg/ggggggg/gggKggg/ggggggg/gggg3/1ggggg1/"}),
              HasSubstr("32 men at most"));
}

TEST_F(Solving, ReadsVersion1OfATreeAndOfACertificate) {
  EXPECT_EQ(json_of({"verify", source_path("tests/cli/data/version-1.cert")})["winner"],
            "defenders");
  const std::string tree =
      folder_.write("tree", file_text(source_path("tests/cli/data/version-1.tree")));
  EXPECT_EQ(json_of({"prove", "--position", kWonByShortKing, "--with", "short-king", "--tree", tree,
                     "--seconds", "0"})["winner"],
            "defenders");
}

// The app finds a verdict by its rules string, so a preset that changes must be solved again.
TEST_F(Solving, TheSolvedGamesStillHaveTheRulesThatWereSolved) {
  const Words lines = lines_of(file_text(source_path("data/solved.jsonl")));
  EXPECT_GE(lines.size(), 9);
  for (const std::string& line : lines) {
    const Json row = parse_json(line);
    Words words{"rules", "--string", "--rules", row["base"]};
    if (row["size"] != 0) words.insert(words.end(), {"--size", row["size"].dump()});
    for (const Json& name : row["with"]) words.insert(words.end(), {"--with", name});
    EXPECT_EQ(tafl(words).out, row["rules"].get<std::string>() + "\n");
  }
}

TEST_F(Solving, TheYardstickTellsADeepSearchFromAShallowOne) {
  const auto kept = [&](const std::string& nodes) {
    const ProgramRun run = tafl({"yardstick", "--position", "/1t1t1/tT3/2K2/5/5/", "--with", "2,7",
                                 "--positions", "60", "--nodes", nodes, "--json"});
    const Json endless = parse_json(lines_of(run.out).back());
    EXPECT_EQ(endless["failures"].size(), 60 - endless["kept"].get<int>());
    return endless["kept"].get<int>();
  };
  EXPECT_LT(kept("1"), kept("20000"));
}

}  // namespace
}  // namespace tafl::test
