#pragma once

#include <array>
#include <optional>

#include "tournament/sheet.hpp"

namespace tafl::server {

// Results that do not come from an online board. Each function changes a sheet or throws a
// Rejection.

/// What someone says of one game. Without `is_forfeit` or `moves`, a result with the same winner
/// stays as it is. With no winner and no forfeit, the game is to be played.
struct Verdict {
  Winner winner = Winner::None;
  std::optional<bool> is_forfeit;
  std::optional<int> moves;
};

/// A game of which nothing is said is left alone.
using Verdicts = std::array<std::optional<Verdict>, Match::kGames>;

/// It is refused if the pairing has changed since the tournament's version `seen`.
void enter_results(tournament::Sheet& sheet, int pairing, const Verdicts& verdicts,
                   std::optional<int> seen);
/// The players' word, which counts once the organiser has entered it.
void report_results(tournament::Sheet& sheet, int pairing, const Verdicts& verdicts,
                    std::optional<int> seen);

/// Each of its games without a result is lost by whoever is absent, which may be both.
void forfeit_rest(tournament::Pairing& pairing, const tournament::Plan& plan, bool is_first_absent,
                  bool is_second_absent);
/// But for those whose result has been reported.
void forfeit_games_of_withdrawn(tournament::Sheet& sheet);
/// Reopens the games that an entrant has forfeited from that version of the tournament on.
void lift_forfeits(tournament::Sheet& sheet, int entrant, int since);

/// Whether it is unfinished, and nobody has opened its game or reported a result.
[[nodiscard]] bool is_idle(const tournament::Sheet& sheet, const tournament::Pairing& pairing);
/// Both players forfeit each idle pairing up to that round.
void close_round(tournament::Sheet& sheet, int round);

}  // namespace tafl::server
