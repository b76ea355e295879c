// Small worked cases of the rules that the conformance files do not reach.

#include <gmock/gmock.h>

#include "notation/rule_choices.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Game preset_game(std::string_view preset, const std::string& position, Side turn) {
  const RuleSet rules = must(resolve_rules(preset));
  return must(Game::start(must(apply_choices(rules, {.position = position, .turn = turn}))));
}

Game string_game(std::string_view text) {
  return must(Game::start(must(resolve_rules(text))));
}

std::vector<std::string> captures_by(Game& game, const std::string& moves) {
  play_moves(game, moves);
  std::vector<std::string> names;
  for (const Square square : game.moves().back().captured_soldiers()) {
    names.push_back(square_name(square));
  }
  std::ranges::sort(names);
  return names;
}

std::optional<Refusal::Kind> refusal_of(const Game& game, std::string_view move) {
  const auto refusal = game.refusal(move_of(move));
  return refusal ? std::optional(refusal->kind) : std::nullopt;
}

TEST(LinnaeanCapture, NeedsNoHostileThrone) {
  Game game = game_from("/7/5t1/3t3/2tKT2/3t3/7/7/", Side::Attackers, {"linnaean-capture"});
  EXPECT_THAT(captures_by(game, "f2-f4"), ElementsAre("e4"));
}

TEST(RepetitionVary, NeverBarsTheMoveThatTakesTheKing) {
  // The king starts safe among four attackers, and that board comes about twice more.
  Game game = game_from("/1t5/tKt4/1t5/7/6t/5T1/7/", Side::Defenders, {"repetition-vary"});
  play_moves(game, "f6-e6 g5-g4 e6-f6 g4-g5 f6-e6 c2-d2 e6-f6 d2-c2");
  EXPECT_EQ(game.outcome().reason, Reason::KingCaptured);
}

TEST(Shieldwall, AHammerKingMayFillTheLastFrontSquare) {
  Game game = string_game("dim:7 atkf:n ka:h sw:w swf:n start:/1TttT2/2T4/3K3/7/7/7/1t5/");
  EXPECT_THAT(captures_by(game, "d3-d2"), ElementsAre("c1", "d1"));
}

TEST(Berserk, ARunGoesOnWhileItCapturesAndMayBeEnded) {
  Game game = preset_game("berserk", "/1t5/7/2Tt3/7/2Tt3/5K1/7/", Side::Attackers);
  EXPECT_THAT(captures_by(game, "b1-b3"), ElementsAre("c3"));
  EXPECT_EQ(game.turn(), Side::Attackers);
  EXPECT_TRUE(std::ranges::equal(game.legal_moves(), std::array{move_of("b3-b5"), Move::pass()}));
  EXPECT_EQ(refusal_of(game, "b3-b4"), Refusal::Kind::RunMustCapture);
  EXPECT_EQ(refusal_of(game, "d3-e3"), Refusal::Kind::RunnerMustMove);
  EXPECT_THAT(captures_by(game, "b3-b5"), ElementsAre("c5"));
  EXPECT_EQ(game.turn(), Side::Defenders);
  game.undo();
  play_moves(game, "pass");
  EXPECT_EQ(game.turn(), Side::Defenders);
}

TEST(Berserk, OnlyTheKnightsHopCaptures) {
  Game game = preset_game("berserk", "/7/1Nt4/7/7/1cT4/5K1/7/", Side::Defenders);
  EXPECT_THAT(captures_by(game, "b2-d2"), ElementsAre("c2"));
  EXPECT_THAT(captures_by(game, "b5-d5"), IsEmpty());
}

TEST(Berserk, TheKingHopsOnlyFromOrToARestrictedSquare) {
  Game game = preset_game("berserk", "/1tKt3/7/7/7/7/7/7/", Side::Defenders);
  EXPECT_EQ(refusal_of(game, "c1-e1"), Refusal::Kind::Blocked);
  play_moves(game, "c1-a1");
  EXPECT_EQ(game.outcome().reason, Reason::KingEscaped);
}

