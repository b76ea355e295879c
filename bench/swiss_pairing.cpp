// How long a round of a large Swiss takes to pair. docs/server-code.md has the figures.

#include <fmt/core.h>

#include <chrono>
#include <random>

#include "server/tournaments/swiss/swiss.hpp"

namespace {

using namespace tafl;

/// The slowest round of a tournament of single games with random results, in milliseconds.
double slowest_round(int players, int rounds, std::mt19937& random) {
  using Clock = std::chrono::steady_clock;
  tournament::Sheet sheet{
      {.format = tournament::Format::Swiss, .is_match = false, .rounds = rounds}};
  sheet.entrants.resize(players);
  std::chrono::duration<double, std::milli> slowest{};
  for (int round = 1; round <= rounds; ++round) {
    const Clock::time_point start = Clock::now();
    const tournament::Draw draw = server::swiss_draw(sheet);
    slowest = std::max<decltype(slowest)>(slowest, Clock::now() - start);
    add_draw(sheet, draw);
    for (tournament::Pairing& pairing : sheet.pairings) {
      if (sheet.is_settled(pairing)) continue;
      constexpr std::array kWinners{Winner::Attackers, Winner::Defenders, Winner::Draw};
      pairing.slots[0].result = {tournament::Source::Entered, kWinners[random() % kWinners.size()]};
    }
  }
  return slowest.count();
}

}  // namespace

int main() {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (const auto& [players, rounds] : {std::pair(24, 20), {30, 5}, {256, 9}, {300, 20}}) {
    double slowest = 0;
    for (int tournament = 0; tournament < 5; ++tournament)
      slowest = std::max(slowest, slowest_round(players, rounds, random));
    fmt::print("{} players, {} rounds: the slowest round of five tournaments took {:.0f} ms\n",
               players, rounds, slowest);
  }
}
