#include <gmock/gmock.h>
#include <sys/socket.h>

#include <thread>

#include "conversation.hpp"
#include "engine/protocols/bologna_messages.hpp"
#include "engine/protocols/following.hpp"
#include "engine/protocols/words.hpp"
#include "engine/transport/tcp.hpp"
#include "notation/rules_string.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using namespace testing;

const std::string kKingNearCorner = "/2K1t2/7/7/5t1/7/7/7/";

std::string board_of(const Game& game) {
  return position_text(game.position().setup());
}

Conversation::Lines script(const std::string& name) {
  return lines_of(file_text(source_path("tests/data/faults/" + name)));
}

TEST(Following, AGameGoesOnPastAnEndingThatTheRefereeLacksAndKeepsItsMoves) {
  RuleSet rules = must(resolve_rules("org-11"));
  rules.move_limit = 1;
  Game game = must(Game::start(rules));
  play_moves(game, "d1-d2 f4-c4");
  play_past_ending(game);
  play_moves(game, "d2-d1");
  EXPECT_EQ(game.refusal(move_of("c4-f4")).value().kind, Refusal::Kind::MustVary);
}

TEST(Following, ABoardOneMoveOnKeepsTheHistoryAndAnyOtherStartsAnew) {
  Game theirs = preset_game("brandubh");
  Game ours = theirs;
  play_moves(theirs, "d1-c1");
  follow_board(ours, theirs.position().setup());
  EXPECT_EQ(ours.ply(), 1);
  play_moves(theirs, "d3-c3 d7-c7");
  follow_board(ours, theirs.position().setup());
  EXPECT_EQ(ours.ply(), 0);
  EXPECT_EQ(ours.position().setup(), theirs.position().setup());
}

TEST(Otep, PlaysAGameByTheHostsRules) {
  Conversation otep("classic", otep_session);
  Game game = preset_game("brandubh");
  EXPECT_THAT(otep.ask({"rules " + opentafl_rules_string(game.rule_set())}), ElementsAre("hello"));
  for (int turn = 0; turn < 2; ++turn) {
    const std::string answer = otep.last_answer({"clock 9000 800* 1 3 2 ", "play attackers"});
    ASSERT_THAT(answer, StartsWith("move "));
    play_moves(game, answer.substr(5));
    otep.ask({"move " + board_of(game)});
    const Move reply = game.legal_moves()[0];
    game.play(reply);
    const std::string text = square_name(reply.from) + "-" + square_name(reply.to);
    EXPECT_THAT(otep.ask({"opponent-move " + text + " " + board_of(game)}), IsEmpty());
  }
  EXPECT_EQ(otep.engine().game().ply(), 2);
  otep.send({"finish 0", "goodbye"});
  EXPECT_FALSE(otep.is_open());
}

TEST(Otep, GoesByAClockThatComesAfterPlay) {
  // Without the clock it would think for a year.
  Conversation otep("classic", otep_session, kLongestMilliseconds);
  EXPECT_THAT(otep.ask(script("otep-clock-after-play.txt")),
              ElementsAre("hello", StartsWith("status "), StartsWith("move ")));
  EXPECT_THAT(otep.ask({"clock 400 500 0 0 0"}), IsEmpty());
}

TEST(Otep, ALaterClockReplacesTheOneThatTheSearchBeganWith) {
  Conversation otep("copenhagen", otep_session, 0);
  EXPECT_THAT(otep.ask({"clock 9999999999 1 0 0 0", "play attackers", "clock 20* 1 1 1 1"}),
              ElementsAre("hello", StartsWith("status "), StartsWith("move ")));
}

TEST(Otep, TriesAnotherMoveWhenOneIsRefused) {
  Conversation otep("brandubh", otep_session);
  EXPECT_EQ(otep.last_answer({"position " + kKingNearCorner, "play defenders"}), "move c1-a1");
  EXPECT_THAT(
      otep.last_answer({"error 2", "opponent-move e2-e1 " + kKingNearCorner, "play defenders"}),
      AllOf(StartsWith("move c1-"), Ne("move c1-a1")));
}

TEST(Otep, TakesTheHostsBoardWhereItsRulesDiffer) {
  Conversation otep("brandubh", otep_session);
  EXPECT_EQ(otep.last_answer({"opponent-move d1-c1 " + kKingNearCorner, "play defenders"}),
            "move c1-a1");
}

TEST(Otep, AnalysesFromTheAttackersSide) {
  Conversation otep("brandubh", otep_session);
  EXPECT_EQ(otep.last_answer({"position " + kKingNearCorner, "side defenders", "analyze 1 1"}),
            "analysis 1 c1-a1 -29999");
}

TEST(Otep, FinishCallsOffTheSearch) {
  Conversation otep("copenhagen", otep_session);
  EXPECT_THAT(otep.ask({"analyze 3 9999", "finish 0"}), ElementsAre("hello"));
}

