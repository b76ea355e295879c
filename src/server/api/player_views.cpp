#include "server/api/player_views.hpp"

#include "server/api/game_views.hpp"
#include "server/api/terms.hpp"
#include "server/players/days_off.hpp"
#include "store/queries.hpp"

namespace tafl::server {

namespace {

constexpr int kMostOffersShown = 500;
constexpr int kMostPlayersShown = 100;
constexpr int kMostGamesShown = 30;

Json seeks_json(World& world, const std::vector<SeekRow>& seeks) {
  Json all = Json::object();
  for (const SeekRow& seek : seeks) {
    all[seek.id] = {{"id", seek.id},
                    {"created", seek.created},
                    {"player", player_card(world, seek.player, seek.preset)},
                    {"to", text_or_null(world.players.name_of(seek.opponent))},
                    {"rules", seek.terms.rules},
                    {"preset", text_or_null(seek.preset)},
                    {"clock", time_control_json(seek.terms.time)},
                    {"side", seek.side ? side_name(*seek.side) : "random"},
                    {"match", seek.is_match},
                    {"tie_break", seek.terms.tie_break},
                    {"rated", seek.is_rated},
                    {"min_rating", seek.least_rating},
                    {"max_rating", seek.most_rating}};
  }
  return all;
}

/// Nothing in it changes with a move, so that the lobby's watchers do not hear of each.
Json game_to_watch(World& world, const GameRow& game) {
  Json json{{"id", game.id},
            {"created", game.created},
            {"rules", game.terms.rules},
            {"clock", time_control_json(game.terms.time)},
            {"rated", !game.rated_in.empty()}};
  for (const Side side : kSides)
    json[side_name(side)] = player_card(world, game.seat(side).player, game.rated_in);
  return json;
}

}  // namespace

Json player_card(World& world, const std::string& player, const std::string& preset) {
  const PlayerRow* const row = world.players.find(player);
  Json json;
  json["name"] = row ? row->name : "";
  json["bot"] = row && row->is_bot;
  json["rating"] = nullptr;
  json["provisional"] = false;
  if (row && !preset.empty()) {
    const Rating rating = world.ratings.of(player, preset);
    json["rating"] = whole_points(rating.points);
    json["provisional"] = rating.deviation > kProvisionalAbove;
  }
  return json;
}

Json rating_json(World& world, const RatingRow& row) {
  const Rating rating = world.ratings.today(row);
  Json json{{"rating", whole_points(rating.points)},
            {"deviation", whole_points(rating.deviation)},
            {"provisional", rating.deviation > kProvisionalAbove},
            {"games", row.games}};
  for (const Side side : kSides) {
    const auto& [wins, draws, losses] = row.tallies[index_of(side)];
    json[side_name(side)] = {{"wins", wins}, {"draws", draws}, {"losses", losses}};
  }
  return json;
}

Json profile_json(World& world, const PlayerRow& player, Millis now) {
  Json ratings = Json::object();
  for (const RatingRow& row : world.store.rows<RatingRow>(player.id))
    ratings[row.preset] = rating_json(world, row);
  return {{"name", player.name},
          {"created", player.created},
          {"bot", player.is_bot},
          {"banned", player.is_banned},
          {"moderator", world.players.is_moderator(player.id)},
          {"online", world.presence.is_online(player.id)},
          {"away_ms", std::max(player.away_until - now, Millis::zero()).count()},
          {"ratings", std::move(ratings)}};
}

Json account_state(World& world, const PlayerRow& player, Millis now) {
  Json json = profile_json(world, player, now);
  json["chat"] = !player.has_chat_off;
  json["days_off_left"] = days_off_left(player, world.settings.calendar());
  json["push_key"] = world.pusher.public_key();
  json["seeks"] = seeks_json(world, world.store.all(store::kSeeksByOrTo, {player.id}));
  Json& games = json["games"] = Json::object();
  for (const auto& [row, side] :
       games_of(world.store, world.store.all(store::kOpenSeatsOf, {player.id})))
    games[row.id] = {
        {"side", side}, {"live", is_live(row.terms.time)}, {"awaits", awaits(row, side)}};
  Json& rematches = json["rematches"] = Json::array();
  for (const store::SeatRow& seat : world.store.all(store::kRematchSeatsOf, {player.id}))
    rematches.push_back(seat.game);
  Json& blocked = json["blocked"] = Json::array();
  for (const auto& block : world.store.rows<store::BlockRow>(player.id))
    blocked.push_back(world.players.name_of(block.blocked));
  return json;
}

Json sessions_json(World& world, const Caller& caller) {
  Json all = Json::array();
  for (const SessionRow& session : world.sessions.of(caller.account)) {
    const auto subscription = world.store.row<store::SubscriptionRow>(session.id);
    all.push_back({{"id", session.id},
                   {"current", session.id == caller.session},
                   {"created", session.created},
                   {"last_used", session.last_used},
                   {"agent", session.agent},
                   {"push", subscription.has_value()}});
  }
  return all;
}

Json lobby_state(World& world) {
  Json json{
      {"seeks", seeks_json(world, world.store.all(store::kOpenSeeks, {kMostOffersShown}))},
      {"online_count", world.presence.count()},
      {"registration", kRegistrationNames[static_cast<std::size_t>(world.settings.registration)]}};
  Json& online = json["online"] = Json::object();
  for (const std::string& player : world.presence.latest_arrivals(kMostPlayersShown))
    online[player] = player_card(world, player);
  Json& games = json["games"] = Json::object();
  for (const std::string& id : world.store.all(store::kGamesToWatch, {kMostGamesShown})) {
    if (const auto game = world.store.sound_game(id)) games[id] = game_to_watch(world, *game);
  }
  return json;
}

GamesPage games_page(World& world, const std::string& player, bool listed_only,
                     const std::string& before, int size) {
  std::vector<store::SeatRow> seats;
  if (before.empty()) seats = world.store.all(store::kOpenSeatsOf, {player});
  std::erase_if(seats, [&](const store::SeatRow& seat) { return listed_only && !seat.is_listed; });
  const auto past =
      world.store.all(store::kPastSeatsOf, {player, int{listed_only}, before, size + 1});
  const bool has_more = std::ssize(past) > size;
  seats.insert(seats.end(), past.begin(), past.end() - int{has_more});
  return {games_of(world.store, seats), has_more ? seats.back().game : ""};
}

Json page_json(World& world, const GamesPage& page, Millis now) {
  Json games = Json::array();
  for (const auto& [row, side] : page.games)
    games.emplace_back(game_summary(world, row, now))["side"] = side;
  return {{"games", std::move(games)}, {"more", text_or_null(page.more)}};
}

}  // namespace tafl::server
