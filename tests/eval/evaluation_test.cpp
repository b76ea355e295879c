#include <gmock/gmock.h>

#include <deque>

#include "eval/evaluator.hpp"
#include "eval/fingerprint.hpp"
#include "eval/kernel_check.hpp"
#include "eval/simd/choice.hpp"
#include "rules/moves.hpp"
#include "rules/switches.hpp"
#include "rules/symmetry.hpp"
#include "rules/threats.hpp"
#include "search/scattered_game.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using test::must;
using testing::HasSubstr;

NetWeights random_net(int size) {
  Random random(size);
  NetWeights net{.size = size, .output_biases = {1000, -2000}};
  for (int input = 0; input < NetInputs(size).count(); ++input)
    net.inputs.push_back(test::random_row(random, 20));
  net.outputs = {test::random_row(random, 60), test::random_row(random, 60)};
  return net;
}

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
  for (const std::string_view name : {"brandubh", "tablut", "copenhagen", "alea-evangelii"}) {
    Game game = preset_game(name);
    const auto net = std::make_shared<const Net>(random_net(game.rules().size()));
    Evaluator running(game.rules(), net);
    std::deque<MoveEffect> effects;
    for (int step = 0; step < 300; ++step) {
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
    const NetInputs inputs(game.rules().size());
    NetWeights weights = random_net(inputs.size());
    std::ranges::fill(weights.inputs, HiddenRow{});
    for (const auto& pair : inputs.soldier_inputs()) {
      for (const int input : pair) weights.inputs[input] = test::random_row(random, 2);
    }
    std::ranges::fill(weights.inputs[inputs.constant_input()].values, kHiddenOne / 2);
    const auto net = std::make_shared<const Net>(weights);

    Score largest_gain = 0;
    while (!game.is_over() && game.ply() < 60) {
      Evaluator evaluator(game.rules(), net);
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
    const NetInputs inputs(size);
    PlaceValues by_place;
    for (int place = 0; place < inputs.area(); ++place) by_place[place] = place + 1;
    const std::vector<Square> squares = SquareSet::whole_board(size).squares();
    for (const Square king : squares) {
      SquareMap<Score> values;
      by_place.copy_to(values, inputs.view(king), size);
      const auto is_right = [&](Square square) {
        return values[square] == inputs.view(king).place_of(square) + 1;
      };
      ASSERT_TRUE(std::ranges::all_of(squares, is_right)) << size << " " << square_name(king);
    }
  }
}

TEST(NetInputs, GiveTheLengthAndTheEndOfEachOfTheKingsLines) {
  Random random(6);
  for (int trial = 0; trial < 200; ++trial) {
    const int size = kMinBoardSize + 2 * (trial % 8);
    const Game game = test::scattered_game(random, size);
    const Position& position = game.position();
    const NetInputs inputs(size);
    const NetInputs::View& view = inputs.view(position.king());
    for (std::size_t ray = 0; ray < kDirections.size(); ++ray) {
      int length = 0;
      Square end = position.king() + kDirections[ray];
      for (; end.on_board(size) && position.at(end) == Piece::None; end = end + kDirections[ray])
        ++length;
      const int kind = end.on_board(size) ? 1 + index_of(side_of(position.at(end))) : 0;
      ASSERT_EQ(inputs.line_inputs(position, view)[ray],
                view.first_ray_input[ray] + 3 * length + kind)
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

TEST(Evaluator, SeesAllEightImagesOfAPositionAlike) {
  Game game = preset_game("copenhagen");
  // Off the centre lines and diagonals, the king leaves the net only one way to turn the board.
  test::play_moves(game, "d1-d3 f4-c4 d3-d2 f5-f3 d2-d3 f6-f4 d3-d2 f4-g4 h1-h3");
  for (const auto& net :
       {std::make_shared<const Net>(random_net(11)), std::shared_ptr<const Net>()}) {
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

TEST(NetFile, SurvivesTheRoundTrip) {
  NetWeights net = random_net(7);
  net.approved_rules = {3, 1};
  const std::string bytes = write_net(net);
  EXPECT_EQ(write_net(must(read_net(bytes))), bytes);
}

TEST(NetFile, IsRefusedWhenDamaged) {
  const std::string bytes = write_net(random_net(5));
  std::string flipped = bytes;
  flipped[bytes.size() / 2] ^= 1;
  EXPECT_THAT(read_net(flipped).error().message, HasSubstr("damaged"));
  EXPECT_THAT(read_net(bytes.substr(0, 9)).error().message, HasSubstr("cut short"));
  EXPECT_THAT(read_net("").error().message, HasSubstr("not a tafl net"));

  NetWeights wild = random_net(5);
  wild.outputs[1].values[3] = 128;
  EXPECT_THAT(read_net(write_net(wild)).error().message, HasSubstr("out of range"));
  wild.inputs.pop_back();
  EXPECT_THAT(read_net(write_net(wild)).error().message, HasSubstr("wrong length"));
}

TEST(NetLibrary, UsesANetOnlyWhereItIsApproved) {
  NetWeights net = random_net(11);
  net.approved_rules = {rules_fingerprint(classic_rules())};
  NetLibrary nets;
  must(nets.add(write_net(net)));

  EXPECT_NE(nets.find(preset_game("classic").rules()), nullptr);
  EXPECT_EQ(nets.find(preset_game("copenhagen").rules()), nullptr);
  const std::string lone_king = "/11/11/11/11/11/5K5/11/11/11/5t5/11/";
  EXPECT_NE(nets.find(test::game_from(lone_king, Side::Defenders).rules()), nullptr);
  EXPECT_EQ(nets.find(test::game_from(lone_king, Side::Defenders, {"short-king"}).rules()),
            nullptr);
  EXPECT_EQ(
      nets.find(test::game_from("/11/11/11/11/11/5K5/11/11/11/5c5/11/", Side::Defenders).rules()),
      nullptr);
}

}  // namespace
}  // namespace tafl
