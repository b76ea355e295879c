// The terminal game, driven through a pipe.

#include <gmock/gmock.h>

#include <filesystem>

#include "notation/move_text.hpp"
#include "notation/records/reader.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Flags = std::vector<std::string>;

Flags operator+(Flags first, const Flags& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class Play : public testing::Test {
 protected:
  ProgramRun start(const Flags& flags, const std::string& input) {
    return run_tafl(Flags{"play", "--save", file_} + flags, input);
  }
  ProgramRun resume(const std::string& input, const Flags& flags = {}) {
    return run_tafl(Flags{"play", "--resume", file_} + flags, input,
                    {"XDG_DATA_HOME=" + folder_.path()});
  }

  std::vector<Game> saved_games() {
    std::vector<Game> games;
    for (const LoadedGame& loaded : must(read_games(file_text(file_)))) {
      games.push_back(must(game_of(loaded.record)));
    }
    return games;
  }
  std::string saved_moves() {
    const Game game = saved_games().back();
    std::string moves;
    for (const PlayedMove& played : game.moves()) moves += move_text(played.move) + " ";
    return moves;
  }

  TemporaryFolder folder_;
  std::string file_ = folder_.path("game.otg");
  const Flags two_people_{"--attackers", "human", "--defenders", "human"};
  const Flags against_computer_{"--attackers", "human", "--level", "2", "--seed", "5"};
  /// The defenders escape in two moves by way of c1, or in three by b3 and b1.
  const Flags short_game_{"--position", "/7/7/2K4/7/7/5t1/7/", "--turn", "defenders"};
};

TEST_F(Play, TakesMovesAsPeopleTypeThem) {
  const ProgramRun run = start(two_people_,
                               "\xEF\xBB\xBF"
                               "d1-d3\r\n\n  F4 H4 \nd3d1\nh4–f4xg4");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(saved_moves(), "d1-d3 f4-h4 d3-d1 h4-f4 ");
  EXPECT_THAT(run.out, HasSubstr("tafl play --resume " + file_));
}

TEST_F(Play, ShowsAPlainBoardWithTheLastMoveAndItsCapture) {
  const ProgramRun run = start(two_people_ + Flags{"--position", "/3t1/1tT2/5/1K3/5/"}, "d1-d2\n");
  EXPECT_THAT(run.out, HasSubstr("The defender on c2 is captured between d2 and b2.\n"
                                 "\n"
                                 "     a  b  c  d  e\n"
                                 "  5  #  .  .  .  #  5\n"
                                 "  4  .  K  .  .  .  4\n"
                                 "  3  .  .  +  .  .  3\n"
                                 "  2  .  A  x [A] .  2\n"
                                 "  1  #  .  . [.] #  1\n"
                                 "     a  b  c  d  e\n"
                                 "Captured: 0 attackers, 1 defender\n"));
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
}

TEST_F(Play, MarksThePiecesThatMadeTheEnding) {
  const Flags ring{"--position", "/2t2/1t1t1/t1K1t/1t1t1/3t1/", "--with", "encirclement"};
  const ProgramRun run = start(two_people_ + ring, "d5-c5\n");
  EXPECT_THAT(run.out, HasSubstr("  3 (A) .  K  . (A) 3\n"));
  EXPECT_THAT(run.out, HasSubstr("The attackers win: the defenders are encircled."));
}

TEST_F(Play, ExplainsAWrongEntryAndAsksAgain) {
  const ProgramRun run = start(two_people_, "f2-f5\nd1-a1\nd1\nudno\nd1-\x1b[2J\nundo\nlevel 99\n" +
                                                std::string(100'000, 'a') + "\nd1-d3\n");
  for (const char* words :
       {"Cannot play f2-f5: blocked at f4.", "only the king may stop on a corner", "d1-c1 d1-d2",
        "did you mean 'undo'?", "'d1-?[2J' is not a move", "no move of yours", "from 1 to 8"}) {
    EXPECT_THAT(run.out, HasSubstr(words));
  }
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(saved_moves(), "d1-d3 ");
}

TEST_F(Play, HelpsWithoutChangingTheGame) {
  const ProgramRun run = start(two_people_ + Flags{"--position", "/2K4/7/7/7/7/2t4/3t3/", "--turn",
                                                   "defenders", "--with", "short-king,7"},
                               "HELP\nrules\nmoves\nc1-b1\nc6-c5\nhint\n");
  for (const char* words :
       {"resign ", "taken like a soldier", "c1-b1 c1-d1 c1-c2", "Hint: b1-a1"}) {
    EXPECT_THAT(run.out, HasSubstr(words));
  }
  EXPECT_EQ(saved_moves(), "c1-b1 c6-c5 ");
}

TEST_F(Play, UndoTakesBackTheComputersAnswerToo) {
  start(against_computer_, "d1-d3\n");
  EXPECT_EQ(saved_games()[0].ply(), 2);
  resume("undo\n");
  EXPECT_EQ(saved_moves(), "");
}

TEST_F(Play, EndsByResignationOrAgreement) {
  EXPECT_THAT(start(two_people_, "d1-d3\nresign\n").out, HasSubstr("the defenders resigned"));
  EXPECT_EQ(saved_games()[0].outcome(), (Outcome{Winner::Attackers, Reason::Resignation}));
  file_ = folder_.path("drawn.otg");
  start(two_people_, "draw\n");
  EXPECT_EQ(saved_games()[0].outcome(), (Outcome{Winner::Draw, Reason::Agreement}));
}

TEST_F(Play, TheComputerDeclinesADrawWhenItIsWinning) {
  const Flags lost{"--position", "/2K4/7/7/7/7/5t1/7/"};
  EXPECT_THAT(start(against_computer_ + lost, "draw\n").out, HasSubstr("decline the draw"));
  EXPECT_FALSE(saved_games()[0].is_over());
}

TEST_F(Play, AMatchIsSavedInOneFileAndResumesInItsSecondGame) {
  const ProgramRun first =
      start(two_people_ + short_game_ + Flags{"--tie-break"}, "c3-c1\nf6-f5\nc1-a1\nc3-b3\n");
  EXPECT_THAT(first.out, HasSubstr("After 1 game of 2: Player 1 0, Player 2 1."));
  EXPECT_THAT(first.out, HasSubstr("Attackers (Player 2)"));
  EXPECT_THAT(resume("f6-f5\nb3-b1\nf5-f6\nb1-a1\n").out,
              HasSubstr("goes to Player 2 on the tie-break: a win in 2 moves against one in 3."));
  const std::vector<Game> games = saved_games();
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].ply(), 3);
  EXPECT_EQ(games[1].outcome().reason, Reason::KingEscaped);
}

TEST_F(Play, TheComputerChangesSidesInAMatch) {
  const ProgramRun run = start(against_computer_ + Flags{"--match"}, "resign\n");
  EXPECT_THAT(run.out, HasSubstr("Attackers (the computer)"));
  EXPECT_EQ(saved_games()[1].ply(), 1);
  EXPECT_THAT(resume("resign\n").out,
              HasSubstr("The match goes to the computer, with both games."));
}

TEST_F(Play, TwoComputersPlayTheSameGameForASeedAndAlwaysFinish) {
  const Flags flags{"--attackers", "computer", "--defenders", "computer", "--level",
                    "2",           "--seed",   "9",           "--size",   "7"};
  EXPECT_EQ(start(flags, "").status, 0);
  EXPECT_TRUE(saved_games()[0].outcome().is_by_rule());
  EXPECT_EQ(saved_games()[0].rule_set().move_limit, kUnattendedMoveLimit);
  const std::string moves = saved_moves();
  file_ = folder_.path("again.otg");
  start(flags, "");
  EXPECT_EQ(saved_moves(), moves);
}

TEST_F(Play, ABerserkRunResumesWhereItStood) {
  const Flags run{"--rules", "berserk", "--position", "/1t5/7/2Tt3/7/2Tt3/5K1/7/"};
  EXPECT_THAT(start(two_people_ + run, "b1-b3\n").out, HasSubstr("may move again, or type pass"));
  resume("pass\n");
  resume("f6-f5\n");
  EXPECT_EQ(saved_moves(), "b1-b3 pass f6-f5 ");
}

TEST_F(Play, CtrlCLosesNothing) {
  // The shell interrupts the program, which is waiting for input, once its move is in the file.
  const std::string script = R"sh(
    cd "$1"
    { echo d1-d3
      for _ in $(seq 600); do grep -qs d1-d3 game.otg && break; sleep 0.05; done
      kill -INT "$(cat pid)"
    } | sh -c 'echo $$ >pid; exec "$0" play --attackers human --defenders human --save game.otg' "$0" >out
    echo $? >status)sh";
  ASSERT_EQ(run_shell(script, {folder_.path()}).status, 0);
  EXPECT_EQ(file_text(folder_.path("status")), "130\n");
  EXPECT_THAT(file_text(folder_.path("out")), HasSubstr("tafl play --resume game.otg"));
  EXPECT_EQ(saved_moves(), "d1-d3 ");
}

