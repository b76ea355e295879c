#include "tournament/sheet.hpp"

#include <algorithm>
#include <functional>

namespace tafl::tournament {

namespace {

constexpr int kRatingOfUnrated = 1500;

}  // namespace

Side Pairing::side_of(int entrant, int game) const {
  return player_of(Side::Attackers, game) == entrant ? Side::Attackers : Side::Defenders;
}

int Pairing::player_of(Side side, int game) const {
  return Match::player_of(side, game) == Contestant::First ? first : second.value_or(-1);
}

std::span<const Pairing> Sheet::pairings_of(int draw) const {
  const auto found = std::ranges::equal_range(pairings, draw, {}, &Pairing::draw);
  return {found.begin(), found.end()};
}

bool Sheet::is_settled(const Pairing& pairing) const {
  return points_of(pairing, plan).has_value();
}

std::optional<int> Sheet::open_round() const {
  for (const Pairing& pairing : pairings) {
    if (!is_settled(pairing)) return pairing.round;
  }
  return std::nullopt;
}

std::vector<int> Sheet::present() const {
  std::vector<int> numbers;
  for (int number = 0; number < std::ssize(entrants); ++number) {
    if (!entrants[number].withdrawn) numbers.push_back(number);
  }
  return numbers;
}

std::vector<int> Sheet::field() const {
  std::vector<int> numbers;
  for (int number = 0; number < std::ssize(entrants); ++number) {
    const auto is_his = [number](const Pairing& pairing) { return pairing.has(number); };
    if (!entrants[number].withdrawn || std::ranges::any_of(pairings, is_his))
      numbers.push_back(number);
  }
  return numbers;
}

std::vector<int> Sheet::by_rating() const {
  std::vector<int> numbers = present();
  std::ranges::sort(numbers, {}, [this](int number) {
    return std::pair(-entrants[number].rating.value_or(kRatingOfUnrated), number);
  });
  return numbers;
}

Match match_of(const Pairing& pairing, bool quicker_win_decides) {
  Match::Scores scores;
  for (int game = 0; game < Match::kGames; ++game) {
    const GameResult& result = pairing.slots[game].result;
    const bool nobody_came = result.is_settled() && result.winner == Winner::None;
    scores[game] = {nobody_came ? Winner::Draw : result.winner, result.moves};
    if (result.source == Source::Forfeit) quicker_win_decides = false;
  }
  return {scores, quicker_win_decides};
}

std::optional<std::array<double, 2>> points_of(const Pairing& pairing, const Plan& plan) {
  bool anyone_came = false;
  for (const Slot& slot : std::span(pairing.slots).first(plan.games())) {
    if (!slot.result.is_settled()) return std::nullopt;
    anyone_came = anyone_came || slot.result.winner != Winner::None;
  }
  if (!anyone_came) return std::array{0.0, 0.0};
  double first = Outcome{pairing.slots[0].result.winner}.score_of(Side::Attackers);
  if (plan.is_match) {
    const MatchResult result = match_of(pairing, plan.quicker_win_decides).result();
    first = result == MatchResult::Tie ? 0.5 : result == MatchResult::FirstWins ? 1 : 0;
  }
  return std::array{first, 1 - first};
}

}  // namespace tafl::tournament
