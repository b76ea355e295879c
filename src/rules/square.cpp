#include "rules/square.hpp"

#include <cctype>

#include "rules/whole_number.hpp"

namespace tafl {

std::string square_name(Square square) {
  return static_cast<char>('a' + square.file()) + std::to_string(square.rank() + 1);
}

std::optional<Square> parse_square(std::string_view name) {
  if (name.size() < 2) return std::nullopt;
  const int file = std::tolower(static_cast<unsigned char>(name[0])) - 'a';
  const int rank = parse_whole_number<int>(name.substr(1)).value_or(0);
  if (file < 0 || file >= kMaxBoardSize || rank < 1 || rank > kMaxBoardSize) return std::nullopt;
  return Square(file, rank - 1);
}

}  // namespace tafl
