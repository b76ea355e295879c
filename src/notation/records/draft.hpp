#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/lines.hpp"
#include "notation/records/problem.hpp"
#include "notation/records/record.hpp"
#include "notation/records/result_claims.hpp"
#include "notation/records/tokens.hpp"

namespace tafl::records {

/// A game's warnings, of which only the first are kept.
class Warnings {
 public:
  void add(Problem warning);
  /// Those kept, and a last one that counts the others.
  [[nodiscard]] std::vector<Problem> list(int game) const;

 private:
  std::vector<Problem> kept_;
  int left_out_ = 0;
};

/// `ply` counts the moves before the text. With no line, it is the current one.
Problem not_a_move(std::string_view text, int ply, int line = 0);
Problem read_as_comment(std::string_view text, int line = 0);

struct WrittenTag {
  std::string value;
  int line = 0;
};

/// A game as its text gives it, before any rules are chosen or any move is tried.
struct Draft {
  Record record;  // With no rules. Its result may have a reason and no winner.
  WrittenTag rules;
  WrittenTag position;
  WrittenTag guess;  // The presets that fitted, if `rules` was written down as a guess.
  std::optional<Problem> result_doubt;  // A warning, unless the moves show who won.
  std::vector<int> resigners_lines;     // In a chat, the moves of the one who says "I resign".
  int line = 0;                         // Where the game starts.
  std::size_t bytes = 0;                // About the memory that it takes.
  bool writes_captures = false;
  Warnings warnings;
  std::optional<Problem> fault;  // Then nothing else counts.
};

/// The game that a parser is reading and those that it has finished. It keeps each within the
/// limits. A fault is given out at once, and the rest of its game is ignored.
class Drafts {
 public:
  void set_line(int number) { line_ = number; }
  [[nodiscard]] int line() const { return line_; }

  /// Where the game starts, or 0 before it does.
  [[nodiscard]] int first_line() const { return draft_.line; }

  Record& record() { return draft_.record; }
  [[nodiscard]] bool has_tags() const { return !state_.first_tag.empty(); }
  /// Whether the game has come to its moves, even if none could be read.
  [[nodiscard]] bool has_moves() const { return state_.has_moves; }
  [[nodiscard]] bool has_ended() const { return state_.has_ended; }
  [[nodiscard]] bool has_failed() const { return state_.has_failed; }

  /// Whether a tag of this name, met now, belongs to another game.
  [[nodiscard]] bool tag_starts_next_game(std::string_view written_name) const;
  void add_tag(std::string_view written_name, std::string_view value);
  /// Keeps the text of a result that cannot be read, and warns of it.
  void add_unread_result(std::string_view value, const Message& why);
  void set_score_order(ScoreOrder order) { state_.claims.score_order = order; }

  void begin_moves();
  /// Adds a move, or fails on any other token. `ply` counts the moves before it.
  void add_move(MoveLine& line, Token token, int ply);
  void add_comment(std::string& comment, std::string_view text);
  void add_glyph(RecordedMove& move, Glyph glyph);
  /// Makes `variation` an alternative to `move`.
  static void add_variation(RecordedMove& move, MoveLine variation);
  void end_game(const StatedResult& stated, std::string_view text);
  /// Ends the game by the resignation of the speaker who wrote the moves on these lines.
  void resign(std::string_view speaker, std::vector<int> lines);

  /// Counts text that a parser holds for the game. False if the game has failed, now or before.
  bool admit_text(std::size_t bytes);
  bool admit_depth(std::size_t variations);

  /// The problem's line is the current one unless it has its own.
  void fail(Problem fault);
  void warn(Problem warning);

  /// Finishes the game, if one has begun.
  void close();
  std::optional<Draft> take_finished();

 private:
  struct State {
    std::string first_tag;
    ResultClaims claims;
    std::optional<WrittenTag> unread_result;
    int moves = 0;
    std::size_t text_bytes = 0;
    bool has_moves = false;
    bool has_ended = false;
    bool has_failed = false;
    bool is_saved_by_tafl = false;
  };

  void begin();
  void keep_tag(std::string_view name, std::string_view value);
  void note_side_heading(std::string_view plain_name);
  void add_result(std::string_view plain_name, std::string_view value);
  bool take_termination(std::string_view value);
  [[nodiscard]] std::optional<Side> side_of_player(std::string_view name) const;
  void settle_result();

  Draft draft_;
  State state_;
  std::deque<Draft> finished_;
  int line_ = 0;
};

/// Reads one format, a line at a time, into drafts.
class Parser {
 public:
  virtual ~Parser() = default;

  void read(const TextLine& line);
  /// At the end of the text.
  virtual void finish() = 0;
  std::optional<Draft> take_finished() { return drafts_.take_finished(); }

 protected:
  virtual void read_line(std::string_view text) = 0;
  /// Fails the game to which a line that cannot be read belongs.
  virtual void refuse_line(Problem fault) { drafts_.fail(std::move(fault)); }

  Drafts drafts_;
};

}  // namespace tafl::records
