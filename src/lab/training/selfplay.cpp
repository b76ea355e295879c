#include "lab/training/selfplay.hpp"

#include "lab/training/mixture.hpp"
#include "lab/training/sieges.hpp"
#include "rules/switches.hpp"
#include "search/varied_opening.hpp"

namespace tafl {
namespace {

constexpr int kShortestOpening = 2;
constexpr int kLongestOpening = 8;
/// The share of games that start with men missing, and the largest share of an army that may be.
constexpr double kOddsChance = 0.3;
constexpr double kLargestOdds = 0.3;
constexpr double kSiegeChance = 0.25;
/// The share of openings that are played on until they are about level, how level, and how.
constexpr double kLevellingChance = 0.85;
constexpr Score kWidestAim = 250;
constexpr int kMostLevellingPlies = 40;
constexpr int kLevellingDepth = 2;
/// A stray move now and then shows the net the positions that follow a mistake.
constexpr double kStrayMoveChance = 0.01;
constexpr int kHardNodesPerSoft = 4;

RuleSet with_random_variations(const RuleSet& rules, double chance, Random& random) {
  std::vector<Switch> with;
  for (const SwitchInfo& entry : switches()) {
    // Open corners need edge escape, which comes just before them.
    const bool follows_edge_escape = !with.empty() && with.back() == Switch::EdgeEscape;
    const double own_chance = entry.id != Switch::OpenCorners ? chance
                              : follows_edge_escape           ? 0.5
                                                              : 0;
    if (entry.variation != 0 && random.chance(own_chance)) with.push_back(entry.id);
  }
  if (std::ranges::count(with, Switch::RepetitionDraw) > 0)
    std::erase(with, Switch::RepetitionVary);
  return apply_switches(rules, with).value_or(rules);
}

void remove_some_men(Setup& setup, Random& random) {
  const Piece victim = random.chance(0.5) ? Piece::Attacker : Piece::Defender;
  const double share = random.fraction() * kLargestOdds;
  for (const Square square : SquareSet::whole_board(setup.size).squares()) {
    if (setup.pieces[square] == victim && random.chance(share)) setup.pieces[square] = Piece::None;
  }
}

/// Where one side nearly always wins, the other learns nothing. So after a few random moves the
/// side that is ahead goes on playing at random, and the other in earnest, until the lead is gone.
Setup draw_start(RuleSet rules, Random& random, Searcher& searcher) {
  const Setup usual = rules.start;
  if (random.chance(kOddsChance)) remove_some_men(rules.start, random);
  if (random.chance(kSiegeChance)) begin_a_siege(rules, random);
  Result<Game> altered = Game::start(rules);
  if (!altered) return usual;
  Game& game = *altered;
  play_random_moves(game, kShortestOpening + random.below(kLongestOpening - kShortestOpening + 1),
                    random);

  const Score aim = random.below(2 * kWidestAim + 1) - kWidestAim;
  std::optional<Side> leader;
  for (int step = random.chance(kLevellingChance) ? 0 : kMostLevellingPlies;
       step < kMostLevellingPlies && !game.is_over(); ++step) {
    const SearchReport report = searcher.search(game, {.depth = kLevellingDepth});
    const Side ahead = report.score() > (game.turn() == Side::Defenders ? aim : -aim)
                           ? game.turn()
                           : opponent(game.turn());
    if (leader.value_or(ahead) != ahead) break;
    leader = ahead;
    if (game.turn() == ahead) {
      play_random_moves(game, 1, random);
    } else {
      game.play(report.best_move());
    }
  }
  // Under some rules, play reaches positions that no game may start from.
  rules.start = game.position().setup();
  const Result<Game> restarted = Game::start(rules);
  return restarted && !restarted->is_over() && !game.position().in_run() ? rules.start : usual;
}

}  // namespace

TrainingGame play_training_game(const SelfplaySettings& settings, std::int64_t number,
                                Searcher& searcher) {
  Random random = Random::for_part(settings.seed, number);
  searcher.forget();
  TrainingGame record{.rules = settings.rules ? *settings.rules : draw_from_mixture(random)};
  if (settings.variation_chance > 0)
    record.rules = with_random_variations(record.rules, settings.variation_chance, random);
  if (record.rules.move_limit == kNoMoveLimit) record.rules.move_limit = kUnattendedMoveLimit;
  record.rules.start = draw_start(record.rules, random, searcher);

  Game game = Game::start(record.rules).value();
  const SearchLimits limits{.nodes = settings.nodes * kHardNodesPerSoft,
                            .soft_nodes = settings.nodes * 2 / 3 + 1};
  while (!game.is_over()) {
    const SearchReport report = searcher.search(game, limits);
    const int ply = game.ply();
    if (is_estimate(report.score()) && random.chance(kStrayMoveChance))
      play_random_moves(game, 1, random);
    if (game.ply() == ply) game.play(report.best_move());
    record.steps.push_back({game.moves().back().move, static_cast<std::int16_t>(report.score())});
  }
  record.winner = game.outcome().winner;
  return record;
}

}  // namespace tafl
