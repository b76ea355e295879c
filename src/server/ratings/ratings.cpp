#include "server/ratings/ratings.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "store/queries.hpp"

namespace tafl::server {

namespace {

/// A rating grows as much less certain in this time without a game as it would in a rating period.
constexpr double kIdlePeriodSeconds = 7 * kSecondsInDay;
/// Two players' further games teach the advantage nothing, so that no pair can set it for all.
constexpr int kMostTellingMeetings = 20;

using store::RatingChangeRow;

Rating rating_at(const RatingRow& row, std::int64_t time) {
  const auto idle = static_cast<double>(std::max<std::int64_t>(time - row.updated, 0));
  return after_idleness({row.rating, row.deviation, row.volatility}, idle / kIdlePeriodSeconds);
}

void set_rating(RatingRow& row, const Rating& rating, std::int64_t time) {
  row.rating = rating.points;
  row.deviation = rating.deviation;
  row.volatility = rating.volatility;
  row.updated = time;
}

int& tally_of(RatingRow& row, const RatingChangeRow& change) {
  store::Tally& tally = row.tallies[index_of(change.side)];
  return change.score == 1 ? tally.wins : change.score == 0 ? tally.losses : tally.draws;
}

void set_opponent(RatingChangeRow& change, const Rating& other) {
  change.opponent_points = other.points;
  change.opponent_deviation = other.deviation;
}

}  // namespace

std::string rating_key(const std::string& tournament, int pairing, int leg) {
  return fmt::format("{}/{}/{}", tournament, pairing, leg);
}

std::string rating_key(const GameRow& game) {
  if (game.tournament.empty()) return game.id;
  return rating_key(game.tournament, game.pairing, leg_index(game.leg));
}

int whole_points(double points) {
  return static_cast<int>(std::lround(points));
}

Ratings::Ratings(store::Store& store, GameEvents& events, const Calendar& calendar)
    : store_(store), calendar_(calendar) {
  events.ended.listen([this](const GameEnd& end) {
    const Room& room = end.room;
    if (!room.row().rated_in.empty() && room.row().tournament.empty()) rate_lobby_game(room.row());
  });
}

RatingRow& Ratings::row_of(const std::string& player, const std::string& preset) {
  const std::string key = player + ' ' + preset;
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  const Rating first;
  const RatingRow row =
      store_.one(store::kRatingOf, {player, preset})
          .value_or(RatingRow{player, preset, first.points, first.deviation, first.volatility});
  return known_[key] = row;
}

Rating Ratings::today(const RatingRow& row) const {
  return rating_at(row, calendar_());
}

store::AdvantageRow Ratings::advantage_in(const std::string& preset) {
  const Advantage unknown;
  return store_.row<store::AdvantageRow>(preset).value_or(
      store::AdvantageRow{preset, unknown.points, unknown.deviation});
}

void Ratings::rate_lobby_game(const GameRow& game) {
  const std::string& attacker = game.seat(Side::Attackers).player;
  const std::string& defender = game.seat(Side::Defenders).player;
  const std::string& preset = game.rated_in;
  const bool is_telling =
      store_.count(store::kMeetings, {attacker, preset, defender, kMostTellingMeetings}) <
      kMostTellingMeetings;
  const Advantage after = rate({game.id, preset, {attacker, defender}}, game.outcome.winner);
  if (is_telling)
    store_.save(
        store::AdvantageRow{preset, after.points, after.deviation, advantage_in(preset).games + 1});
}

Advantage Ratings::rate(const RatedGame& game, Winner winner) {
  const store::AdvantageRow advantage = advantage_in(game.preset);
  const std::array before{of(game.players[0], game.preset), of(game.players[1], game.preset)};
  const Outcome outcome{winner};
  for (const Side side : kSides) {
    RatingChangeRow change{.game = game.key,
                           .side = side,
                           .player = game.players[index_of(side)],
                           .opponent = game.players[index_of(opponent(side))],
                           .preset = game.preset,
                           .created = calendar_(),
                           .score = outcome.score_of(side),
                           .advantage_points = advantage.points,
                           .advantage_deviation = advantage.deviation};
    set_opponent(change, before[index_of(opponent(side))]);
    apply(std::move(change));
  }
  return after_game({before[0], before[1], {advantage.points, advantage.deviation}},
                    outcome.score_of(Side::Attackers))
      .advantage;
}

void Ratings::apply(RatingChangeRow change) {
  RatingRow& row = row_of(change.player, change.preset);
  const Rating own = rating_at(row, change.created);
  const Rating other{change.opponent_points, change.opponent_deviation};
  const Advantage advantage{change.advantage_points, change.advantage_deviation};
  const Rating after = change.side == Side::Attackers
                           ? after_game({own, other, advantage}, change.score).attackers
                           : after_game({other, own, advantage}, 1 - change.score).defenders;
  change.number = ++row.games;
  change.points = own.points;
  change.deviation = own.deviation;
  change.volatility = own.volatility;
  change.old_rating = whole_points(own.points);
  change.new_rating = whole_points(after.points);
  ++tally_of(row, change);
  set_rating(row, after, change.created);
  store_.save(change);
  store_.save(row);
}

bool Ratings::correct(const std::string& key, Winner winner) {
  // There is only one if the other player has deleted his account.
  const std::vector<RatingChangeRow> counted = store_.rows<RatingChangeRow>(key);
  if (counted.empty()) return false;
  const RatingChangeRow& one = counted.front();
  const RatingChangeRow& other = counted.back();
  if (winner != Winner::None && one.score == Outcome{winner}.score_of(one.side)) return true;

  std::vector<RatingChangeRow> changes = store_.all(
      store::kRatingChangesFrom, {one.player, one.preset, one.number, other.player, other.number});
  rewind(changes);
  for (RatingChangeRow& change : changes) {
    if (change.game == key) change.score = Outcome{winner}.score_of(change.side);
  }
  if (winner == Winner::None) {
    std::erase_if(changes, [&](const RatingChangeRow& change) { return change.game == key; });
    for (const RatingChangeRow& change : counted) store_.erase(change);
  }
  for (std::span rest(changes); !rest.empty();) {
    const std::size_t sides = rest.size() > 1 && rest[0].game == rest[1].game ? 2 : 1;
    replay(rest.first(sides));
    rest = rest.subspan(sides);
  }
  for (const RatingChangeRow& change : counted) {
    const RatingRow& row = row_of(change.player, change.preset);
    row.games > 0 ? store_.save(row) : store_.erase(row);
  }
  return true;
}

void Ratings::rewind(const std::vector<RatingChangeRow>& changes) {
  for (const RatingChangeRow& change : std::views::reverse(changes)) {
    RatingRow& row = row_of(change.player, change.preset);
    set_rating(row, {change.points, change.deviation, change.volatility}, change.created);
    --tally_of(row, change);
    --row.games;
  }
}

/// Both sides of a game between the two players, or one side of a game with someone else.
void Ratings::replay(std::span<RatingChangeRow> sides) {
  for (RatingChangeRow& change : sides) {
    if (sides.size() == 2)
      set_opponent(change, rating_at(row_of(change.opponent, change.preset), change.created));
  }
  for (const RatingChangeRow& change : sides) apply(change);
}

std::vector<RatingRow> Ratings::leaders(const std::string& preset, int most) {
  std::vector<RatingRow> rows;
  for (const int is_provisional : {0, 1}) {
    for (RatingRow& row : store_.all(
             store::kLeaders, {preset, kProvisionalAbove, is_provisional, most - std::ssize(rows)}))
      rows.push_back(std::move(row));
  }
  return rows;
}

std::vector<store::RatingChangeRow> Ratings::history(const std::string& player,
                                                     const std::string& preset, int most) {
  const std::int64_t games = row_of(player, preset).games;
  const std::int64_t points = std::min<std::int64_t>(games, most);
  std::vector<store::RatingChangeRow> changes;
  for (std::int64_t point = 0; point < points; ++point) {
    const std::int64_t number = 1 + (point == 0 ? 0 : point * (games - 1) / (points - 1));
    if (auto change = store_.one(store::kRatingChangeByNumber, {player, preset, number}))
      changes.push_back(std::move(*change));
  }
  return changes;
}

}  // namespace tafl::server
