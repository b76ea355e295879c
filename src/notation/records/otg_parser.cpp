#include <algorithm>

#include "notation/records/otg_lines.hpp"
#include "notation/records/parsers.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

class OtgParser final : public Parser {
 public:
  void finish() override {
    fail_open_bracket();
    close_game();
  }

 private:
  void read_line(std::string_view text) override {
    if (bracket_line_ != 0 && trimmed_front(text).starts_with('[')) fail_open_bracket();
    if (bracket_line_ != 0) {
      read_bracket(text);
    } else if (trimmed(text).empty()) {
      after_gap_ = true;
    }
    while (!text.empty()) {
      const std::string_view outside = text.substr(0, text.find('['));
      read_outside(trimmed(outside));
      text.remove_prefix(outside.size());
      if (!take(text, "[")) break;
      bracket_line_ = drafts_.line();
      read_bracket(text);
    }
  }

  /// Without this, a missing "]" would turn the moves after it into a comment.
  void fail_open_bracket() {
    if (bracket_line_ == 0) return;
    drafts_.fail({.line = bracket_line_, .reason = words::record::open_tag_or_comment()});
    bracket_line_ = 0;
    bracket_.clear();
  }

  void read_bracket(std::string_view& text) {
    const std::size_t end = text.find(']');
    const std::string_view piece = text.substr(0, end);
    text.remove_prefix(end == kNotFound ? text.size() : end + 1);
    if (end == kNotFound) {
      if (drafts_.admit_text(piece.size() + 1)) (bracket_ += piece) += '\n';
      return;
    }
    const std::string inside = std::exchange(bracket_, {}).append(piece);
    const int last_line = drafts_.line();
    drafts_.set_line(std::exchange(bracket_line_, 0));
    if (is_tag(inside)) {
      read_tag(inside);
    } else {
      read_comments(inside);
    }
    drafts_.set_line(last_line);
    expects_comments_ = after_gap_ = false;
  }

  /// After moves, "[hint: look left]" is a comment and "[date:2016.08.30]" begins the next game.
  [[nodiscard]] bool is_tag(std::string_view inside) const {
    const std::string_view name = otg_tag_name(inside);
    if (name.empty() || !expects_comments_) return !name.empty();
    const bool is_tight = inside.find(": ") != inside.find(':') && inside.find('|') == kNotFound;
    return is_tight && (is_known_tag(model_tag_name(name)) || after_gap_);
  }

  void read_tag(std::string_view inside) {
    const std::string_view name = otg_tag_name(inside);
    if (drafts_.tag_starts_next_game(name)) close_game();
    drafts_.add_tag(name, unescaped(inside.substr(inside.find(':') + 1)));
  }

  /// One comment for each move of the last turn, with "|" between them.
  void read_comments(std::string_view inside) {
    MoveLine& moves = lines_.current();
    if (moves.empty()) return drafts_.add_comment(drafts_.record().comment, unescaped(inside));
    for (std::size_t index = turn_start_;; ++index) {
      const std::size_t bar = inside.find('|');
      read_comment(moves[std::min(index, moves.size() - 1)], trimmed(inside.substr(0, bar)));
      if (bar == kNotFound) return;
      inside.remove_prefix(bar + 1);
    }
  }

  void read_comment(RecordedMove& move, std::string_view text) {
    // OpenTafl takes any number for a time, and so spoils "3 men are lost".
    std::string_view rest = text;
    const auto read = take_otg_time(rest);
    const bool is_timed = !drafts_.record().tag("time-control").empty() && rest.starts_with(' ');
    if (read && (!read->is_bare_number || rest.empty() || is_timed)) {
      move.time_left = read->time;
      text = trimmed(rest);
    }
    // The format has no place for glyphs, so we write them as "(?!)" before the comment.
    while (text.starts_with('(')) {
      rest = text.substr(1);
      const Token token = take_token(rest);
      if (token.kind != Token::Kind::Glyph || !take(rest, ")")) break;
      drafts_.add_glyph(move, *token.glyph);
      text = trimmed(rest);
    }
    drafts_.add_comment(move.comment, unescaped(text));
  }

