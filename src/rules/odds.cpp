#include "rules/odds.hpp"

#include <algorithm>
#include <tuple>

#include "rules/square_set.hpp"
#include "rules/whole_number.hpp"
#include "words/catalogue.hpp"
#include "words/user_text.hpp"

namespace tafl {
namespace {

/// Sorts the outermost first. Each square comes with its three quarter turns, the opposite one
/// next.
auto removal_order(Square square, int size) {
  constexpr std::array kPlaceOfTurn{0, 2, 1, 3};
  const int middle = size / 2;
  const int across = square.file() - middle;
  const int up = square.rank() - middle;
  std::pair<Square, int> first{square, 0};
  for (const int place : kPlaceOfTurn) {
    first = std::min(first, {square, place});
    square = Square(square.rank(), size - 1 - square.file());
  }
  return std::tuple(-across * across - up * up, first);
}

}  // namespace

Result<Odds> parse_odds(std::string_view text) {
  for (const Side side : kSides) {
    const std::string start = std::string(side_name(side)) + ':';
    if (!text.starts_with(start)) continue;
    if (const auto men = parse_whole_number<int>(text.substr(start.size())); men && *men >= 0)
      return Odds{side, *men};
  }
  return fail(words::choice::bad_handicap(excerpt(text)));
}

Result<Setup> at_odds(Setup setup, Odds odds) {
  if (odds.men == 0) return setup;
  std::vector<Square> men = SquareSet::whole_board(setup.size).squares();
  std::erase_if(men, [&](Square square) {
    return setup.pieces[square] != make_piece(odds.giver, PieceKind::Soldier);
  });
  if (odds.men >= std::ssize(men))
    return fail(words::choice::too_few_men(
        {.given = odds.men, .men = men.size(), .side = side_name(odds.giver)}));
  std::ranges::sort(men, {}, [&](Square square) { return removal_order(square, setup.size); });
  for (int man = 0; man < odds.men; ++man) setup.pieces[men[man]] = Piece::None;
  return setup;
}

}  // namespace tafl
