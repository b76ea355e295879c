#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/records/draft.hpp"

namespace tafl::records {

/// Reads what PGN calls movetext: moves, numbers, {comments}, (variations) and results, with tags
/// between games. A tag, "1." or a move after a result starts the next game.
class Movetext {
 public:
  explicit Movetext(Drafts& drafts) : drafts_(&drafts) {}

  /// In pasted text a sentence may follow the moves of a line. Elsewhere it is a fault.
  void read(std::string_view line, bool is_pasted);
  /// A table's cell, which may have several lines.
  void read_cell(std::string_view cell);
  /// Finishes the game. It fails if a comment or a variation is still open.
  void close_game();

  /// Whether a comment or a variation goes on in the next line.
  [[nodiscard]] bool is_open() const { return comment_line_ != 0 || !variations_.empty(); }
  [[nodiscard]] bool is_pgn() const { return is_pgn_; }
  [[nodiscard]] bool is_numbered() const { return is_numbered_; }
  /// The moves that lead to where the text has come.
  [[nodiscard]] int ply() const;

  /// Adds a comment to the last move, or to the start.
  void add_comment(std::string_view text);

 private:
  struct OpenVariation {
    MoveLine moves;
    std::string comment;  // Written before its first move.
    int ply;
    int line;
  };

  MoveLine& moves();
  void read_special(std::string_view& text);
  void read_tag(std::string_view& text);
  void read_comment(std::string_view& text);
  void read_bracket(std::string_view& text);
  void open_variation();
  void close_variation();
  void read_tokens(std::string_view text, bool may_end_in_chat);
  void read_move(Token token);
  void read_words(Token first, std::string_view& rest, bool may_end_in_chat);
  bool read_result(std::string_view words);

  Drafts* drafts_;
  std::vector<OpenVariation> variations_;
  std::string comment_;
  int comment_line_ = 0;  // Where the open comment began.
  int next_number_ = 0;   // That written before the coming move.
  bool next_is_first_ = false;
  bool is_numbered_ = false;
  bool is_pgn_ = false;
};

}  // namespace tafl::records