  void read_outside(std::string_view text) {
    if (text.empty()) return;
    const std::string plain = plain_typography(text);
    std::string_view rest = plain;
    const auto address = take_variation_address(rest);
    if (!address && !is_turn(plain)) return read_prose(text, plain);
    after_gap_ = false;
    if (address) {
      begin_turn(*address);
    } else {
      lines_.return_to_main_line();
    }
    if (!expects_comments_) turn_start_ = lines_.current().size();
    read_turn(rest);
    expects_comments_ = true;
  }

  [[nodiscard]] bool is_turn(std::string_view plain) const {
    std::string_view rest = plain;
    const bool is_in_game = drafts_.has_tags() || drafts_.has_moves();
    if (is_in_game && take_token(rest).kind == Token::Kind::Number) return true;
    const TokenCount count = count_tokens(plain);
    return starts_with_move(plain) || (count.moves > 0 && count.moves >= count.words);
  }

  void begin_turn(const VariationAddress& address) {
    drafts_.begin_moves();
    if (drafts_.admit_depth(address.depth)) lines_.begin_turn(address, drafts_.line());
    turn_start_ = lines_.current().size();
  }

  void read_turn(std::string_view text) {
    for (Token token = take_token(text); token.kind != Token::Kind::End; token = take_token(text)) {
      if (token.kind == Token::Kind::Number) {
        if (!drafts_.has_failed()) lines_.begin_turn(token.number);
        turn_start_ = lines_.current().size();
      } else if (token.kind == Token::Kind::Dots) {
        lines_.skip_move();
      } else if (token.kind == Token::Kind::Glyph && !lines_.current().empty()) {
        drafts_.add_glyph(lines_.current().back(), *token.glyph);
      } else if (token.kind == Token::Kind::Word) {
        return read_last_words({token.text.begin(), text.end()}, token);
      } else {
        drafts_.add_move(lines_.current(), std::move(token), lines_.ply());
      }
    }
  }

  void read_last_words(std::string_view words, const Token& first) {
    const auto result = parse_result_phrase(words);
    if (!result) return drafts_.add_move(lines_.current(), first, lines_.ply());
    drafts_.begin_moves();
    if (lines_.is_in_main_line()) drafts_.end_game(*result, words);
  }

  /// A title, or something else that the format has no place for.
  void read_prose(std::string_view text, std::string_view plain) {
    if (const auto result = parse_result_phrase(plain); result && plain != "---") {
      return drafts_.end_game(*result, plain);
    }
    if (is_decoration(plain)) return;
    if (expects_comments_ && !after_gap_ && !drafts_.has_ended() &&
        count_tokens(plain).words == 1) {
      return drafts_.fail(not_a_move(text, lines_.ply()));
    }
    MoveLine& moves = lines_.current();
    if (!moves.empty() || drafts_.has_tags() || count_tokens(plain).moves > 0)
      drafts_.warn(read_as_comment(text));
    drafts_.add_comment(moves.empty() ? drafts_.record().comment : moves.back().comment, text);
  }

  void close_game() {
    if (!drafts_.has_failed()) {
      auto main_line = lines_.joined();
      if (main_line) {
        drafts_.record().moves = std::move(*main_line);
      } else {
        drafts_.fail(std::move(main_line.error()));
      }
    }
    drafts_.close();
    lines_ = {};
    turn_start_ = 0;
  }

  OtgLines lines_;
  std::size_t turn_start_ = 0;  // In the current line, of the moves that the next comments are for.
  std::string bracket_;
  int bracket_line_ = 0;  // Where the open bracket is.
  bool expects_comments_ = false;
  bool after_gap_ = false;
};

}  // namespace

std::unique_ptr<Parser> make_otg_parser() {
  return std::make_unique<OtgParser>();
}

}  // namespace tafl::records
