#include "rules/setup.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tafl {
namespace {

bool is_decimal_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

Result<void> read_rank(std::string_view text, int rank, Setup& setup) {
  int file = 0;
  for (std::size_t i = 0; i < text.size() && file <= setup.size;) {
    if (is_decimal_digit(text[i])) {
      int run = 0;
      for (; i < text.size() && is_decimal_digit(text[i]) && run <= kMaxBoardSize; ++i) {
        run = run * 10 + (text[i] - '0');
      }
      file += run;
    } else if (const std::optional<Piece> piece = parse_piece(text[i])) {
      if (file < setup.size) setup.pieces[Square(file, rank)] = *piece;
      ++file;
      ++i;
    } else {
      return fail(words::position::no_such_piece({.letter = excerpt(text.substr(i, 1)),
                                                  .rank = rank + 1,
                                                  .shown = text[i] >= ' ' && text[i] <= '~'}));
    }
  }
  if (file == setup.size) return {};
  return fail(words::position::not_square(
      {.rank = rank + 1, .size = setup.size, .squares = file, .too_long = file > setup.size}));
}

}  // namespace

Result<void> check_board_size(int size) {
  if (size >= kMinBoardSize && size <= kMaxBoardSize && size % 2 == 1) return {};
  return fail(
      words::position::bad_size({.least = kMinBoardSize, .most = kMaxBoardSize, .size = size}));
}

Result<Setup> parse_position(std::string_view text, Side turn) {
  constexpr std::string_view kSurround = "/ \t\r\n";
  const std::size_t first = text.find_first_not_of(kSurround);
  if (first == std::string_view::npos) return fail(words::position::empty());
  text = text.substr(first, text.find_last_not_of(kSurround) - first + 1);

  Setup setup{.size = static_cast<int>(std::ranges::count(text, '/')) + 1, .turn = turn};
  if (setup.size == 1) {
    return fail(words::position::no_slashes("/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"));
  }
  if (const auto size = check_board_size(setup.size); !size) {
    return fail(words::position::bad_ranks({.ranks = setup.size, .reason = size.error().words}));
  }
  for (int rank = 0; rank < setup.size; ++rank) {
    const std::size_t end = std::min(text.find('/'), text.size());
    if (auto read = read_rank(text.substr(0, end), rank, setup); !read) {
      return tl::unexpected(read.error());
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return setup;
}

std::string position_text(const Setup& setup) {
  std::string text = "/";
  for (int rank = 0; rank < setup.size; ++rank) {
    int empty = 0;
    const auto flush = [&] {
      if (empty > 0) text += std::to_string(std::exchange(empty, 0));
    };
    for (int file = 0; file < setup.size; ++file) {
      const Piece piece = setup.pieces[Square(file, rank)];
      if (piece == Piece::None) {
        ++empty;
      } else {
        flush();
        text += piece_letter(piece);
      }
    }
    flush();
    text += '/';
  }
  return text;
}

}  // namespace tafl