TEST(Otep, NonsenseGetsAnErrorThatIsNotCritical) {
  Conversation otep("brandubh", otep_session);
  otep.send({"position " + kKingNearCorner});
  for (const char* nonsense :
       {"dance", "rules", "rules dim:8 start:/", "position /7/", "position /7/7/7/7/7/7/7/", "side",
        "play nobody", "clock", "clock 1 2 3", "clock * * 0 0 0", "analyze 0 1", "analyze 1",
        "opponent-move", "opponent-move a1-a2", "move x"}) {
    EXPECT_THAT(otep.ask({nonsense}), ElementsAre(StartsWith("error 0 "))) << nonsense;
  }
  EXPECT_EQ(otep.last_answer({"play defenders"}), "move c1-a1");
}

TEST(Htp, PlaysCapturesAndTakesBack) {
  Conversation htp("copenhagen", htp_session);
  EXPECT_THAT(htp.ask({"play attacker a4 e4", "play D H6 H7 # a comment", "# only a comment",
                       "play a k4 g4", "play_undo", "play_to attacker f2", "final_status"}),
              ElementsAre("= ", "= ", "= f4", "= ", AllOf(HasSubstr("f3"), Not(HasSubstr("f4"))),
                          "= ongoing"));
  EXPECT_THAT(htp.last_answer({"time_settings fischer 1 2", "generate_move"}),
              MatchesRegex("= play attacker [a-k][0-9]+ [a-k][0-9]+"));
  EXPECT_THAT(htp.last_answer({"play_from"}), StartsWith("= defender "));
  EXPECT_EQ(htp.last_answer({"play defender resigns _", "final_status"}), "= attacker_wins");
  EXPECT_THAT(htp.last_answer({"generate_move"}), StartsWith("? the game is over"));
}

TEST(Htp, WritesTheLargeBoardInCapitals) {
  Conversation htp("copenhagen", htp_session);
  EXPECT_THAT(htp.last_answer({"show_board_open_tafl"}), StartsWith("= /3AAAAA3/5A5/11/A4D4A/"));
  EXPECT_THAT(htp.last_answer({"board_size 13", "first_move defender", "generate_move"}),
              MatchesRegex("= play defender [A-M][0-9]+ [A-M][0-9]+"));
  EXPECT_THAT(htp.last_answer({"show_board"}), EndsWith("K L M"));
}

TEST(Htp, WritesTheSmallBoardWithAZero) {
  Conversation htp("org-11", htp_session);
  EXPECT_THAT(htp.ask(script("htp-size-7.txt")), ElementsAre("= ", "= "));
  EXPECT_THAT(htp.ask({"play attacker 0d2 0c2", "play_to defender 0e4", "generate_move"}),
              ElementsAre("= ", HasSubstr(" 0e2"),
                          MatchesRegex("= play defender 0[a-g][1-7] 0[a-g][1-7]")));
  EXPECT_THAT(htp.last_answer({"show_board"}), EndsWith("  a b c d e f g"));
}

TEST(Htp, TheDefendersMayNotRepeatAndOursDoNot) {
  Conversation htp("org-11", htp_session);
  EXPECT_THAT(htp.ask(script("htp-defender-repeats.txt")),
              ElementsAre("= ", "= ", "= ", StartsWith("? c4-f4 is illegal")));

  htp.ask({"board_size 11"});
  Conversation::Lines lines = script("htp-engine-repeats.txt");
  lines.pop_back();
  EXPECT_THAT(htp.ask(lines), Each(StartsWith("= ")));
  EXPECT_THAT(htp.last_answer({"play defender g1 g2"}), StartsWith("? g1-g2 is illegal"));
  EXPECT_THAT(htp.last_answer({"generate_move"}),
              AllOf(StartsWith("= play defender "), Not(EndsWith("g1 g2"))));
}

TEST(Htp, UnderAHostItSaysNothingButItsMoves) {
  Conversation htp("org-11", hosted_htp_session);
  EXPECT_THAT(htp.ask({"board_size 11", "play attacker d1 d2", "play defender f4 c4", "",
                       "generate_move attacker"}),
              ElementsAre(MatchesRegex("play attacker [a-k][0-9]+ [a-k][0-9]+")));
  EXPECT_THROW(htp.send({"generate_move attacker"}), BadMessage);
}