TEST(Berserk, TwoCommandersTakeTheKingButACommanderAndASoldierDoNot) {
  Game two = preset_game("berserk", "/3c3/1cK4/7/7/7/7/7/", Side::Attackers);
  play_moves(two, "d1-d2");
  EXPECT_EQ(two.outcome().reason, Reason::KingCaptured);
  Game one = preset_game("berserk", "/3c3/1tK4/7/7/7/7/7/", Side::Attackers);
  play_moves(one, "d1-d2");
  EXPECT_FALSE(one.is_over());
}

TEST(Berserk, OpenTaflsKingKeepsTheTurnOnlyIfHeCanCapture) {
  const std::string start = " atkf:n surf:n start:/7/5t1/7/7/2K4/t6/7/";
  for (const auto& [keys, turn] : {std::pair("ber:c", Side::Attackers),
                                   {"ber:c xrun:y", Side::Defenders},
                                   {"ber:c xber:o", Side::Defenders}}) {
    Game game = string_game(std::string("dim:7 ") + keys + start);
    EXPECT_THAT(captures_by(game, "c5-a5"), ElementsAre("a6"));
    EXPECT_EQ(game.turn(), turn) << keys;
  }
  Game game = string_game("dim:7 ber:c atkf:n surf:n start:/7/t6/7/7/2K4/t6/7/");
  play_moves(game, "c5-a5 a5-a7");
  EXPECT_EQ(game.outcome().reason, Reason::KingEscaped);
}

TEST(Berserk, OpenTaflsCommandersTakeNoKingOnOrAgainstTheThrone) {
  const auto takes = [](const std::string& keys, const char* position, const char* move) {
    Game game = string_game("dim:7 surf:n " + keys + " start:" + position);
    play_moves(game, move);
    return game.outcome().reason == Reason::KingCaptured;
  };
  for (const char* keys : {"ber:c", "", "ber:c xber:o", "xoff:a"}) {
    const bool is_ours = std::string_view(keys).find('x') != std::string_view::npos;
    EXPECT_EQ(takes(keys, "/7/5c1/7/4K2/7/T6/7/", "f2-f4"), is_ours) << keys;
    EXPECT_EQ(takes(keys, "/7/4c2/7/2cK3/7/T6/7/", "e2-e4"), is_ours) << keys;
    EXPECT_TRUE(takes(keys, "/1K5/2c4/7/7/7/T6/7/", "c2-c1")) << keys;
    EXPECT_TRUE(takes(keys, "/3c3/1cK4/7/7/7/T6/7/", "d1-d2")) << keys;
    EXPECT_TRUE(takes(keys, "/7/4c2/3t3/2cK3/3t3/T6/7/", "e2-e4")) << keys;
  }
}

TEST(Org, TheDefendersNeverBringBackABoardAndTheAttackersMay) {
  Game game = string_game("org-11");
  play_moves(game, "d1-d2 f4-c4 d2-d1");
  EXPECT_EQ(refusal_of(game, "c4-f4"), Refusal::Kind::MustVary);
  // By way of d3, the attackers hand over a board that last stood with the defenders to move.
  play_moves(game, "c4-b4 d1-d3 b4-d4 d3-d2");
  EXPECT_EQ(refusal_of(game, "d4-f4"), Refusal::Kind::MustVary);
  play_moves(game, "d4-e4 d2-d3 e4-f4 d3-d1");
  EXPECT_FALSE(game.is_over());
}

TEST(Org, TheDefendersMayNotCaptureByComingBack) {
  Game game = preset_game("org-7", "/7/1TtT3/7/7/7/2K3t/7/", Side::Defenders);
  play_moves(game, "d2-e2 g6-g5 e2-f2 g5-g6");
  EXPECT_EQ(refusal_of(game, "f2-d2"), Refusal::Kind::MustVary);
}

TEST(Org, OnTheSmallBoardNoSquareHelpsToTakeTheKing) {
  Game opening = string_game("org-7");
  play_moves(opening, "d3-c3 d2-c2 e4-e2 d1-d2");
  EXPECT_EQ(opening.turn(), Side::Defenders);
  for (const auto& [position, move, is_taken] : {std::tuple("/1K5/2t4/7/7/7/T6/7/", "c2-c1", false),
                                                 {"/7/5t1/7/4K2/7/T6/7/", "f2-f4", false},
                                                 {"/7/4t2/7/2tK3/7/T6/7/", "e2-e4", false},
                                                 {"/7/4t2/7/7/2tK3/T6/7/", "e2-e5", true}}) {
    Game game = preset_game("org-7", position, Side::Attackers);
    play_moves(game, move);
    EXPECT_EQ(game.outcome().reason == Reason::KingCaptured, is_taken) << position;
  }
}