TEST_F(Play, NeverOverwritesAnotherGame) {
  start(two_people_, "d1-d3\n");
  const ProgramRun again = start(two_people_, "e1-e3\n");
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.err, HasSubstr("already exists"));
  const ProgramRun typed = run_tafl(Flags{"play"} + two_people_, "e1-e3\nsave " + file_ + "\n");
  EXPECT_THAT(typed.out, HasSubstr("exists"));
  EXPECT_EQ(saved_moves(), "d1-d3 ");
  EXPECT_EQ(resume("f4-h4\n", {"--save", file_}).status, 0);
  EXPECT_EQ(saved_moves(), "d1-d3 f4-h4 ");
}

TEST_F(Play, SavesInTheDataFolderUnlessToldWhere) {
  run_tafl(Flags{"play"} + two_people_, "d1-d3\n", {"XDG_DATA_HOME=" + folder_.path()});
  file_ = std::filesystem::directory_iterator(folder_.path("tafl/games"))->path();
  EXPECT_EQ(saved_moves(), "d1-d3 ");
}

TEST_F(Play, NamingAFileLeavesNoStaleGameInTheDataFolder) {
  const auto play = [&](const std::string& input) {
    run_tafl(Flags{"play"} + two_people_, input, {"XDG_DATA_HOME=" + folder_.path()});
  };
  play("d1-d3\nsave " + file_ + "\nf4-h4\nsave " + folder_.path("copy.otg") + "\n");
  EXPECT_EQ(saved_moves(), "d1-d3 f4-h4 ");
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path("tafl/games")));
  play("d1-d3\nsave /dev/null\n");
  EXPECT_FALSE(std::filesystem::is_empty(folder_.path("tafl/games")));
}

