#include "checker/picture.hpp"

namespace tafl {

Picture Picture::of(const Setup& setup, Square runner, const std::vector<Symmetry>& symmetries) {
  BoundedList<Square, kMaxBoardSize * kMaxBoardSize> men;
  for (int rank = 0; rank < setup.size; ++rank) {
    for (int file = 0; file < setup.size; ++file) {
      if (setup.pieces[Square(file, rank)] != Piece::None) men.push_back({file, rank});
    }
  }
  Picture least{"", symmetries.front()};
  std::string letters;
  for (const Symmetry symmetry : symmetries) {
    const auto place = [&](Square square) {
      return symmetry(square).rank() * setup.size + symmetry(square).file();
    };
    letters.assign(static_cast<std::size_t>(setup.size) * setup.size, piece_letter(Piece::None));
    for (const Square square : men) letters[place(square)] = piece_letter(setup.pieces[square]);
    letters += side_name(setup.turn).front();
    if (runner != Move::kNowhere) letters += square_name(symmetry(runner));
    if (least.letters.empty() || letters < least.letters) least = {letters, symmetry};
  }
  return least;
}

}  // namespace tafl
