#include "server/lobby/lobby.hpp"

#include "server/http/responses.hpp"
#include "server/players/seats.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMostOffers = 50;       // Of one player.
constexpr int kMostChallenges = 100;  // To one player.
constexpr int kMostChallengesFromOne = 10;
constexpr std::int64_t kOfferLife = 14 * kSecondsInDay;

}  // namespace

void Lobby::offer(SeekRow seek) {
  store::Store& store = world_.store;
  if (store.row<SeekRow>(seek.id) || store.game(seek.id)) return;
  if (std::ranges::count(store.all(store::kSeeksByOrTo, {seek.player}), seek.player,
                         &SeekRow::player) >= kMostOffers)
    conflict(words::lobby::too_many_offers(kMostOffers));
  require_room_for_game(store, seek.player);
  if (!seek.opponent.empty()) {
    if (seek.opponent == seek.player) conflict(words::lobby::own_offer());
    if (world_.players.get(seek.opponent).is_banned ||
        world_.players.are_estranged(seek.player, seek.opponent))
      forbidden(words::lobby::not_with_you());
    std::vector<SeekRow> waiting = store.all(store::kSeeksByOrTo, {seek.opponent});
    std::erase_if(waiting, [&](const SeekRow& one) { return one.opponent != seek.opponent; });
    if (waiting.size() >= kMostChallenges ||
        std::ranges::count(waiting, seek.player, &SeekRow::player) >= kMostChallengesFromOne)
      conflict(words::lobby::too_many_challenges(
          {.most = kMostChallenges, .own = kMostChallengesFromOne}));
    world_.changes.alerts.push_back({seek.opponent, "challenge", seek.id,
                                     world_.players.name_of(seek.player),
                                     is_live(seek.terms.time)});
  }
  seek.created = world_.settings.calendar();
  store.save(seek);
  announce(seek);
}

void Lobby::require_may_accept(const SeekRow& seek, const std::string& player) {
  if (seek.player == player) conflict(words::lobby::own_offer());
  if (!seek.opponent.empty() && seek.opponent != player) forbidden(words::lobby::not_yours());
  if (world_.players.are_estranged(seek.player, player)) forbidden(words::lobby::not_with_you());
  const int rating = whole_points(world_.ratings.of(player, seek.preset).points);
  if (rating < seek.least_rating.value_or(rating) || rating > seek.most_rating.value_or(rating))
    forbidden(words::lobby::out_of_range(std::to_string(rating)));
  for (const std::string& either : {player, seek.player})
    require_room_for_game(world_.store, either);
}

void Lobby::accept(const std::string& id, const Caller& caller,
                   const std::function<void()>& count_game, Millis now) {
  const std::optional<SeekRow> seek = world_.store.row<SeekRow>(id);
  if (!seek) {
    const std::optional<GameRow> game = world_.store.game(id);
    if (!game || !game->is_listed) throw Rejection(Status::NotFound, words::lobby::gone());
    if (!seat_of(*game, caller)) conflict(words::lobby::taken());
    return;
  }
  require_may_accept(*seek, caller.player());
  count_game();

  GameRow row{.id = id,
              .terms = seek->terms,
              .leg = seek->is_match ? Leg::First : Leg::Single,
              .is_listed = true,
              .rated_in = seek->is_rated ? seek->preset : ""};
  const Side side = seek->side.value_or(toss_coin() ? Side::Attackers : Side::Defenders);
  row.seat(side) = {.token_hash = store::kNoToken, .player = seek->player};
  row.seat(opponent(side)) = {.token_hash = store::kNoToken, .player = caller.player()};
  world_.rooms.create(std::move(row), now);
  erase(*seek);
}

void Lobby::withdraw(const std::string& id, const std::string& player) {
  const std::optional<SeekRow> seek = world_.store.row<SeekRow>(id);
  if (!seek) {
    const std::optional<GameRow> game = world_.store.game(id);
    if (game && game->is_listed) conflict(words::lobby::taken());
    return;
  }
  if (seek->player != player && seek->opponent != player) forbidden(words::lobby::not_yours());
  erase(*seek);
}

void Lobby::withdraw_all(const std::string& player, const std::string& other) {
  for (const SeekRow& seek : world_.store.all(store::kSeeksByOrTo, {player})) {
    if (other.empty() || seek.player == other || seek.opponent == other) erase(seek);
  }
}

void Lobby::drop_lapsed() {
  const std::int64_t oldest = world_.settings.calendar() - kOfferLife;
  for (const SeekRow& seek :
       world_.store.all(store::kOldOrLiveSeeks, {oldest, kShortestSlowClock.count()})) {
    if (seek.created < oldest || !world_.presence.is_online(seek.player)) erase(seek);
  }
}

void Lobby::erase(const SeekRow& seek) {
  world_.store.erase(seek);
  announce(seek);
}

void Lobby::announce(const SeekRow& seek) {
  world_.changes.touch_player(seek.player);
  world_.changes.touch_player(seek.opponent);
  if (seek.opponent.empty()) world_.changes.touch_lobby();
}

}  // namespace tafl::server
