#include "stock.hpp"

#include <fmt/format.h>

#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/random.hpp"
#include "server/players/passwords.hpp"
#include "server/secrets.hpp"
#include "store/store.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::bench {
namespace {

using namespace std::chrono_literals;
using Script = std::vector<std::string>;

constexpr int kScripts = 50;

/// Random games that are not over after so many plies.
std::vector<Script> make_scripts(const RuleSet& rules, int plies) {
  Random random(1);
  std::vector<Script> scripts;
  while (scripts.size() < kScripts) {
    Game game = test::must(Game::start(rules));
    Script script;
    while (game.ply() < plies && !game.is_over()) {
      const MoveList moves = game.legal_moves();
      const Move move = moves[random.below(moves.size())];
      if (game.play(move)) script.push_back(move_text(move));
    }
    if (!game.is_over()) scripts.push_back(std::move(script));
  }
  return scripts;
}

/// Returns their ratings, which are not saved yet.
std::vector<store::RatingRow> add_players(store::Store& store, int count, Random& random) {
  const std::string hash = server::hash_password(Stock::kPassword);
  const std::int64_t today = std::time(nullptr);
  std::vector<store::RatingRow> ratings;
  for (int number = 0; number < count; ++number) {
    const std::string id = server::new_id();
    const std::string name = Stock::name_of(number);
    store.save(store::PlayerRow{.id = id, .name = name, .name_key = name, .password_hash = hash});
    store.save(store::SessionRow{server::new_id(), server::hash_of(Stock::token_of(number)), id,
                                 today, today});
    ratings.push_back(
        {id, Stock::kPreset, 1000.0 + random.below(1000), 60.0 + random.below(80), 0.06, today});
  }
  return ratings;
}

void add_game(store::Store& store, store::GameRow& row,
              const std::array<store::RatingRow*, 2>& players, bool is_live) {
  row.id = server::new_id();
  ++row.created;
  row.outcome = is_live ? Outcome{} : Outcome{Winner::Draw, Reason::Agreement};
  row.deadline = is_live ? std::optional<Millis>(20min) : std::nullopt;
  for (const Side side : kSides) {
    store::RatingRow& own = *players[index_of(side)];
    row.seat(side) = {store::kNoToken, "", 20min, own.player};
    store.save(store::SeatRow{row.id, side, own.player, row.created, is_live, true, true});
    if (is_live) continue;
    store.save(store::RatingChangeRow{row.id, side, own.player,
                                      players[index_of(opponent(side))]->player, own.preset,
                                      ++own.games, row.created, 1500, 1500});
  }
  store.save(row);
}

}  // namespace

Stock::Stock(const std::string& folder, int live_games, int past_games, int further_plies) {
  constexpr int kGamesInCommit = 50'000;
  const RuleSet rules = test::must(resolve_rules(kPreset));
  scripts = make_scripts(rules, kOpeningPlies + further_plies);
  store::Store store(folder);
  Random random(1);
  std::vector<store::RatingRow> players = add_players(store, 2 * live_games + kVisitors, random);
  store::GameRow row{.terms = {rules_string(rules), {30min, 5s}},
                     .ply = kOpeningPlies,
                     .is_listed = true,
                     .rated_in = kPreset};
  for (int ply = 0; ply < kOpeningPlies; ++ply) row.clocks += ply == 0 ? "1200000" : " 1200000";
  for (int number = 0; number < past_games + live_games; ++number) {
    const bool is_live = number >= past_games;
    const std::size_t first = is_live            ? 2 * live.size()
                              : number % 10 == 0 ? 0
                                                 : random.below(players.size());
    const std::size_t second =
        (first + 1 + (is_live ? 0 : random.below(players.size() - 1))) % players.size();
    const Script& script = scripts[live.size() % scripts.size()];
    row.line = fmt::to_string(fmt::join(script.begin(), script.begin() + kOpeningPlies, " "));
    add_game(store, row, {&players[first], &players[second]}, is_live);
    if (is_live) live.push_back(row.id);
    if (number % kGamesInCommit == 0) store.commit({});
  }
  for (const store::RatingRow& rating : players) store.save(rating);
  store.commit({});
}

}  // namespace tafl::bench
