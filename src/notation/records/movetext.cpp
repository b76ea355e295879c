#include "notation/records/movetext.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

/// The length of the text before the first bracket or the first sign of a comment.
std::size_t plain_length(std::string_view text, bool in_variation) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool starts_word = i == 0 || text[i - 1] == ' ' || text[i - 1] == '\t';
    if (c == '{' || c == '(' || c == '[' || c == ';' || (c == ')' && in_variation) ||
        (c == '#' && starts_word)) {
      return i;
    }
  }
  return text.size();
}

/// As much of a text as it takes to tell what it starts with.
std::string opening_of(std::string_view text) {
  constexpr std::size_t kEnough = 120;
  text = text.substr(0, kEnough);
  return plain_typography(text.substr(0, text.find_first_of("{(")));
}

/// PGN's semicolon starts a comment, but pasted records have one between turns.
bool is_remark(std::string_view text) {
  const std::string opening = opening_of(text);
  std::string_view rest = opening;
  const bool is_numbered = take_token(rest).kind == Token::Kind::Number;
  const TokenCount count = count_tokens(opening);
  return !is_numbered && count.words > 0 && count.words >= count.moves;
}

/// "1:02:03.5]", in milliseconds.
std::optional<std::int64_t> take_clock_time(std::string_view& text) {
  constexpr std::int64_t kMostSeconds = 999'999'999;
  std::int64_t seconds = 0;
  do {
    const auto part = take_number(text);
    if (!part) return std::nullopt;
    seconds = seconds * 60 + *part;
    if (seconds > kMostSeconds) return std::nullopt;
  } while (take(text, ":"));
  std::int64_t milliseconds = seconds * 1000;
  if (take(text, ".")) {
    for (int unit = 100; !text.empty() && is_digit(text[0]); unit /= 10, text.remove_prefix(1)) {
      milliseconds += unit * (text[0] - '0');
    }
  }
  return take(text, "]") ? std::optional(milliseconds) : std::nullopt;
}

/// Takes "[%clk 0:05:00]", and "[%overtime 30/3]" after it, out of a comment.
std::optional<TimeLeft> extract_time(std::string& comment) {
  const std::size_t start = comment.find("[%clk ");
  if (start == kNotFound) return std::nullopt;
  std::string_view rest = std::string_view(comment).substr(start);
  take(rest, "[%clk ");
  const auto milliseconds = take_clock_time(rest);
  if (!milliseconds) return std::nullopt;
  TimeLeft time{*milliseconds};
  if (std::string_view more = trimmed_front(rest); take(more, "[%overtime ")) {
    const auto length = take_number(more);
    const auto periods = take(more, "/") ? take_number(more) : std::nullopt;
    if (length && periods && take(more, "]")) {
      time = {*milliseconds, *length, *periods};
      rest = more;
    }
  }
  comment.erase(start, comment.size() - rest.size() - start);
  return time;
}

}  // namespace

MoveLine& Movetext::moves() {
  return variations_.empty() ? drafts_->record().moves : variations_.back().moves;
}

int Movetext::ply() const {
  if (variations_.empty()) return static_cast<int>(drafts_->record().moves.size());
  return variations_.back().ply + static_cast<int>(variations_.back().moves.size());
}

void Movetext::read(std::string_view line, bool is_pasted) {
  if (comment_line_ != 0) {
    // A tag shows that the comment was never closed, and saves the games after it.
    if (starts_with_pgn_tag(trimmed_front(line))) {
      close_game();
    } else {
      read_comment(line);
    }
  }
  while (!line.empty()) {
    const std::size_t length = plain_length(line, !variations_.empty());
    read_tokens(plain_typography(line.substr(0, length)),
                is_pasted && !is_pgn_ && length == line.size());
    line.remove_prefix(length);
    if (!line.empty()) read_special(line);
  }
}

void Movetext::read_cell(std::string_view cell) {
  while (!cell.empty()) read(take_line(cell), /*is_pasted=*/false);
  drafts_->begin_moves();
}

void Movetext::read_special(std::string_view& text) {
  if (starts_with_pgn_tag(text)) return read_tag(text);
  if (text[0] == '(' || text[0] == '[') return read_bracket(text);
  const char sign = text[0];
  text.remove_prefix(1);
  if (sign == ')') {
    if (!variations_.empty()) close_variation();  // Its game may have ended before it.
  } else if (sign == '{') {
    comment_line_ = drafts_->line();
    read_comment(text);
  } else if (sign == '#' || (is_pgn_ && is_remark(text))) {
    add_comment(std::exchange(text, {}));
  }
}

void Movetext::read_tag(std::string_view& text) {
  const std::optional<Tag> tag = take_pgn_tag(text);
  if (drafts_->tag_starts_next_game(tag ? tag->name : "?")) close_game();
  is_pgn_ = true;
  if (tag) return drafts_->add_tag(tag->name, tag->value);
  drafts_->fail({.reason = words::record::open_tag()});
}

