#include <gmock/gmock.h>

#include "conversation.hpp"
#include "engine/protocols/fen.hpp"
#include "engine/protocols/uci_messages.hpp"

namespace tafl::test {
namespace {

using namespace testing;

// The king on c1 can reach the corner a1, and no other.
const std::string kEscapeInOne = "position fen 7/7/7/5a1/7/7/2k1a2 d";

TEST(Engine, ThreadsShareTheNodesAndAgreeOnAForcedWin) {
  Engine engine(preset_game("copenhagen"), {});
  engine.set_threads(3);
  const SearchReport report = engine.think({.nodes = 20'000});
  EXPECT_GE(report.nodes, 20'000U);
  EXPECT_FALSE(engine.game().refusal(report.best_move()));

  engine.set_game(game_from("/2K1t2/7/7/5t1/7/7/7/", Side::Defenders));
  EXPECT_EQ(engine.think({}).best_move(), move_of("c1-a1"));
}

TEST(Engine, OneThreadRepeatsItselfAfterForgetting) {
  Engine engine(preset_game("brandubh"), {});
  const SearchReport first = engine.think({.depth = 5});
  EXPECT_LT(engine.think({.depth = 5}).nodes, first.nodes);
  engine.forget();
  EXPECT_EQ(engine.think({.depth = 5}).nodes, first.nodes);
}

TEST(Engine, OtherRulesClearWhatItHasLearnt) {
  Engine engine(preset_game("brandubh-1"), {});
  engine.think({.depth = 5});
  engine.set_game(preset_game("brandubh"));
  EXPECT_EQ(engine.think({.depth = 5}).nodes,
            Engine(preset_game("brandubh"), {}).think({.depth = 5}).nodes);
}

TEST(Fen, HasTheTopRankFirst) {
  const tafl::Setup setup = must(parse_fen("a6/7/7/7/7/7/1k4d", "d"));
  EXPECT_EQ(position_text(setup), "/1K4T/7/7/7/7/7/t6/");
  EXPECT_EQ(fen_text(setup), "a6/7/7/7/7/7/1k4d d");
}

TEST(Fen, CarriesEveryPreset) {
  for (const Variant& variant : presets()) {
    const tafl::Setup& start = variant.rules.start;
    const std::string text = fen_text(start);
    EXPECT_EQ(must(parse_fen(fen_board(start), text.substr(text.size() - 1))), start) << text;
  }
}

TEST(Uci, IntroducesItsOptions) {
  Conversation uci("classic", uci_session);
  const Conversation::Lines lines = uci.ask({"uci"});
  EXPECT_EQ(lines.front(), "id name tafl 9.9");
  EXPECT_EQ(lines.back(), "uciok");
  for (const std::string name : {"Rules", "Threads", "Hash", "MultiPV", "Level", "Net"}) {
    EXPECT_THAT(lines, Contains(StartsWith("option name " + name + " type")));
  }
  uci.send({"quit"});
  EXPECT_FALSE(uci.is_open());
}

TEST(Uci, FindsAWinUnderEveryKindOfLimit) {
  Conversation uci("brandubh", uci_session);
  for (const char* go : {"go depth 3", "go nodes 1", "go movetime 0", "go wtime 50 btime 50 winc 1",
                         "go dtime -5 movestogo 3", "go infinite", "go"}) {
    const Conversation::Lines lines = uci.ask({kEscapeInOne, go});
    EXPECT_EQ(lines.back(), "bestmove c1a1") << go;
    EXPECT_THAT(lines, Contains(HasSubstr("score mate 1 "))) << go;
  }
}

TEST(Uci, WhiteIsTheDefenders) {
  const auto clock_in = [](const char* rules) {
    WordReader words("wtime 1000 btime 2000 winc 10 binc 20");
    const ClockState clock = read_uci_go(words, preset_game(rules), 0).request.clock.value();
    return std::pair(clock.remaining_milliseconds, clock.increment_milliseconds);
  };
  EXPECT_THAT(clock_in("tablut"), Pair(1000, 10));
  EXPECT_THAT(clock_in("copenhagen"), Pair(2000, 20));
}

TEST(Uci, AnInfiniteSearchAnswersOnlyWhenStopped) {
  Conversation uci("brandubh", uci_session);
  Conversation::Lines lines = uci.await({kEscapeInOne, "go infinite"});  // It proves the win.
  for (const std::string& line : uci.send({"isready"})) lines.push_back(line);
  EXPECT_THAT(lines, AllOf(Contains("readyok"), Not(Contains(StartsWith("bestmove")))));
  EXPECT_EQ(uci.send({"stop"}).back(), "bestmove c1a1");
  EXPECT_THAT(uci.send({"stop"}), IsEmpty());
}

TEST(Uci, StopEndsALongSearchOnSeveralThreads) {
  Conversation uci("copenhagen", uci_session);
  const auto lines = uci.send({"setoption name threads value 2", "go movetime 9999999", "stop"});
  EXPECT_THAT(lines.back(), MatchesRegex("bestmove [a-k][0-9]+[a-k][0-9]+"));
  EXPECT_EQ(uci.engine().threads(), 2);
}

TEST(Uci, GivesSeveralLinesAndKeepsToSearchMoves) {
  Conversation uci("brandubh", uci_session);
  EXPECT_THAT(
      uci.ask({"setoption name MultiPV value 3", "go depth 2"}),
      AllOf(Contains(StartsWith("info depth 2 multipv 3")), Not(Contains(HasSubstr("multipv 4")))));
  EXPECT_EQ(uci.last_answer({kEscapeInOne, "go searchmoves c1c2 depth 2"}), "bestmove c1c2");
}

TEST(Uci, ALevelNeedsNoOtherLimit) {
  Conversation uci("brandubh", uci_session);
  EXPECT_THAT(uci.await({"setoption name Level value 1", "go"}), Contains(StartsWith("bestmove")));
}

TEST(Uci, TellsItsStateUnderTheRulesThatItIsGiven) {
  Conversation uci("classic", uci_session);
  EXPECT_EQ(uci.last_answer(
                {"setoption name Rules value brandubh", "position startpos moves d1c1", "state"}),
            "state 3a3/3a3/3d3/aadkdaa/3d3/3a3/2a4 d ongoing");
  EXPECT_THAT(uci.ask({kEscapeInOne + " moves c1a1", "state", "go depth 1"}),
              ElementsAre(EndsWith(" a defenders"), "bestmove (none)"));
}

TEST(Uci, PlaysOnPastARepetitionIfAsked) {
  Conversation uci("brandubh", uci_session);
  const std::string cycle = " d1c1 d3c3 c1d1 c3d3";
  EXPECT_THAT(uci.last_answer({"position startpos moves" + cycle + cycle, "state"}),
              EndsWith(" attackers"));
  EXPECT_THAT(uci.last_answer({"go depth 1"}), MatchesRegex("bestmove [a-g][1-7][a-g][1-7]"));
}

TEST(Uci, NonsenseGetsOneErrorAndChangesNothing) {
  Conversation uci("brandubh", uci_session);
  uci.send({kEscapeInOne});
  for (const std::string& nonsense :
       Conversation::Lines{"dance",
                           "position",
                           "position fen",
                           "position fen 7/7 a",
                           "position startpos d1c1",
                           "position fen 7/7/7/7/7/7/7 a",
                           "position fen 7/7/7/5a1/7/7/2k1a2 x",
                           "position startpos moves d1c1 d1c1",
                           "position startpos moves z99z1",
                           "position startpos moves s19s1",
                           "position startpos moves pass",
                           "go depth",
                           "go depth 0",
                           "go nodes 99999999999999999999",
                           "go movetime -1",
                           "go fast",
                           "go btime 100",
                           "go searchmoves e1e2",
                           "setoption",
                           "setoption name Colour value red",
                           "setoption name Threads value 0",
                           "setoption name Hash value 1e9",
                           "setoption name Rules value chess",
                           "setoption name Net value x",
                           "\x1b[2J\xff",
                           "position fen " + std::string(100'000, '/') + " a"}) {
    EXPECT_THAT(uci.ask({nonsense}), ElementsAre(MatchesRegex("info string error: [ -~]{5,300}")))
        << nonsense.substr(0, 80);
  }
  EXPECT_THAT(uci.ask({"", " \t"}), IsEmpty());
  EXPECT_EQ(uci.last_answer({"go depth 2"}), "bestmove c1a1");
}

}  // namespace
}  // namespace tafl::test
