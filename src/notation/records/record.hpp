#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// The one model of a recorded game, which every format is read into and written from.

namespace tafl {

/// A fact about a game. Names are OpenTafl's, in small letters with hyphens: "event", "date",
/// "attackers", "defenders", "time-control". Any other name is kept too.
struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

/// The time that a player had left after his move.
struct TimeLeft {
  std::int64_t milliseconds = 0;
  int overtime_seconds = 0;  // The length of each overtime period.
  int overtime_periods = 0;

  bool operator==(const TimeLeft&) const = default;
};

/// A judgement of a move. The numbers are PGN's, and any other of PGN's may be held too.
enum class Glyph : std::uint8_t { Good = 1, Mistake, Brilliant, Blunder, Interesting, Dubious };

struct RecordedMove;
using MoveLine = std::vector<RecordedMove>;

struct RecordedMove {
  Move move;
  std::string comment;  // Shown after the move.
  std::vector<Glyph> glyphs;
  std::optional<TimeLeft> time_left;
  /// Lines that could have been played in place of this move.
  std::vector<MoveLine> variations;

  // What a reader saw. Writers take captures from the rules, and equality leaves these out.
  std::vector<Square> written_captures;
  int counted_captures = 0;  // Where "x2" stands in place of their squares.
  int line = 0;              // 0 for a move that the text does not hold.

  bool operator==(const RecordedMove& other) const;
};

struct Record {
  /// The rules and the starting position. Never null in a record that is read or written.
  std::shared_ptr<const Rules> rules;
  /// All but the rules, the result and the opening comment, which have places of their own.
  std::vector<Tag> tags;
  std::string comment;  // Shown before the first move.
  /// One for each move of the Game, so the pass that ends a berserk run is here even where the text
  /// leaves it out.
  MoveLine moves;
  /// The result that the record states. Its reason is Reason::None unless the players ended it.
  Outcome result;

  // How sure a reader is of `rules`. Equality leaves these out.
  /// None if the rules are known. Else the presets that fit the game, the one taken first.
  std::vector<std::string> possible_rules;
  /// Whether those differ in the captures or the ending, which writers then do not add.
  bool depends_on_guess = false;

  /// Whether to study the game, or to play on, someone must first choose among several rules.
  [[nodiscard]] bool has_open_rules() const { return possible_rules.size() > 1; }

  /// Empty if there is no such tag.
  [[nodiscard]] std::string_view tag(std::string_view name) const;
  /// Adds or replaces a tag. An empty value removes it.
  void set_tag(std::string_view name, std::string_view value);

  bool operator==(const Record& other) const;
};

/// The record of a game so far, with its result if it is over.
Record record_of(const Game& game);

/// Gives a record the tags, comments and variations of the one that it grew from, as far as their
/// moves still agree.
void inherit_annotations(Record& record, const Record& original);

/// The game at the end of the main line. Where the rules have not ended it, a stated result does,
/// as a resignation or an agreed draw unless the record gives another reason.
Result<Game> game_of(const Record& record);

/// Plays a move as records do, which may go on past a repetition or an ending by the players.
tl::expected<void, Refusal> play_recorded(Game& game, Move move);

}  // namespace tafl
