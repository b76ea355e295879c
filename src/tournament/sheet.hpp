#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tournament/plan.hpp"

namespace tafl::tournament {

// A tournament's history, of which its tables and its next round are functions.

/// How a game came by its result.
enum class Source : std::uint8_t { None, Played, Entered, Forfeit, Bye };
inline constexpr std::array<std::string_view, 5> kSourceNames{"", "played", "entered", "forfeit",
                                                              "bye"};

constexpr std::string_view source_name(Source source) {
  return kSourceNames[static_cast<std::size_t>(source)];
}

struct GameResult {
  Source source = Source::None;
  Winner winner = Winner::None;  // A forfeit by both players has none.
  int moves = 0;                 // The winner's, or 0 where they are not known.

  [[nodiscard]] bool is_settled() const { return source != Source::None; }
  /// Whether it came about on a board, online or wooden.
  [[nodiscard]] bool was_contested() const {
    return source == Source::Played || source == Source::Entered;
  }
  bool operator==(const GameResult&) const = default;
};

using GameResults = std::array<GameResult, Match::kGames>;

/// One game of a pairing.
struct Slot {
  std::string game;  // The id of the online game, if there is one.
  GameResult result;
  int changed = 0;  // The tournament's version when the result, or the pairing, was last changed.

  bool operator==(const Slot&) const = default;
};

struct Pairing {
  int draw = 0;               // Which of the tournament's draws made it, from 0.
  int group = 0;              // Within that draw.
  int round = 0;              // From 1.
  int first = 0;              // The entrant who attacks in the first game.
  std::optional<int> second;  // A bye has none.
  std::array<Slot, Match::kGames> slots;
  /// What its players have reported from a wooden board: the first word, and the latest that
  /// differs.
  std::array<GameResults, 2> reports;

  [[nodiscard]] bool has(int entrant) const { return first == entrant || second == entrant; }
  [[nodiscard]] bool has_report() const { return reports[0] != GameResults{}; }
  [[nodiscard]] bool is_same_meeting(const Pairing& other) const {
    return round == other.round && group == other.group && first == other.first &&
           second == other.second;
  }
  /// The side in game 0 or 1 of an entrant whom it has.
  [[nodiscard]] Side side_of(int entrant, int game) const;
  /// Not for a bye.
  [[nodiscard]] int player_of(Side side, int game) const;
  bool operator==(const Pairing&) const = default;
};

struct Entrant {
  std::string name;
  bool withdrawn = false;
  std::optional<int> rating;     // For seeding.
  std::uint32_t rounds_off = 0;  // A bit for each round of a Swiss.
  bool is_rated = false;         // He has entered a rated tournament with his account.

  // These stay on the server.
  std::string token_hash;
  std::string player;
  int place = 0;  // His rank, while the tournament is over, for lists that read no pairings.

  [[nodiscard]] bool has_off(int round) const {
    return round <= kMostSwissRounds && (rounds_off >> round & 1U) != 0;
  }
  bool operator==(const Entrant&) const = default;
};

/// Entrants and pairings are known by their places here.
struct Sheet {
  Plan plan;
  std::vector<Entrant> entrants;
  std::vector<Pairing> pairings;  // By round.

  [[nodiscard]] bool has_started() const { return !pairings.empty(); }
  [[nodiscard]] int last_round() const { return has_started() ? pairings.back().round : 0; }
  [[nodiscard]] int draw_count() const { return has_started() ? pairings.back().draw + 1 : 0; }
  [[nodiscard]] std::span<const Pairing> pairings_of(int draw) const;
  /// Whether each of its games has a result.
  [[nodiscard]] bool is_settled(const Pairing& pairing) const;
  /// The first in which a game has no result.
  [[nodiscard]] std::optional<int> open_round() const;
  /// Those who have not withdrawn, in order of entry.
  [[nodiscard]] std::vector<int> present() const;
  /// The same, and those who were paired before they withdrew.
  [[nodiscard]] std::vector<int> field() const;
  /// Those present, best rated first.
  [[nodiscard]] std::vector<int> by_rating() const;
  bool operator==(const Sheet&) const = default;
};

/// A forfeit has no length, so it takes the quicker win out of a match.
Match match_of(const Pairing& pairing, bool quicker_win_decides);

/// The first's and the second's, once it is settled: 1 for a win or a bye, a half for a tie, and
/// nothing for either if neither came.
std::optional<std::array<double, 2>> points_of(const Pairing& pairing, const Plan& plan);

}  // namespace tafl::tournament