TEST_F(Play, PrintsAGameThatItCannotSave) {
  const std::string not_a_folder = folder_.write("file", "");
  const ProgramRun run =
      run_tafl(Flags{"play"} + two_people_, "d1-d3\nf4-h4\n", {"XDG_DATA_HOME=" + not_a_folder});
  EXPECT_EQ(lines_of(run.err).size(), 1);
  EXPECT_THAT(run.out, HasSubstr("1. d1-d3 f4-h4"));
}

TEST_F(Play, LeavesAListOfMovesAsItIs) {
  file_ = folder_.write("list.txt", "d1-d3 f4-h4\n");
  EXPECT_THAT(resume("d3-d1\n", two_people_ + Flags{"--rules", "classic"}).out,
              HasSubstr(folder_.path("tafl/games")));
  EXPECT_EQ(file_text(file_), "d1-d3 f4-h4\n");
}

TEST_F(Play, ResumesAMatchThatAnEarlierVersionSaved) {
  file_ = folder_.write("match.otg", file_text(source_path("tests/cli/data/saved-match.otg")));
  const ProgramRun run = resume("resign\n");
  EXPECT_THAT(run.out, HasSubstr("Rules: brandubh. Game 2 of 2. Level 2."));
  EXPECT_THAT(run.out, HasSubstr("Defenders (you)"));
  EXPECT_THAT(run.out, HasSubstr("The match goes to the computer"));
}

TEST_F(Play, RefusesBadFlagsAndFiles) {
  const std::vector<std::pair<Flags, std::string>> cases{
      {{"--attackers", "robot"}, "human"},
      {{"--level", "0"}, "from 1 to 8"},
      {{"--resume", file_}, "game.otg"},
      {{"--resume", folder_.write("bad.otg", "d1-d3 d3-d9")}, "cannot resume"},
      {{"--save", folder_.path("no/such/game.otg")}, "no/such"},
      {{"--save", folder_.path()}, folder_.path()}};
  for (const auto& [flags, words] : cases) {
    const ProgramRun run = run_tafl(Flags{"play"} + flags, "d1-d3\n");
    EXPECT_EQ(run.status, 1) << flags[0];
    EXPECT_THAT(run.err, HasSubstr(words));
  }
}

}  // namespace
}  // namespace tafl::test