TEST(Htp, KnowsItsCommandsAndRefusesNonsense) {
  Conversation htp("copenhagen", htp_session);
  EXPECT_THAT(htp.ask({"known_command play_to", "known_command dance", "name", "version",
                       "protocol_version", "list_commands"}),
              ElementsAre("= true", "= false", "= tafl", "= 9.9", "= 1-beta",
                          StartsWith("= \nboard_size\nfinal_status\n")));
  for (const char* nonsense :
       {"dance", "board_size 12", "play", "play king d1 d3", "play defender f4 f3", "play a d1",
        "play a d1 e2", "play a d1 m13", "play_to a z9", "play_to a", "play_undo", "first_move",
        "time_settings", "time_settings fischer -1 0"}) {
    EXPECT_THAT(htp.ask({nonsense}), ElementsAre(StartsWith("? "))) << nonsense;
  }
  EXPECT_EQ(htp.last_answer({"play a d1 d3"}), "= ");
  htp.send({"quit"});
  EXPECT_FALSE(htp.is_open());
}

auto bologna_defender(Engine& engine, SessionHost host) {
  return bologna_session(engine, std::move(host), Side::Defenders);
}

TEST(Bologna, WritesRankOneFirstAndNamesTheEmptyThrone) {
  const Game game = game_from("/1K3/5/5/5/3t1/", Side::Attackers);
  const std::string text = bologna_state_text(game);
  EXPECT_THAT(text, AllOf(StartsWith(R"({"board":[["EMPTY","KING","EMPTY")"),
                          HasSubstr(R"(["EMPTY","EMPTY","THRONE","EMPTY","EMPTY"])"),
                          EndsWith(R"("BLACK","EMPTY"]],"turn":"BLACK"})")));
  EXPECT_EQ(read_bologna_state(text).board, game.position().setup());
  EXPECT_FALSE(check_fits_bologna(preset_game("berserk").rule_set()));
}

TEST(Bologna, MovesOnItsTurnAndLeavesAtTheEnd) {
  Conversation bologna("ashton", bologna_defender);
  Game game = preset_game("ashton");
  EXPECT_THAT(bologna.ask({}), ElementsAre(R"("tafl")"));
  for (int turn = 0; turn < 2; ++turn) {
    const std::string answer = bologna.last_answer({bologna_state_text(game)});
    EXPECT_THAT(answer, EndsWith(R"("turn":"WHITE"})"));
    ASSERT_TRUE(game.play(read_bologna_move(answer)));
    EXPECT_THAT(bologna.ask({bologna_state_text(game)}), IsEmpty());
    game.play(game.legal_moves()[0]);
  }
  EXPECT_EQ(bologna.engine().game().ply(), 2);
  bologna.send({R"({"board":[],"turn":"BLACKWIN"})"});
  EXPECT_FALSE(bologna.is_open());
}

TEST(Bologna, NonsenseGetsAWarning) {
  Conversation bologna("ashton", bologna_defender);
  bologna.ask({});
  for (const std::string& nonsense : Conversation::Lines{
           "", "{", "[]", "\xff", R"({"turn":7})", R"({"turn":"RED"})", R"({"turn":"WHITE"})",
           R"({"turn":"WHITE","board":[[],[],[],[],[]]})", R"({"turn":"WHITE","board":"x"})",
           std::string(50'000, '[') + std::string(50'000, ']')}) {
    EXPECT_THAT(bologna.ask({nonsense}), ElementsAre(StartsWith("warning: ")));
    EXPECT_TRUE(bologna.is_open());
  }
}

TEST(Channel, CarriesFramesOverLoopbackAndRefusesAHugeOne) {
  LoopbackListener listener(LoopbackListener::kAnyPort);
  EXPECT_FALSE(listener.accept(deadline_in(1)));
  Channel client = connect_to("127.0.0.1", listener.port());
  Channel server = listener.accept(kNoDeadline).value();
  EXPECT_THROW(LoopbackListener{listener.port()}, std::runtime_error);
  EXPECT_THROW(server.read_frame(deadline_in(1)), DeadlinePassed);
  client.write_frame(std::string(300, 'x'));
  client.write_line(std::string("\0\0\0\3hi", 6));
  EXPECT_EQ(server.read_frame(), std::string(300, 'x'));
  EXPECT_EQ(server.read_frame(), "hi\n");
  client.write_line("not a frame");
  EXPECT_THROW(server.read_frame(), ChannelClosed);
}

TEST(Channel, ReadsLinesOfAnyEndingAndCutsAnEndlessOne) {
  std::array<int, 2> ends{};
  ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
  Channel reader{Descriptor(ends[0])};
  const std::jthread writer([&] {
    Channel channel{Descriptor(ends[1])};
    channel.write_line("one\r\n" + std::string(2 * Channel::kLongestMessage, 'x'));
    send(ends[1], "last", 4, 0);
  });
  EXPECT_EQ(reader.read_line(), "one");
  EXPECT_EQ(reader.read_line().size(), Channel::kLongestMessage);
  EXPECT_EQ(reader.read_line(), "last");
  EXPECT_THROW(reader.read_line(), ChannelClosed);
  EXPECT_THROW(reader.write_line("nobody hears"), ChannelClosed);
}

}  // namespace
}  // namespace tafl::test
