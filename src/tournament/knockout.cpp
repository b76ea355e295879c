#include "tournament/knockout.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tafl::tournament {

namespace {

/// The seeds, from 0, that meet in the first round. The best two cannot meet before the final, the
/// best four before the semi-finals, and so on. The better seed attacks in every other pairing.
std::vector<std::array<int, 2>> first_meetings(std::size_t count) {
  std::vector<int> order{0};
  while (order.size() < 2 * count) {
    std::vector<int> longer;
    for (const int seed : order)
      longer.insert(longer.end(), {seed, 2 * static_cast<int>(order.size()) - 1 - seed});
    order = std::move(longer);
  }
  std::vector<std::array<int, 2>> meetings;
  meetings.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    meetings.push_back({order[2 * i + i % 2], order[2 * i + 1 - i % 2]});
  return meetings;
}

/// The best seeds have the byes.
Draw first_round(const std::vector<int>& seeded) {
  Draw draw;
  for (const auto& seeds : first_meetings(std::bit_ceil(seeded.size()) / 2)) {
    Group& group = draw.emplace_back();
    for (const int seed : seeds) {
      if (seed < std::ssize(seeded)) group.push_back(seeded[seed]);
    }
  }
  return draw;
}

}  // namespace

Bracket::Bracket(const Sheet& sheet)
    : sheet_(sheet), seeds_(sheet.entrants.size()), duels_won_(sheet.entrants.size()) {
  find_seeds();
  for (int draw = 0; draw < sheet.draw_count(); ++draw) take_in(sheet.pairings_of(draw));
}

void Bracket::find_seeds() {
  const std::span<const Pairing> round = sheet_.pairings_of(0);
  const auto meetings = first_meetings(round.size());
  for (std::size_t i = 0; i < round.size(); ++i) {
    const std::optional<int> second = round[i].second;
    seeds_[round[i].first] = second ? meetings[i][0] : std::ranges::min(meetings[i]);
    if (second) seeds_[*second] = meetings[i][1];
  }
}

void Bracket::take_in(std::span<const Pairing> round) {
  const bool is_replay = std::ranges::any_of(duels_, [](const Duel& duel) { return !duel.winner; });
  if (!is_replay) {
    duels_.clear();
    for (const Pairing& pairing : round)
      duels_.push_back({pairing.first, pairing.second.value_or(pairing.first)});
  }
  rounds_.push_back({2 * static_cast<int>(duels_.size()), is_replay});
  for (Duel& duel : duels_) {
    const auto pairing =
        std::ranges::find_if(round, [&](const Pairing& one) { return one.has(duel.first); });
    if (pairing == round.end()) continue;
    duel.winner = winner_of(*pairing, is_replay);
    if (duel.winner) ++duels_won_[*duel.winner];
  }
}

std::optional<int> Bracket::winner_of(const Pairing& pairing, bool is_replay) const {
  const auto points = points_of(pairing, sheet_.plan);
  if (!points) return std::nullopt;
  const auto [of_first, of_second] = *points;
  const int second = pairing.second.value_or(pairing.first);
  if (of_first != of_second) return of_first > of_second ? pairing.first : second;
  // Whoever has forfeited a game of a level match is out.
  for (int game = Match::kGames - 1; game >= 0; --game) {
    const GameResult& result = pairing.slots[game].result;
    if (result.source == Source::Forfeit && result.winner != Winner::None)
      return pairing.player_of(
          result.winner == Winner::Attackers ? Side::Attackers : Side::Defenders, game);
  }
  if (!is_replay && of_first > 0) return std::nullopt;
  return seeds_[pairing.first] < seeds_[second] ? pairing.first : second;
}

/// Whoever has attacked first less often does so now.
Group Bracket::with_fair_sides(int one, int other) const {
  const auto attacks = [this](int entrant) {
    int surplus = 0;
    for (const Pairing& pairing : sheet_.pairings) {
      if (pairing.second && pairing.has(entrant)) surplus += pairing.first == entrant ? 1 : -1;
    }
    return surplus;
  };
  return attacks(one) <= attacks(other) ? Group{one, other} : Group{other, one};
}

Draw Bracket::next_round() const {
  if (!sheet_.has_started()) return first_round(sheet_.by_rating());
  Draw draw;
  std::vector<int> winners;
  for (const Duel& duel : duels_) {
    if (duel.winner) {
      winners.push_back(*duel.winner);
    } else {
      draw.push_back({duel.second, duel.first});
    }
  }
  if (!draw.empty()) return draw;
  for (std::size_t i = 0; i + 1 < winners.size(); i += 2)
    draw.push_back(with_fair_sides(winners[i], winners[i + 1]));
  return draw;
}

Table Bracket::table() const {
  Table table = table_of(sheet_.field(), sheet_.pairings, sheet_.plan);
  // Whoever is still in ranks above all who are out, and level with those who have won already.
  std::vector<int> merit = duels_won_;
  for (const Duel& duel : duels_) {
    if (duel.winner) continue;
    ++merit[duel.first];
    ++merit[duel.second];
  }
  rank_by(table, merit);
  return table;
}

}  // namespace tafl::tournament
