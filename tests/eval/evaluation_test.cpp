#include <gmock/gmock.h>

#include <deque>

#include "eval/evaluator.hpp"
#include "eval/kernel_check.hpp"
#include "eval/random_net.hpp"
#include "eval/simd/choice.hpp"
#include "rules/moves.hpp"
#include "rules/symmetry.hpp"
#include "rules/threats.hpp"
#include "search/scattered_game.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using test::must;
using test::random_net;

Game preset_game(std::string_view name) {
  return must(Game::start(must(resolve_rules(name))));
}

Move any_move(const Game& game, Random& random) {
  const MoveList moves = game.legal_moves();
  return moves[random.below(moves.size())];
}

TEST(Kernels, GiveTheBitsOfTheScalarReference) {
  if (usable_kernels().size() == 1) GTEST_SKIP() << "this processor has only the reference";
  for (const Kernels* kernels : usable_kernels()) {
    EXPECT_EQ(test::count_kernel_differences(*kernels), 0) << kernels->name;
  }
}

TEST(Evaluator, UpdatesGiveWhatAFreshSumGives) {
  Random random(1);
  for (const std::string_view name :
       {"brandubh", "tablut", "copenhagen", "berserk", "alea-evangelii"}) {
    Game game = preset_game(name);
    const Net* const net = &random_net();
    Evaluator running(game.rules(), net);
    std::deque<MoveEffect> effects;
    for (int step = 0; step < 150; ++step) {
      if (random.chance(0.5)) {
        ASSERT_EQ(running.evaluate(game.position()),
                  Evaluator(game.rules(), net, kScalarKernels).evaluate(game.position()))
            << name;
      }
      if (game.is_over() || game.ply() == kMaxPly || (game.ply() > 0 && random.chance(0.25))) {
        game.undo();
        running.pop();
        continue;
      }
      // The king often moves, and so often comes back to a square.
      MoveList kings = game.legal_moves();
      kings.erase_if([&](Move move) { return move.from != game.position().king(); });
      game.play(kings.empty() || random.chance(0.5) ? any_move(game, random)
                                                    : kings[random.below(kings.size())]);
      running.push(game.moves().back().move, effects.emplace_back(game.moves().back().effect));
    }
  }
}

TEST(Evaluator, ForetellsTheGainOfAQuietMove) {
  Random random(2);
  for (const std::string_view name : {"brandubh", "copenhagen", "alea-evangelii"}) {
    Game game = preset_game(name);
    // Only the soldiers count in this net, and little enough that its output is nearly linear.
    NetWeights weights;
    const auto set_row = [&](int row, int largest) {
      weights.rows[row] = test::random_weights(random, largest);
    };
    for (int input = NetInputs::kFirstSquare; input < NetInputs::kFirstKing; ++input)
      set_row(input, 2);
    for (const int side : {0, 1}) set_row(NetWeights::kFirstValueRow + side, 60);
    weights.rows[NetInputs::kFirstTrait].scale = NetWeights::kFineness;
    weights.rows[NetInputs::kFirstTrait].values.fill(kHiddenOne / 2);
    const Net net = must(Net::read(write_net(weights)));

    Score largest_gain = 0;
    while (!game.is_over() && game.ply() < 60) {
      Evaluator evaluator(game.rules(), &net);
      const auto for_mover = [&](const Position& opponent_to_move) {
        evaluator.restart();
        return -evaluator.evaluate(opponent_to_move);
      };
      SquareMap<Score> values;
      evaluator.evaluate(game.position());
      evaluator.value_squares(game.position(), values);
      Position passed = game.position();
      passed.switch_turn();
      const Move move = any_move(game, random);
      game.play(move);
      if (move.from == passed.king() || !game.moves().back().effect.captures.empty()) continue;
      const Score gain = for_mover(game.position()) - for_mover(passed);
      ASSERT_NEAR(values[move.to] - values[move.from], gain, 7) << name;
      largest_gain = std::max(largest_gain, std::abs(gain));
    }
    EXPECT_GT(largest_gain, 25) << name;
  }
}