TEST(Org, AKingWhoCannotEscapeHasLostWhoeverShutHimIn) {
  const Outcome shut_in{Winner::Attackers, Reason::NoEscape};
  Game pinned = preset_game("org-11", "/1ttK1t1/4t2/7/7/7/T6/7/", Side::Attackers);
  play_moves(pinned, "e2-e1");
  EXPECT_EQ(pinned.outcome(), shut_in);
  Game walked_in = preset_game("org-7", "/1tt1tt1/7/3K3/7/7/T6/7/", Side::Defenders);
  play_moves(walked_in, "d3-d1");
  EXPECT_EQ(walked_in.outcome(), shut_in);

  // Four defenders could still build a fort on edges as wide as these.
  for (const auto& [rank, is_over] : {std::pair("3TTT5", true), {"3TTTT4", false}}) {
    const std::string position =
        std::string("/1tt5tt1/t9t/t9t/11/11/5K5/") + rank + "/11/t9t/t9t/1tt4t1t1/";
    Game game = preset_game("org-11", position, Side::Attackers);
    play_moves(game, "h11-i11");
    EXPECT_EQ(game.outcome(), is_over ? shut_in : Outcome{}) << rank;
  }
}

TEST(Ashton, AnAttackerLeavesHisCampForGood) {
  Game game = preset_game("ashton", "/3t5/9/9/t8/4K4/9/9/9/9/", Side::Attackers);
  EXPECT_EQ(refusal_of(game, "d1-f1"), std::nullopt);
  EXPECT_EQ(refusal_of(game, "d1-d9"), Refusal::Kind::MayNotEnter);
  play_moves(game, "a4-b4 e5-e6");
  EXPECT_EQ(refusal_of(game, "b4-a4"), Refusal::Kind::MayNotEnter);
}

TEST(Ashton, TheSecondOccurrenceDrawsButTheStartIsNotCounted) {
  Game open = preset_game("ashton", "/9/2t6/9/9/4K4/9/6T2/9/9/", Side::Defenders);
  play_moves(open, "g7-g8 c2-c3 g8-g7 c3-c2");
  EXPECT_FALSE(open.is_over());
  play_moves(open, "g7-g8");
  EXPECT_EQ(open.outcome(), (Outcome{Winner::Draw, Reason::Repetition}));
}

TEST(Magpie, TheKingFallsOnTheEdgeAndBesideACorner) {
  Game game = preset_game("magpie", "/1Kt4/7/1t5/7/7/7/3T3/", Side::Attackers);
  play_moves(game, "b3-b2");
  EXPECT_EQ(game.outcome().reason, Reason::KingCaptured);
}

TEST(SpecialPieces, AMercenaryChangesSidesAndAGuardStands) {
  Game game = string_game("dim:7 start:/2t4/7/tM1Gt2/7/7/5K1/7/");
  EXPECT_THAT(captures_by(game, "c1-c3"), ElementsAre("b3"));
  EXPECT_EQ(position_text(game.position().setup()), "/7/7/tmtGt2/7/7/5K1/7/");
}

TEST(SpecialRules, NoShieldwallIsClosedByLandingBesideItsCorner) {
  for (const auto& [position, move] :
       {std::pair{"/TTTt1/1tt2/5/t2K1/5/", "a4-a2"}, std::pair{"/1tTTT/2tt1/5/1K2t/5/", "e4-e2"}}) {
    RuleSet rules = game_from("/5/5/2K2/t4/5/", Side::Attackers, {"shieldwall"}).rule_set();
    rules.shieldwall_needs_flank = false;
    rules.corners.may_stop = rules.corners.hostile_occupied = PieceSet::all();
    rules.start = must(parse_position(position));
    Game game = must(Game::start(rules));
    play_moves(game, move);
    EXPECT_TRUE(game.moves().back().effect.captures.empty()) << position;
  }
}

}  // namespace
}  // namespace tafl::test
