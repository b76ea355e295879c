// What must hold in any game under any rules.

#include <gmock/gmock.h>

#include <functional>
#include <map>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/captures.hpp"
#include "rules/moves.hpp"
#include "rules/perft.hpp"
#include "rules/symmetry.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

namespace tafl::test {
namespace {

/// Calls `check` with finished or long games under random rules.
void for_random_games(int games, const std::function<void(Game&, Random&)>& check) {
  constexpr int kPlies = 30;
  for (int number = 0; number < cases(games) && !testing::Test::HasFailure(); ++number) {
    Random random = Random::for_part(GTEST_FLAG_GET(random_seed), number);
    const RuleSet rules =
        number % 2 == 0 ? random_house_rules(random) : random_exotic_rules(random);
    Game game = must(Game::start(rules));
    std::string played = rules_string(rules) + "\n";
    while (!game.is_over() && game.ply() < kPlies) {
      ASSERT_TRUE(game.play(eventful_move(game, random)));
      played += " " + move_text(game.moves().back().move);
    }
    SCOPED_TRACE(played);
    check(game, random);
  }
}

/// Calls `check` with each position of those games, the last first.
void for_random_positions(int games, const std::function<void(const Game&, Random&)>& check) {
  for_random_games(games, [&](Game& game, Random& random) {
    for (check(game, random); game.ply() > 0; check(game, random)) game.undo();
  });
}

std::vector<Move> sorted_moves(const Game& game, Symmetry symmetry) {
  std::vector<Move> moves;
  std::ranges::transform(game.legal_moves(), std::back_inserter(moves), symmetry);
  std::ranges::sort(moves);
  return moves;
}

RuleSet turned(RuleSet rules, Symmetry symmetry) {
  rules.start = symmetry(rules.start);
  rules.harmless_to_attackers = symmetry(rules.harmless_to_attackers);
  for (const ZoneKind kind : kZoneKinds) {
    rules.zone(kind).squares = symmetry(rules.zone(kind).squares);
  }
  return rules;
}

TEST(Property, UndoRestoresEverything) {
  for_random_games(400, [](Game& game, Random&) {
    std::vector<Game> stages{Game(game.shared_rules())};
    for (const PlayedMove& played : game.moves()) {
      stages.push_back(stages.back());
      ASSERT_TRUE(stages.back().play(played.move));
    }
    const Symmetry same(0, game.position().size());
    for (; !stages.empty(); stages.pop_back(), game.undo()) {
      const Game& stage = stages.back();
      ASSERT_TRUE(game.position().setup() == stage.position().setup());
      ASSERT_EQ(game.position().hash(), stage.position().hash());
      ASSERT_EQ(game.position().king(), stage.position().king());
      ASSERT_EQ(game.position().count(Side::Attackers), stage.position().count(Side::Attackers));
      ASSERT_EQ(game.position().count(Side::Defenders), stage.position().count(Side::Defenders));
      ASSERT_EQ(game.history().turns(), stage.history().turns());
      ASSERT_EQ(game.outcome(), stage.outcome());
      ASSERT_EQ(sorted_moves(game, same), sorted_moves(stage, same));
    }
  });
}

TEST(Property, TheHashDependsOnThePositionAlone) {
  std::map<std::pair<int, Hash>, std::string> seen;
  for_random_positions(400, [&](const Game& game, Random&) {
    const Position& position = game.position();
    const Hash afresh = Position(game.rules(), position.setup()).hash();
    ASSERT_EQ(position.hash() == afresh, !position.in_run() && !position.king_is_taken());
    const std::string text = position_text(position.setup()) + std::string(side_name(game.turn()));
    ASSERT_EQ(seen.try_emplace({position.size(), afresh}, text).first->second, text);
  });
}

TEST(Property, AGameIsTheSameInAllEightSymmetries) {
  for_random_games(100, [](Game& game, Random&) {
    const int size = game.position().size();
    for (int number = 1; number < Symmetry::kCount; ++number) {
      const Symmetry symmetry(number, size);
      Game original(game.shared_rules());
      Game image = must(Game::start(turned(game.rule_set(), symmetry)));
      for (const PlayedMove& played : game.moves()) {
        ASSERT_EQ(sorted_moves(image, symmetry.inverse()), sorted_moves(original, {0, size}));
        ASSERT_TRUE(original.play(played.move));
        ASSERT_TRUE(image.play(symmetry(played.move)));
        ASSERT_TRUE(image.position().setup() == symmetry(original.position().setup()));
        ASSERT_EQ(image.outcome(), original.outcome());
      }
    }
  });
}

TEST(Property, PositionsAndMovesSurviveAsText) {
  for_random_positions(100, [](const Game& game, Random&) {
    const auto setup = game.position().setup();
    ASSERT_TRUE(must(parse_position(position_text(setup), setup.turn)) == setup);
    if (game.moves().empty()) return;
    const Move move = game.moves().back().move;
    ASSERT_EQ(move_of(move_text(move)), move);
    ASSERT_EQ(move_of(compact_move_text(move)), move);
  });
}

TEST(Property, EveryOtherMoveIsRefusedWithAReason) {
  std::set<Refusal::Kind> kinds;
  for_random_positions(300, [&](const Game& game, Random& random) {
    const MoveList legal = game.legal_moves();
    const int reach = game.position().size() + 1;
    std::vector<Move> tries{Move::pass()};
    for (int i = 0; i < 20; ++i) {
      const bool own = i % 2 == 0 && !legal.empty() && !legal[0].is_pass();
      const Square from = own ? legal[0].from : Square(random.below(reach), random.below(reach));
      tries.push_back({from, Square(random.below(reach), from.rank())});
      tries.push_back({from, Square(from.file(), random.below(reach))});
      tries.push_back({from, Square(random.below(reach), random.below(reach))});
    }
    for (const Move move : tries) {
      const std::optional<Refusal> refusal = game.refusal(move);
      ASSERT_EQ(!refusal, legal.contains(move)) << move_text(move);
      if (!refusal || !kinds.insert(refusal->kind).second) continue;
      ASSERT_NE(refusal_text(game, *refusal), "");
    }
  });
  if (!kRunsInFull) return;
  EXPECT_EQ(kinds.size(), static_cast<std::size_t>(Refusal::Kind::MustVary) + 1);
}

TEST(Property, TheQuickTestMissesNoCapture) {
  for_random_positions(300, [](const Game& game, Random&) {
    for (const Move move : game.legal_moves()) {
      if (move.is_pass() || !would_capture(game.position(), move)) continue;
      ASSERT_TRUE(game.position().might_capture(game.turn(), move.to)) << move_text(move);
    }
  });
}

TEST(Property, CapturesAndEndingsNameTheirSquares) {
  for_random_positions(1000, [](const Game& game, Random&) {
    const int size = game.position().size();
    const auto on_board = testing::Truly([&](Square square) { return square.on_board(size); });
    ASSERT_THAT(game.ending_squares(), testing::Each(on_board));
    ASSERT_EQ(outcome_text(game).empty(), !game.is_over());
    if (game.moves().empty()) return;
    const PlayedMove& last = game.moves().back();
    ASSERT_EQ(capture_texts(game).empty(), last.effect.captures.empty());
    for (const Capture& capture : last.effect.captures) {
      const auto squares = captors(game.position(), last.move, last.effect.captures, capture);
      ASSERT_EQ(squares.front(), last.move.to);
      ASSERT_EQ(squares.size() == 1, capture.rule == CaptureRule::Hop);
      ASSERT_THAT(squares, testing::Each(on_board));
      for (const Capture& other : last.effect.captures) {
        if (capture.rule != CaptureRule::Shieldwall || other.rule != capture.rule) continue;
        ASSERT_THAT(squares, testing::Not(testing::Contains(other.square)));
      }
    }
  });
}

std::uint64_t count_by_playing(Game& game, int depth) {
  if (depth == 0) return 1;
  std::uint64_t count = 0;
  for (const Move move : game.legal_moves()) {
    game.play(move);
    count += count_by_playing(game, depth - 1);
    game.undo();
  }
  return count;
}

TEST(Property, PerftCountsWhatAGameCanPlay) {
  for_random_games(150, [](Game& game, Random& random) {
    for (int back = random.below(game.ply() + 1); back > 0; --back) game.undo();
    const int depth = game.position().size() > kMinBoardSize ? 2 : 3;
    const std::uint64_t count = count_by_playing(game, depth);
    ASSERT_EQ(perft(game, depth, PerftLeaves::Counted).leaves, count);
    ASSERT_EQ(perft(game, depth, PerftLeaves::Played).leaves, count);
  });
}

}  // namespace
}  // namespace tafl::test