void Movetext::read_comment(std::string_view& text) {
  const std::size_t end = text.find('}');
  const std::string_view piece = text.substr(0, end);
  text.remove_prefix(end == kNotFound ? text.size() : end + 1);
  if (end == kNotFound) {
    if (drafts_->admit_text(piece.size() + 1)) (comment_ += piece) += '\n';
    return;
  }
  comment_ += piece;
  if (!moves().empty()) {
    if (const auto time = extract_time(comment_)) moves().back().time_left = time;
  }
  add_comment(unescaped(std::exchange(comment_, {})));
  comment_line_ = 0;
}

void Movetext::add_comment(std::string_view text) {
  std::string& first = variations_.empty() ? drafts_->record().comment : variations_.back().comment;
  drafts_->add_comment(moves().empty() ? first : moves().back().comment, text);
}

/// Round brackets hold a variation, a result or a remark. Square ones may hold a script's list.
void Movetext::read_bracket(std::string_view& text) {
  const bool is_round = text[0] == '(';
  text.remove_prefix(1);
  const std::string opening = opening_of(text);
  if (starts_with_move(opening) || count_tokens(opening).words == 0) {
    if (is_round) open_variation();
    return;
  }
  const std::size_t end = text.find(is_round ? ')' : ']');
  const std::string_view inside = text.substr(0, end);
  text.remove_prefix(end == kNotFound ? text.size() : end + 1);
  if (end == kNotFound) {
    drafts_->fail({.text = excerpt(inside), .reason = words::record::open_bracket()});
  } else if (const std::string plain = plain_typography(inside); !read_result(plain)) {
    if (count_tokens(plain).moves > 0) {
      drafts_->warn(read_as_comment(inside));
    }
    add_comment(inside);
  }
}

void Movetext::open_variation() {
  if (moves().empty()) drafts_->fail({.reason = words::record::early_variation()});
  if (!drafts_->admit_depth(variations_.size() + 1)) return;
  variations_.push_back({.ply = ply() - 1, .line = drafts_->line()});
}

void Movetext::close_variation() {
  OpenVariation closed = std::move(variations_.back());
  variations_.pop_back();
  next_is_first_ = false;
  if (closed.moves.empty()) return add_comment(closed.comment);
  if (std::string& comment = closed.moves.front().comment; !closed.comment.empty()) {
    comment = comment.empty() ? closed.comment : closed.comment + "\n" + comment;
  }
  Drafts::add_variation(moves().back(), std::move(closed.moves));
}

void Movetext::read_tokens(std::string_view text, bool may_end_in_chat) {
  for (Token token = take_token(text); token.kind != Token::Kind::End; token = take_token(text)) {
    if (token.is_meant_as_move()) {
      read_move(std::move(token));
    } else if (token.kind == Token::Kind::Word) {
      read_words(std::move(token), text, may_end_in_chat);
    } else if (token.kind == Token::Kind::Glyph) {
      if (!moves().empty()) drafts_->add_glyph(moves().back(), *token.glyph);
    } else {
      next_is_first_ = token.starts_a_game();
      if (token.kind == Token::Kind::Number) next_number_ = token.number;
    }
  }
}

void Movetext::read_move(Token token) {
  // Within PGN's variations and faulty games "1." proves nothing, and tags part the games anyway.
  const bool may_restart = variations_.empty() ? !(is_pgn_ && drafts_->has_failed())
                                               : !is_pgn_ && variations_[0].ply > 0;
  const int number = std::exchange(next_number_, 0);
  const bool restarts = std::exchange(next_is_first_, false) && may_restart;
  if (drafts_->has_moves() && (restarts || (drafts_->has_ended() && variations_.empty()))) {
    close_game();
  }
  if (!drafts_->has_moves() && number > 1 && !is_pgn_) {
    drafts_->warn({.reason = words::record::first_number(number)});
  }
  is_numbered_ |= number != 0;
  drafts_->add_move(moves(), std::move(token), ply());
}

bool Movetext::read_result(std::string_view words) {
  const auto result = parse_result_phrase(words);
  if (!result) return false;
  if (variations_.empty()) {
    drafts_->end_game(*result, words);
  } else {
    add_comment(words);
  }
  return true;
}

/// Words may state the result, or be a remark that ends a line. Any others are a garbled move.
void Movetext::read_words(Token first, std::string_view& rest, bool may_end_in_chat) {
  std::string_view ahead = rest;
  Token next = take_token(ahead);
  for (; next.kind == Token::Kind::Word; next = take_token(ahead)) rest = ahead;
  const std::string_view words(first.text.begin(), rest.begin());
  if (read_result(words) || is_decoration(words)) return;

  const bool is_last = may_end_in_chat && next.kind == Token::Kind::End;
  const bool is_sentence = count_tokens(words).words > 1 && std::ranges::none_of(words, is_digit);
  if (drafts_->has_ended()) return add_comment(words);
  const bool may_be_chat = drafts_->has_moves() && next_number_ == 0;
  if (!is_last || !is_sentence || !may_be_chat) return read_move(std::move(first));
  drafts_->warn(read_as_comment(words));
  add_comment(words);
}

void Movetext::close_game() {
  if (comment_line_ != 0) {
    drafts_->fail({.line = comment_line_, .reason = words::record::open_comment("}")});
  } else if (!variations_.empty()) {
    drafts_->fail({.line = variations_.back().line, .reason = words::record::open_variation()});
  }
  drafts_->close();
  *this = Movetext(*drafts_);
}

}  // namespace tafl::records
