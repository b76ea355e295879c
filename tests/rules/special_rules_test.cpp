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

}  // namespace
}  // namespace tafl::test