TEST(PlaceValues, ReachTheirSquaresUnderEveryView) {
  for (int size = kMinBoardSize; size <= kMaxBoardSize; size += 2) {
    const BoardViews views(size);
    PlaceValues by_place;
    for (int place = 0; place < views.area(); ++place) by_place[place] = place + 1;
    const std::vector<Square> squares = SquareSet::whole_board(size).squares();
    for (const Square king : squares) {
      SquareMap<Score> values;
      by_place.copy_to(values, views.from(king), size);
      const auto is_right = [&](Square square) {
        return values[square] == views.from(king).place_of(square) + 1;
      };
      ASSERT_TRUE(std::ranges::all_of(squares, is_right)) << size << " " << square_name(king);
    }
  }
}

TEST(Facts, GiveTheLengthAndTheEndOfEachOfTheKingsLines) {
  Random random(6);
  for (int trial = 0; trial < 200; ++trial) {
    const int size = kMinBoardSize + 2 * (trial % 8);
    const Game game = test::scattered_game(random, size);
    const Position& position = game.position();
    const BoardView view = BoardViews(size).from(position.king());
    for (std::size_t ray = 0; ray < kDirections.size(); ++ray) {
      int length = 0;
      Square end = position.king() + kDirections[ray];
      for (; end.on_board(size) && position.at(end) == Piece::None; end = end + kDirections[ray])
        ++length;
      const int kind = end.on_board(size) ? 1 + index_of(side_of(position.at(end))) : 0;
      ASSERT_EQ(FactFinder(game.rules()).facts(position, view)[ray],
                FactFinder::ray_input(view.directions[ray], length, kind))
          << trial;
    }
  }
}

TEST(Survey, CountsWhatAWalkAlongTheLinesFinds) {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const int size = kMinBoardSize + 2 * (trial % 8);
    const Game game = test::scattered_game(random, size);
    const Position& position = game.position();
    const auto holds = [&](Side side, Square square) {
      return PieceSet::of(side).contains(position.at(square));
    };
    Survey expected;
    for (const Square square : game.rules().board().squares()) {
      for (const Direction inward : kDirections) {
        if ((square + opposite(inward)).on_board(size)) continue;
        std::vector<Side> met;
        for (Square on = square; on.on_board(size); on = on + inward) {
          if (position.at(on) != Piece::None) met.push_back(side_of(position.at(on)));
        }
        expected.gaps += !met.empty() && met.front() == Side::Defenders ? 1 : 0;
        expected.open_lines += std::ranges::count(met, Side::Attackers) == 0 ? 1 : 0;
      }
      for (const Direction side : {Direction::East, Direction::West}) {
        const Square corner = square + Direction::North + side;
        expected.links += holds(Side::Attackers, square) && holds(Side::Attackers, corner) ? 1 : 0;
      }
    }
    const Survey found = survey(position);
    ASSERT_EQ(found.gaps, expected.gaps) << size;
    ASSERT_EQ(2 * found.open_lines, expected.open_lines) << size;  // Each was seen from both ends.
    ASSERT_EQ(found.links, expected.links) << size;
  }
}

TEST(Survey, CountsWhatPlayingTheKingsMovesFinds) {
  Random random(4);
  int threats_seen = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Game game = test::scattered_game(random, kMinBoardSize + 2 * (trial % 8));
    const Position& position = game.position();
    const Square king = position.king();
    Survey expected;
    MoveList moves;
    append_slides(king, position.slides(king), moves);
    MoveList threats;
    for_each_king_threat(position, [&](Square to) { threats.push_back({king, to}); });
    for (const Move move : moves) {
      auto setup = position.setup();
      std::swap(setup.pieces[move.from], setup.pieces[move.to]);
      MoveList onward;
      append_slides(move.to, Position(game.rules(), setup).slides(move.to), onward);
      onward.erase_if([&](Move next) {
        return (next.to.rank() == move.to.rank()) == (move.to.rank() == king.rank());
      });
      const bool threatens = std::ranges::any_of(
          onward, [&](Move next) { return game.rules().escapes().contains(next.to); });
      ASSERT_EQ(threats.contains(move), threatens) << trial;
      expected.king_reach += onward.size();
      expected.king_threats += threatens ? 1 : 0;
    }
    const Survey found = survey(position);
    ASSERT_EQ(found.king_moves, moves.size()) << trial;
    ASSERT_EQ(found.king_reach, expected.king_reach) << trial;
    ASSERT_EQ(found.king_threats, expected.king_threats) << trial;
    ASSERT_EQ(threats.size(), expected.king_threats) << trial;
    threats_seen += threats.size();
  }
  EXPECT_GT(threats_seen, 200);
}

