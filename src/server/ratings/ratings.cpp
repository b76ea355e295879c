#include "server/ratings/ratings.hpp"

#include <cmath>

#include "store/queries.hpp"

namespace tafl::server {

namespace {

/// A rating grows as much less certain in this time without a game as it would in a rating period.
constexpr double kIdlePeriodSeconds = 7 * kSecondsInDay;
/// Two players' further games teach the advantage nothing, so that no pair can set it for all.
constexpr int kMostTellingMeetings = 20;

}  // namespace

int whole_points(double points) {
  return static_cast<int>(std::lround(points));
}

Ratings::Ratings(store::Store& store, GameEvents& events, const Calendar& calendar)
    : store_(store), calendar_(calendar) {
  events.ended.listen([this](const Room& room) {
    if (!room.row().rated_in.empty()) rate(room.row());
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
  const auto idle = static_cast<double>(std::max<std::int64_t>(calendar_() - row.updated, 0));
  return after_idleness({row.rating, row.deviation, row.volatility}, idle / kIdlePeriodSeconds);
}

store::AdvantageRow Ratings::advantage_in(const std::string& preset) {
  const Advantage unknown;
  return store_.row<store::AdvantageRow>(preset).value_or(
      store::AdvantageRow{preset, unknown.points, unknown.deviation});
}

void Ratings::rate(const GameRow& game) {
  const std::string& attacker = game.seat(Side::Attackers).player;
  const std::string& defender = game.seat(Side::Defenders).player;
  const std::string& preset = game.rated_in;
  const store::AdvantageRow advantage = advantage_in(preset);
  const Contest after = after_game(
      {of(attacker, preset), of(defender, preset), {advantage.points, advantage.deviation}},
      game.outcome.score_of(Side::Attackers));
  if (store_.count(store::kMeetings, {attacker, preset, defender, kMostTellingMeetings}) <
      kMostTellingMeetings)
    store_.save(store::AdvantageRow{preset, after.advantage.points, after.advantage.deviation,
                                    advantage.games + 1});
  record(game, Side::Attackers, after.attackers);
  record(game, Side::Defenders, after.defenders);
}

void Ratings::record(const GameRow& game, Side side, const Rating& after) {
  RatingRow& row = row_of(game.seat(side).player, game.rated_in);
  row.updated = calendar_();
  store_.save(store::RatingChangeRow{game.id, side, row.player, game.seat(opponent(side)).player,
                                     row.preset, ++row.games, row.updated, whole_points(row.rating),
                                     whole_points(after.points)});
  row.rating = after.points;
  row.deviation = after.deviation;
  row.volatility = after.volatility;
  store::Tally& tally = row.tallies[index_of(side)];
  const Winner winner = game.outcome.winner;
  ++(winner == Winner::Draw ? tally.draws : winner == win_for(side) ? tally.wins : tally.losses);
  store_.save(row);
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
