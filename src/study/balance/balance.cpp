#include "study/balance/balance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/rules_key.hpp"
#include "search/player.hpp"
#include "search/varied_opening.hpp"
#include "study/balance/beginner.hpp"
#include "study/lines.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr int kBalanceOpeningPlies = 2;
/// Two games with the same opening would be one game counted twice. A slight whim of its own, 2% of
/// a logit, soon sets each apart.
constexpr Score kBalanceMisjudgement = 8;

/// Each move has misjudgements of its own: two players who always erred alike would go round in
/// circles, as people do not.
Game game_between_levels(Game game, const Strength& strength, Random& random, Searcher& searcher) {
  while (!game.is_over() && !searcher.is_cancelled()) {
    const int level = strength.level_of(game.turn());
    game.play(level == kBeginner
                  ? beginner_move(game, random)
                  : searcher.search(game, level_limits(level, random.next())).best_move());
  }
  return game;
}

Message players_message(const Strength& strength) {
  if (!strength.levels) return words::balance::at_nodes(strength.nodes);
  const auto [attackers, defenders] = *strength.levels;
  if (attackers == defenders) return words::balance::at_level(attackers);
  return words::balance::at_levels({.attackers = attackers, .defenders = defenders});
}

}  // namespace

Result<void> BalanceRow::add(std::span<const GameRange> games, const BalanceTally& results) {
  std::vector<GameRange> all = played;
  all.insert(all.end(), games.begin(), games.end());
  std::ranges::sort(all);
  std::vector<GameRange> joined;
  for (const GameRange range : all) {
    if (!joined.empty() && range.first < joined.back().end)
      return fail(words::balance::counted_twice({.game = range.first, .label = excerpt(label)}));
    if (!joined.empty() && range.first == joined.back().end) {
      joined.back().end = range.end;
    } else {
      joined.push_back(range);
    }
  }
  played = std::move(joined);
  tally.add(results);
  return {};
}

Result<BalanceRow> balance_row(const NamedRules& named, Strength strength, std::uint64_t seed,
                               const NetLibrary& nets) {
  if (const Result<Game> game = playable_game(named.rules); !game)
    return tl::unexpected(game.error());
  const auto rules = unattended_game(named.rules).shared_rules();
  return BalanceRow{
      named.label, rules, strength, seed, {TAFL_VERSION, nets.evaluator_name(*rules)}};
}

Message verdict_message(const BalanceRow& row) {
  return words::balance::verdict(
      {.players = players_message(row.strength), .verdict = fairness_name(row.tally.fairness())});
}

Game play_balance_game(const BalanceRow& row, std::int64_t number, Searcher& searcher) {
  Random random = Random::for_part(row.seed, number);
  searcher.forget();
  const Game start(row.rules);
  if (row.strength.levels) return game_between_levels(start, row.strength, random, searcher);
  const SearchLimits limits{
      .nodes = row.strength.nodes,
      .handicap = {.misjudgement = kBalanceMisjudgement, .seed = random.next()}};
  Game game = sound_opening(start, kBalanceOpeningPlies, limits, random, searcher);
  while (!game.is_over() && !searcher.is_cancelled())
    game.play(searcher.search(game, limits).best_move());
  return game;
}

Result<std::vector<BalanceRow>> merged(std::span<const BalanceRow> parts) {
  std::vector<BalanceRow> rows;
  for (const BalanceRow& part : parts) {
    const auto same = std::ranges::find_if(rows, [&](const BalanceRow& row) {
      return row.strength == part.strength && row.seed == part.seed &&
             RulesKey(row.rules->set()) == RulesKey(part.rules->set());
    });
    if (same == rows.end()) {
      rows.push_back(part);
    } else if (same->measurer != part.measurer) {
      return fail(words::balance::other_measurer({.label = excerpt(part.label),
                                                  .one = excerpt(same->measurer.text()),
                                                  .other = excerpt(part.measurer.text())}));
    } else if (const auto added = same->add(part.played, part.tally); !added) {
      return tl::unexpected(added.error());
    }
  }
  return rows;
}

}  // namespace tafl
