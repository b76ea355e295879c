#include "notation/records/tokens.hpp"

#include <algorithm>
#include <array>

#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

/// By glyph, from 1.
constexpr std::array<std::string_view, 6> kGlyphSigns{"!", "?", "!!", "??", "!?", "?!"};

constexpr bool separates(char c) {
  return c == ' ' || c == '\t' || c == '\n' || c == ',' || c == ';' || c == '|' || c == '"' ||
         c == '\'' || c == '`' || c == '>' || c == ']' || c == ')';
}

bool at_token_end(std::string_view text) {
  return text.empty() || separates(text[0]);
}

std::string_view take_all_of(std::string_view& text, std::string_view characters) {
  std::size_t length = 0;
  while (length < text.size() && std::ranges::count(characters, text[length]) > 0) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

std::optional<Glyph> glyph_of_sign(std::string_view sign) {
  const auto found = std::ranges::find(kGlyphSigns, sign);
  if (found == kGlyphSigns.end()) return std::nullopt;
  return static_cast<Glyph>(found - kGlyphSigns.begin() + 1);
}

/// A square, after the letter of the piece on it if there is one.
std::optional<Square> take_square(std::string_view& text) {
  // hnefatafl.org writes a zero before each square of its 7x7 board, and nothing between them.
  if (constexpr std::size_t kLength = 3; text.size() >= kLength && text[0] == '0') {
    const auto square = parse_square(text.substr(1, kLength - 1));
    if (square) text.remove_prefix(kLength);
    return square;
  }
  const bool names_piece = text.size() > 1 && is_letter(text[1]) && parse_piece(text[0]);
  const std::string_view name = text.substr(names_piece ? 1 : 0);
  std::size_t length = 1;
  while (length < name.size() && is_digit(name[length])) ++length;
  const auto square = length > 1 ? parse_square(name.substr(0, length)) : std::nullopt;
  if (square) text = name.substr(length);
  return square;
}

void take_captures(std::string_view& text, std::vector<Square>& captures) {
  while (true) {
    std::string_view rest = text;
    take_all_of(rest, " ");
    if (!take(rest, "x") && !take(rest, "X") && (captures.empty() || !take(rest, "/"))) return;
    take_all_of(rest, " ");
    const auto square = take_square(rest);
    if (!square) return;
    // The archives write some captures twice.
    if (std::ranges::count(captures, *square) == 0) captures.push_back(*square);
    text = rest;
  }
}

int take_capture_count(std::string_view& text) {
  std::string_view rest = text;
  const auto count = take(rest, "x") || take(rest, "X") ? take_number(rest) : std::nullopt;
  if (count) text = rest;
  return count.value_or(0);
}

bool take_move(std::string_view& text, Token& token) {
  std::string_view rest = text;
  take_all_of(rest, "*_");  // A chat's bold and italics.
  const auto from = take_square(rest);
  if (!from) return false;
  take_all_of(rest, " ");
  take_all_of(rest, "-^=>xX");
  take_all_of(rest, " ");
  const auto to = take_square(rest);
  if (!to) return false;
  take_captures(rest, token.captures);
  if (token.captures.empty()) token.counted_captures = take_capture_count(rest);
  take_all_of(rest, "+-#");
  token.glyph = glyph_of_sign(take_all_of(rest, "!?"));
  take_all_of(rest, "+-#.*_");
  if (!at_token_end(rest)) return false;
  token.move = {*from, *to};
  text = rest;
  return true;
}

bool take_move_number(std::string_view& text, Token& token) {
  std::string_view rest = text;
  take_all_of(rest, "*_");
  const auto number = take_number(rest);
  if (!number) return false;
  if (!take_all_of(rest, ".:)").empty()) {
    if (!rest.empty() && is_digit(rest[0])) return false;  // A date or a time of day.
  } else {
    std::string_view next = rest;
    Token move;
    if (take_all_of(next, " \t,;|\"").empty() || !take_move(next, move)) return false;
  }
  token.number = *number;
  text = rest;
  return true;
}

/// Whether a word has a square's name, or nearly, at one end of a dash or before another.
bool looks_like_move(std::string_view word) {
  if (word.size() > 2 && is_letter(word[1]) && parse_piece(word[0]) && is_digit(word[2])) {
    word.remove_prefix(1);
  }
  constexpr std::size_t kLongestSquare = 3;
  const auto names_square = [](std::string_view part) {
    return part.size() > 1 && is_letter(part[0]) && is_digit(part[1]);
  };
  const std::size_t dash = word.find('-');
  if (dash <= kLongestSquare) return names_square(word) || names_square(word.substr(dash + 1));
  return names_square(word) &&
         word.find_first_not_of("0123456789", 1) < std::min(word.size() - 1, kLongestSquare + 2);
}

Token::Kind take_word(std::string_view& text, Token& token) {
  const std::string_view word(text.begin(), std::ranges::find_if(text, separates));
  text.remove_prefix(word.size());
  if (word.find_first_not_of('.') == kNotFound) return Token::Kind::Dots;
  if (word.size() == 4 && in_small_letters(word) == "pass") {
    token.move = Move::pass();
    return Token::Kind::Move;
  }
  token.glyph = glyph_of_sign(word);
  if (std::string_view digits = word; take(digits, "$")) {
    const int number = take_number(digits).value_or(-1);
    if (digits.empty() && number >= 0 && number <= UINT8_MAX) token.glyph = Glyph(number);
  }
  if (token.glyph) return Token::Kind::Glyph;
  return looks_like_move(word) ? Token::Kind::Garbled : Token::Kind::Word;
}

/// A dash on its own is a bullet or an empty cell.
void skip_separators(std::string_view& text) {
  while (!text.empty() &&
         (separates(text[0]) || (text[0] == '-' && at_token_end(text.substr(1))))) {
    text.remove_prefix(1);
  }
}

}  // namespace

Token take_token(std::string_view& text) {
  skip_separators(text);
  const std::string_view start = text;
  Token token;
  if (text.empty()) return token;
  if (take_move(text, token)) {
    token.kind = Token::Kind::Move;
  } else if (take_move_number(text, token)) {
    token.kind = Token::Kind::Number;
  } else {
    token.captures.clear();
    token.kind = take_word(text, token);
  }
  token.text = start.substr(0, start.size() - text.size());
  return token;
}

bool starts_with_move(std::string_view text) {
  Token token = take_token(text);
  if (token.kind == Token::Kind::Number) token = take_token(text);
  if (token.kind == Token::Kind::Dots) token = take_token(text);
  // "Pass" begins sentences too.
  if (token.kind == Token::Kind::Move && token.move.is_pass()) {
    return take_token(text).kind != Token::Kind::Word;
  }
  return token.is_meant_as_move();
}

TokenCount count_tokens(std::string_view text) {
  TokenCount count;
  for (Token token = take_token(text); token.kind != Token::Kind::End; token = take_token(text)) {
    if (token.is_meant_as_move()) ++count.moves;
    if (token.kind == Token::Kind::Word && !is_decoration(token.text)) {
      ++count.words;
    }
  }
  return count;
}

std::string glyph_text(Glyph glyph) {
  const auto number = static_cast<std::size_t>(glyph);
  if (number >= 1 && number <= kGlyphSigns.size()) return std::string(kGlyphSigns[number - 1]);
  return "$" + std::to_string(number);
}

}  // namespace tafl::records
