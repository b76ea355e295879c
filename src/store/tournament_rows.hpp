#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/rows.hpp"
#include "tournament/sheet.hpp"

namespace tafl::store {

// What is stored of tournaments and clubs. A plain number for a time is Unix time.

/// All of a tournament that is neither on its sheet nor a term of its games.
struct Heading {
  std::string id;
  std::int64_t created = 0;
  std::string name;
  std::string organiser_hash;
  std::string invite_hash;
  std::string organiser;  // A player's id, or empty.
  int version = 0;        // Counts every change.
  std::string rated_in;
  std::string club;
  int round_minutes = 0;  // With 0 there are no deadlines, and the organiser pairs each round.
  int closed_round = 0;   // The last that has no deadline to come.
  /// Of the round after that. Once every game has its result, it is when the next round is paired.
  std::optional<std::int64_t> deadline;

  bool operator==(const Heading&) const = default;
};

struct Tournament : tournament::Sheet {
  Heading heading;
  std::string rules;
  TimeControl time;

  [[nodiscard]] const tournament::Sheet& sheet() const { return *this; }
  [[nodiscard]] Terms terms() const { return {rules, time, plan.quicker_win_decides}; }
};

template <typename Part>
struct PartRow {
  std::string tournament;
  int number = 0;  // From 0.
  Part part;
};

using EntrantRow = PartRow<tournament::Entrant>;
using PairingRow = PartRow<tournament::Pairing>;

/// An organiser besides the one who made the tournament.
struct OrganiserRow {
  std::string tournament;
  std::string id;
  std::string name;
  std::string token_hash;
  std::string player;
};

/// A line of a tournament's log, with what it takes to undo it.
struct EditRow {
  enum class Kind : std::uint8_t {
    Result,
    Withdrawal,
    Leaving,  // A withdrawal by the player himself.
    Deadline,
    Round,
    Pairing,
    Rename,
    RoundOff,
    RoundOn,
    Entry,
    Link,
    Settings,
  };

  std::string tournament;
  int number = 0;  // The tournament's version that it made.
  std::int64_t created = 0;
  Kind kind = Kind::Result;
  std::string author;       // A player's id, or empty.
  std::string author_name;  // Of a further organiser who has only a link.
  std::optional<int> entrant;
  std::optional<int> round;
  std::string before;  // The name, the round's draw, or the number of entrants.
  std::string after;
  bool is_undone = false;
};

constexpr std::string_view edit_name(EditRow::Kind kind) {
  constexpr std::array<std::string_view, 12> kNames{
      "result", "withdrawal", "leaving",  "deadline", "round", "pairing",
      "rename", "round-off",  "round-on", "entry",    "link",  "settings"};
  return kNames[static_cast<std::size_t>(kind)];
}

/// A game whose result an edit has changed.
struct EditedGameRow {
  std::string tournament;
  int edit = 0;
  int pairing = 0;
  int leg = 0;  // 0 or 1.
  // The number of a pairing is used again if its round is undone.
  int round = 0;
  int first = 0;
  int second = 0;
  std::string game_before;
  tournament::GameResult before;
  tournament::GameResult after;
};

struct ClubRow {
  std::string id;
  std::int64_t created = 0;
  std::string name;
  int season_start = 1;  // A month.
  /// Kept as it is, since those who run the club must be able to see it again.
  std::string invite;
};

struct MemberRow {
  std::string club;
  std::string player;
  bool is_manager = false;
};

}  // namespace tafl::store
