#include "cli/bot/bot.hpp"

#include <fmt/core.h>

#include <thread>

#include "engine/protocols/words.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"

namespace tafl::cli {

namespace {

using namespace std::chrono_literals;

constexpr Millis kLivePause = 200ms;
constexpr Millis kIdlePause = 1s;
constexpr Millis kTroublePause = 3s;
/// How long it stays at a finished game, for a rematch.
constexpr Millis kLingering = 3min;
constexpr int kMostFaults = 3;
constexpr std::size_t kMostGames = 300;  // Unfinished, live or not.
constexpr int kMostGamesWithOne = 4;
constexpr std::size_t kSummariesAtOnce = 200;

Side side_named(const Json& name) {
  return name == side_name(Side::Attackers) ? Side::Attackers : Side::Defenders;
}

Game replayed(const Json& state) {
  Game game =
      value_or_fail(parse_rules_string(state.at("rules").get<std::string>()).and_then(Game::start));
  const auto line = state.at("line").get<std::string>();
  for (WordReader words(line); !words.at_end();) {
    if (!game.play(value_or_fail(parse_move(words.next()))))
      throw Failure("the server's rules are not this program's");
  }
  return game;
}

GameClock clock_of(const Json& state) {
  GameClock clock;
  const Json& given = state.at("clock");
  if (given.is_null()) return clock;
  using std::chrono::seconds;
  const TimeControl control{
      seconds(given.value("seconds", 0) + given.value("seconds_per_move", 0)) +
          std::chrono::days(given.value("days_per_move", 0)),
      seconds(given.value("increment", 0)), !given.contains("seconds")};
  for (const Side side : kSides)
    clock.faces[index_of(side)] = {control, Millis(state.at(side_name(side)).at("ms"))};
  return clock;
}

/// It learns of a move up to a second late, so on a faster clock anyone could win its rating.
bool is_fair_clock(const Json& clock) {
  constexpr int kLeastSeconds = 180;
  constexpr int kLeastSecondsForMove = 2;
  return clock.is_null() || clock.contains("days_per_move") ||
         clock.value("seconds", 0) >= kLeastSeconds ||
         (clock.value("seconds", 0) >= kLeastSeconds / 3 &&
          clock.value("increment", 0) >= kLeastSecondsForMove) ||
         clock.value("seconds_per_move", 0) > kLeastSecondsForMove;
}

/// The milliseconds that the side to move has.
std::int64_t time_to_move(const Json& summary) {
  const Json& left = summary.at("absent_in_ms").is_null()
                         ? summary.at(summary.at("turn").get<std::string>()).at("ms")
                         : summary.at("absent_in_ms");
  return left.is_null() ? std::numeric_limits<std::int64_t>::max() : left.get<std::int64_t>();
}

}  // namespace

void Bot::play() {
  server_.sign_in();
  const Json account = server_.get("me");
  if (account.at("bot") != true) {
    try_to("sessions/current/end");
    throw Failure("that account is a person's, and a bot needs one of its own");
  }
  withdraw_offers();
  run_.print(fmt::format("Playing as {} (Ctrl-C stops it)",
                         printable(account.at("name").get<std::string>())));

  for (bool is_in_trouble = false, is_signed_in = true; !run_.is_cancelled();) {
    Millis pause = kTroublePause;
    try {
      if (!is_signed_in) server_.sign_in();
      is_signed_in = true;
      pause = take_round();
      is_in_trouble = false;
    } catch (const ServerRefusal& refusal) {
      if (refusal.is(server::Status::Unauthorized))
        is_signed_in = false;
      else if (!refusal.is_passing())
        throw;
      if (!std::exchange(is_in_trouble, true))
        fmt::print(stderr, "tafl: {}; trying again\n", refusal.what());
    }
    for (; pause > 0ms && !run_.is_cancelled(); pause -= kLivePause)
      std::this_thread::sleep_for(kLivePause);
  }
  withdraw_offers();
  try_to("sessions/current/end");
}

void Bot::try_to(const std::string& path, const Json& body) {
  try {
    server_.post(path, body);
  } catch (const ServerRefusal& refusal) {
    if (refusal.is_passing() || refusal.is(server::Status::Unauthorized)) throw;
  }
}

void Bot::withdraw_offers() {
  const Json account = server_.get("me");
  for (const Json& seek : account.at("seeks")) {
    if (seek.at("to").is_null()) try_to("seeks/" + seek.at("id").get<std::string>() + "/withdraw");
  }
}

Millis Bot::take_round() {
  const Json account = server_.get("me");
  if (account.at("banned") == true) throw Failure("a moderator has banned this bot");
  const Json& games = account.at("games");
  const auto live_games = static_cast<int>(
      std::ranges::count_if(games, [](const Json& game) { return game.at("live") == true; }));
  note_games(account);
  const bool has_moved = tend_games(live_games < plan_.most_live_games);
  tend_lobby(account, live_games);
  return has_moved ? 0ms : live_games > 0 ? kLivePause : kIdlePause;
}

int Bot::games_against(const std::string& name) const {
  return static_cast<int>(std::ranges::count_if(tables_, [&](const auto& one) {
    return !one.second.is_over && one.second.opponent == name;
  }));
}

bool Bot::can_play(const Json& challenge) const {
  if (challenge.at("rated") == true && !(plan_.plays_rated && is_fair_clock(challenge.at("clock"))))
    return false;
  if (games_against(challenge.at("player").at("name")) >= kMostGamesWithOne) return false;
  return plan_.plays_any_rules || std::ranges::any_of(plan_.offers, [&](const Json& offer) {
           return offer.at("rules") == challenge.at("rules");
         });
}

void Bot::tend_lobby(const Json& account, int live_games) {
  const Json& seeks = account.at("seeks");
  const auto has_room = [&] {
    return live_games < plan_.most_live_games && account.at("games").size() < kMostGames;
  };
  for (const auto& [id, seek] : seeks.items()) {
    const bool is_challenge = seek.at("to") == account.at("name");
    if (is_challenge && has_room() && can_play(seek)) {
      try_to("seeks/" + id + "/accept");
      tables_[id] = {.opponent = seek.at("player").at("name"), .last_open = Clock::now()};
      ++live_games;
    }
    // A challenge that is still there by now is declined. So is an offer whose id was lost.
    if (!has_room() || std::ranges::count(offer_ids_, id) == 0) try_to("seeks/" + id + "/withdraw");
  }
  for (std::size_t i = 0; i < offer_ids_.size() && has_room(); ++i) {
    if (!seeks.contains(offer_ids_[i]))
      offer_ids_[i] = server_.post("seeks", plan_.offers[i]).at("id");
  }
}

void Bot::note_games(const Json& account) {
  for (const auto& [id, game] : account.at("games").items()) {
    Table& table = tables_[id];
    table.side = side_named(game.at("side"));
    table.is_live = game.at("live");
    table.last_open = Clock::now();
  }
  std::erase_if(tables_,
                [](const auto& one) { return Clock::now() - one.second.last_open > kLingering; });
}

Json Bot::summaries() {
  Json all = Json::array();
  for (auto table = tables_.begin(); table != tables_.end();) {
    Json ids = Json::array();
    for (; table != tables_.end() && ids.size() < kSummariesAtOnce; ++table)
      ids.push_back(table->first);
    const Json games = server_.post("summaries", {{"ids", ids}}).at("games");
    all.insert(all.end(), games.begin(), games.end());
  }
  return all;
}

bool Bot::tend_games(bool has_room) {
  const Json games = summaries();
  const Json* most_urgent = nullptr;
  for (const Json& game : games) {
    Table& table = tables_.at(game.at("id"));
    table.opponent = game.at(side_name(opponent(table.side))).at("name");
    if (!game.at("offer").is_null() && side_named(game["offer"].at("by")) != table.side)
      answer_offer(game, table, has_room);
    if (game.at("stage") != "playing") {
      table.mind.reset();
      if (std::exchange(table.is_over, true)) continue;
      const Json& winner = game.at("winner");
      run_.print(printable(fmt::format("{} against {}: {}", game.at("id").get<std::string>(),
                                       table.opponent,
                                       winner.is_null()                   ? "aborted"
                                       : winner == "draw"                 ? "drawn"
                                       : side_named(winner) == table.side ? "won"
                                                                          : "lost")));
    } else if (side_named(game.at("turn")) == table.side &&
               (!most_urgent || time_to_move(game) < time_to_move(*most_urgent))) {
      most_urgent = &game;
    }
  }
  if (most_urgent) move_in(most_urgent->at("id"), tables_.at(most_urgent->at("id")));
  return most_urgent != nullptr;
}

void Bot::answer_offer(const Json& summary, Table& table, bool has_room) {
  const std::string path = "games/" + summary.at("id").get<std::string>();
  const Json& kind = summary.at("offer").at("kind");
  bool is_welcome = kind == "takeback" || (kind == "rematch" && has_room &&
                                           games_against(table.opponent) < kMostGamesWithOne);
  if (kind == "draw" && plan_.weighs_draws) {
    const Game game = replayed(server_.get(path));
    is_welcome = !game.is_over() && make_mind_(game, table.side)->accepts_draw(game);
  }
  const Json& version = summary.at("version");
  if (is_welcome) try_to(path + "/accept", {{"kind", kind}, {"version", version}});
  // An offer that has been accepted has another version by now.
  try_to(path + "/decline", {{"version", version}});
}

void Bot::move_in(const std::string& id, Table& table) {
  const Json state = server_.get("games/" + id);
  if (state.at("stage") != "playing" || side_named(state.at("turn")) != table.side) return;
  std::string move;
  try {
    const Game game = replayed(state);
    if (!table.mind) table.mind = make_mind_(game, table.side);
    move = move_text(table.mind->choose(game, clock_of(state)));
    // An engine's process is not kept for days.
    if (!table.is_live) table.mind.reset();
  } catch (const std::runtime_error& fault) {
    if (run_.is_cancelled()) return;
    fmt::print(stderr, "tafl: the engine has failed in game {}: {}\n", printable(id), fault.what());
    table.mind.reset();
    if (++table.faults >= kMostFaults) try_to("games/" + id + "/resign");
    return;
  }
  if (!run_.is_cancelled())
    try_to("games/" + id + "/moves",
           {{"move", move}, {"ply", state.at("ply")}, {"takebacks", state.at("takebacks")}});
}

}  // namespace tafl::cli
