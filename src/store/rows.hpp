#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/clock.hpp"
#include "rules/match.hpp"

// What is stored, as plain values. Secrets appear only as hashes. Instants are in play time, which
// stands still while the server is down, so a restart rewrites no clock.

namespace tafl::store {

/// What a game is played under.
struct Terms {
  std::string rules;  // The whole rules string, so that no game depends on what a preset means.
  TimeControl time;
  bool tie_break = false;
};

struct Seat {
  std::string token_hash;  // Empty until someone sits down.
  std::string name;
  Millis time_left{};   // When the present turn began.
  std::string player;   // The id of the account that holds it, which then supplies the name.
  Millis away_until{};  // The end of that player's days off.
  bool has_chat_off = false;
};

/// The token hash of a seat that only its player's sessions hold.
inline constexpr const char* kNoToken = "-";

enum class Offer : std::uint8_t { None, Draw, Takeback, Rematch };

constexpr std::string_view offer_name(Offer offer) {
  constexpr std::array<std::string_view, 4> kNames{"", "draw", "takeback", "rematch"};
  return kNames[static_cast<std::size_t>(offer)];
}

/// A game's place in a match.
enum class Leg : std::uint8_t { Single = 0, First = 1, Return = 2 };

/// As Match counts its games.
constexpr int leg_index(Leg leg) {
  return leg == Leg::Return ? 1 : 0;
}

/// What a game's tournament says of it, where that is not what its board says.
struct Ruling {
  enum class Kind : std::uint8_t { None, Entered, Forfeit, Void };

  Kind kind = Kind::None;
  Winner winner = Winner::None;  // Without one, the game is aborted.

  [[nodiscard]] bool is_made() const { return kind != Kind::None; }
  bool operator==(const Ruling&) const = default;
};

constexpr std::string_view ruling_name(Ruling::Kind kind) {
  constexpr std::array<std::string_view, 4> kNames{"", "entered", "forfeit", "void"};
  return kNames[static_cast<std::size_t>(kind)];
}

struct GameRow {
  std::string id;
  std::int64_t created = 0;  // Unix time.
  Terms terms;
  std::array<Seat, 2> seats;  // By index_of(Side).
  std::string invite_hash;    // Empty for a game that began full, and once withdrawn.

  std::string line;  // The moves, with spaces between.
  /// The mover's milliseconds left after each move of a timed game, with spaces between. A game
  /// that began before these were kept has them for its latest moves only.
  std::string clocks;
  int ply = 0;
  Side turn = Side::Attackers;
  Outcome outcome;
  Offer offer = Offer::None;
  Side offered_by = Side::Attackers;
  int takebacks = 0;
  int version = 0;                 // Counts every change.
  std::optional<Millis> deadline;  // When the flag of the side to move falls, if his clock runs.

  Leg leg = Leg::Single;
  std::string previous;
  std::string next;  // The return game or the rematch.
  std::string tournament;
  int pairing = 0;
  Ruling ruling;
  /// Past its round's deadline, how long it waits for a move while no clock runs.
  std::optional<Millis> grace;

  bool is_listed = false;  // It came from the lobby, and is public.
  std::string rated_in;    // The named game whose ratings it counts for, if any.
  bool is_aborted = false;
  /// In a listed or overdue game whose clock is not running, when the side to move counts as gone.
  std::optional<Millis> absent_at;
  std::optional<Millis> warn_at;  // When he is to be told that his time is short.

  [[nodiscard]] const Seat& seat(Side side) const { return seats[index_of(side)]; }
  Seat& seat(Side side) { return seats[index_of(side)]; }
};

}  // namespace tafl::store
