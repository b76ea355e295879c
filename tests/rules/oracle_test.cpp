// Seeded random games, in which the rules must agree with the oracle at every move.

#include "support/oracle.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <map>

#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/captures.hpp"
#include "rules/enclosures.hpp"
#include "rules/moves.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

constexpr int kLongestGame = 40;

Cell cell_of(Square square) {
  return {square.file(), square.rank()};
}

OracleMove oracle_move(Move move) {
  return move.is_pass() ? kOraclePass : OracleMove{cell_of(move.from), cell_of(move.to)};
}

std::vector<OracleMove> sorted(std::vector<OracleMove> moves) {
  std::ranges::sort(moves);
  return moves;
}

/// What a run of games has met with, to show that agreement means something.
struct Coverage {
  std::map<Reason, int> endings;
  std::map<CaptureRule, int> captures;
  int barred_moves = 0;
  int barred_captures = 0;
  int run_steps = 0;
};

void compare_boards(const Position& position, const OracleBoard& board) {
  ASSERT_EQ(position.turn(), board.turn());
  for (const Square square : position.rules().board().squares()) {
    ASSERT_EQ(piece_letter(position.at(square)), board.at(cell_of(square))) << square_name(square);
  }
  // With the quick guard and without, whether or not these rules ask.
  const bool ring = board.has_ring();
  ASSERT_EQ(flood_finds_ring(position), ring);
  ASSERT_EQ(is_ring(position), ring);
  const bool fort = board.has_fort();
  ASSERT_EQ(flood_finds_fort(position), fort);
  ASSERT_EQ(is_fort(position), fort);
}

void compare_choices(const Game& game, const OracleGame& oracle) {
  std::vector<OracleMove> moves;
  std::ranges::transform(game.legal_moves(), std::back_inserter(moves), oracle_move);
  ASSERT_TRUE(sorted(moves) == sorted(oracle.legal_moves())) << "the legal moves differ";
  ASSERT_EQ(game.legal_move_count(), std::ssize(moves));
  if (game.is_over()) return;
  for (const Side side : kSides) {
    const std::vector<OracleMove> wins = oracle.board().winning_moves(side);
    const std::optional<Move> win = winning_move(game.position(), side);
    ASSERT_EQ(win.has_value(), !wins.empty()) << "a threat by the " << side_name(side);
    if (!win) continue;
    ASSERT_EQ(std::ranges::count(wins, oracle_move(*win)), 1) << move_text(*win);
  }
}

void compare_move(Game& game, OracleGame& oracle, Move move, Coverage& seen) {
  seen.barred_moves += count_moves(game.position()) - game.legal_move_count();
  MoveList possible;
  generate_moves(game.position(), possible);
  seen.barred_captures += static_cast<int>(std::ranges::count_if(possible, [&](Move other) {
    return !other.is_pass() && game.refusal(other) && would_capture(game.position(), other);
  }));
  seen.run_steps += game.position().in_run() ? 1 : 0;
  ASSERT_TRUE(game.play(move));
  std::multiset<Cell> victims;
  for (const Capture& capture : game.moves().back().effect.captures) {
    victims.insert(cell_of(capture.square));
    ++seen.captures[capture.rule];
  }
  ASSERT_TRUE(std::ranges::equal(victims, oracle.play(oracle_move(move)))) << "the captures differ";
}

void compare_game(const RuleSet& rules, Random& random, Coverage& seen) {
  Game game = must(Game::start(rules));
  OracleGame oracle(rules);
  std::string played;
  while (!testing::Test::HasFailure()) {
    compare_boards(game.position(), oracle.board());
    compare_choices(game, oracle);
    EXPECT_EQ(reason_name(game.outcome().reason), reason_name(oracle.outcome().reason));
    EXPECT_EQ(game.outcome().winner, oracle.outcome().winner);
    if (game.is_over() || game.ply() == kLongestGame || testing::Test::HasFailure()) break;
    const Move move = eventful_move(game, random);
    played += " " + move_text(move);
    compare_move(game, oracle, move, seen);
  }
  ASSERT_FALSE(testing::Test::HasFailure()) << rules_string(rules) << "\n" << played;
  ++seen.endings[game.outcome().reason];
}

/// `--gtest_random_seed=N` plays other games.
Coverage compare_games(int games, const std::function<RuleSet(Random&)>& make_rules) {
  Coverage seen;
  for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
    Random random = Random::for_part(GTEST_FLAG_GET(random_seed), game);
    compare_game(make_rules(random), random, seen);
  }
  return seen;
}