TEST(Territory, CountsWhatPlayingTheSoldiersMovesFinds) {
  Random random(7);
  int victims_seen = 0;
  for (int trial = 0; trial < 200; ++trial) {
    // No move on these boards is longer than the eight squares that it looks.
    const Game game = test::scattered_game(random, kMinBoardSize + 2 * (trial % 3));
    // It leaves out hops, walls, and the moves of a man within his own camp.
    const RuleSet& rules = game.rule_set();
    if (rules.shieldwall != Shieldwall::Off || rules.attacker_camps.squares.count() > 0) continue;
    if (!game.rules().is_plain()) continue;
    Position position = game.position();
    std::array<SquareSet, 2> reach;
    for (const Side side : kSides) {
      if (position.turn() != side) position.switch_turn();
      MoveList moves;
      generate_moves(position, moves);
      for (const Move move : moves) {
        if (move.from != position.king()) reach[index_of(side)].insert(move.to);
      }
    }
    const SquareSet beside_king = SquareSet{position.king()}.neighbours(position.size());
    const Territory found = TerritoryMeter<true>(game.rules()).measure(position);
    ASSERT_EQ(found.defenders_reach, reach[1].count()) << trial;
    ASSERT_EQ(found.defenders_own, (reach[1] - reach[0]).count()) << trial;
    ASSERT_EQ(found.openings_at_king, (beside_king & reach[0]).count()) << trial;
    ASSERT_EQ(TerritoryMeter<false>(game.rules()).measure(position), found) << trial;
    victims_seen += found.victims[0] + found.victims[1];
  }
  EXPECT_GT(victims_seen, 100);
}

TEST(Evaluator, SeesAllEightImagesOfAPositionAlike) {
  Game game = preset_game("copenhagen");
  // Off the centre lines and diagonals, the king leaves the net only one way to turn the board.
  test::play_moves(game, "d1-d3 f4-c4 d3-d2 f5-f3 d2-d3 f6-f4 d3-d2 f4-g4 h1-h3");
  for (const Net* net : {&random_net(), static_cast<const Net*>(nullptr)}) {
    const Score expected = Evaluator(game.rules(), net).evaluate(game.position());
    for (const Symmetry symmetry : symmetries_of(game.rule_set())) {
      const Position image(game.rules(), symmetry(game.position().setup()));
      EXPECT_EQ(Evaluator(game.rules(), net).evaluate(image), expected) << symmetry.number();
    }
  }
}

TEST(Heuristic, EachSideGainsByKeepingItsMen) {
  for (const Variant& preset : presets()) {
    const auto rules = must(Rules::compile(preset.rules));
    const auto for_defenders = [&](Piece missing) {
      // The king is walled in by his own men, so that no loss opens a line for him.
      auto setup = preset.rules.start;
      setup.turn = Side::Defenders;
      const Square centre(rules->size() / 2, rules->size() / 2);
      for (const Direction side : kDirections) setup.pieces[centre + side] = Piece::Defender;
      for (const Square square : rules->board().squares()) {
        if (setup.pieces[square] == missing && square.rank() < centre.rank() - 1)
          setup.pieces[square] = Piece::None;
      }
      return Heuristic(*rules).evaluate(Position(*rules, setup));
    };
    EXPECT_GT(for_defenders(Piece::Attacker), for_defenders(Piece::None)) << preset.rules.name;
    EXPECT_LE(for_defenders(Piece::Defender), for_defenders(Piece::None)) << preset.rules.name;
  }
}

}  // namespace
}  // namespace tafl