void expect_the_usual_events(Coverage& seen) {
  using enum Reason;
  for (const Reason reason : {KingEscaped, KingCaptured, NoMoves, ExitFort, Repetition}) {
    EXPECT_GT(seen.endings[reason], 0) << reason_name(reason);
  }
  for (const CaptureRule rule : {CaptureRule::Sandwich, CaptureRule::HostileSquare,
                                 CaptureRule::Surrounded, CaptureRule::Shieldwall}) {
    EXPECT_GT(seen.captures[rule], 0) << static_cast<int>(rule);
  }
  EXPECT_GT(seen.barred_moves, 0);
}

TEST(Oracle, AgreesOnHouseRules) {
  Coverage seen = compare_games(cases(600), random_house_rules);
  if (kRunsInFull) expect_the_usual_events(seen);
}

TEST(Oracle, AgreesOnExoticRules) {
  Coverage seen = compare_games(cases(600), random_exotic_rules);
  if (!kRunsInFull) return;
  expect_the_usual_events(seen);
  EXPECT_GT(seen.endings[Reason::MoveLimit], 0);
  EXPECT_GT(seen.captures[CaptureRule::Hop], 0);
  EXPECT_GT(seen.run_steps, 0);
}

TEST(Oracle, AgreesOnOtherProgramsRules) {
  EXPECT_GT(compare_games(cases(400), random_borrowed_rules).run_steps, 0);
}

TEST(Oracle, AgreesOnLinnaeanCaptures) {
  Coverage seen = compare_games(100, [](Random& random) {
    RuleSet rules = random_house_rules(random);
    rules.linnaean_capture = true;
    const Square throne = rules.throne.squares.squares().front();
    rules.start.pieces = {};
    while (rules.start.pieces[throne] != Piece::King) rules = with_random_start(rules, random);
    const Direction guarded = kDirections[random.below(kDirections.size())];
    for (const Direction side : kDirections) {
      rules.start.pieces[throne + side] = side == guarded ? Piece::Defender : Piece::Attacker;
    }
    return rules;
  });
  EXPECT_GT(seen.captures[CaptureRule::Linnaean], 0);
}

TEST(Oracle, AgreesOnRings) {
  Coverage seen = compare_games(60, [](Random& random) {
    RuleSet rules = random_house_rules(random);
    rules.encirclement = true;
    // A ring that is closed already ends the game unless the attackers open it.
    do {
      rules = with_random_start(rules, random);
    } while (!OracleBoard(rules).has_ring());
    return rules;
  });
  EXPECT_GT(seen.endings[Reason::Encircled], 0);
}

TEST(Oracle, AgreesOnMercenariesWhoRepeatByChangingSides) {
  Coverage seen = compare_games(cases(200), [](Random& random) {
    RuleSet rules = classic_rules();
    rules.set_start(must(parse_position("/1mMm1/m3M/1M1m1/K3m/1mM2/")));
    rules.repetition = {RepetitionRule::Vary, 2};
    rules.berserk = random.chance(0.5) ? Berserk::MayCapture : Berserk::Off;
    rules.shieldwall = Shieldwall::BetweenPieces;
    rules.shieldwall_needs_flank = false;
    rules.speed_limit[Piece::King] = 1;
    return rules;
  });
  if (kRunsInFull) {
    EXPECT_GT(seen.barred_captures, 0);
  }
}

TEST(Oracle, AgreesOnKingsWhoCannotEscape) {
  Coverage seen = compare_games(cases(300), random_shut_in_rules);
  if (!kRunsInFull) return;
  EXPECT_GT(seen.endings[Reason::NoEscape], 30);
  EXPECT_GT(seen.barred_moves, 0);
}

TEST(Oracle, AgreesOnEveryPreset) {
  for (const Variant& preset : presets()) {
    Coverage seen = compare_games(cases(preset.rules.size() > 11 ? 6 : 25), [&](Random& random) {
      return random.chance(0.2) ? preset.rules : with_random_start(preset.rules, random);
    });
    if (!kRunsInFull) continue;
    EXPECT_GT(seen.captures[CaptureRule::Sandwich], 0) << preset.title;
    EXPECT_EQ(seen.run_steps > 0, preset.rules.berserk != Berserk::Off) << preset.title;
  }
}

}  // namespace
}  // namespace tafl::test
