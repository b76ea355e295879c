#include "notation/phrases.hpp"

#include <fmt/core.h>

#include <cctype>

namespace tafl {

std::string piece_name(Piece piece) {
  const bool attacks = side_of(piece) == Side::Attackers;
  const std::string side = attacks ? "attacking " : "defending ";
  switch (kind_of(piece)) {
    case PieceKind::Soldier: return attacks ? "attacker" : "defender";
    case PieceKind::Commander: return side + "commander";
    case PieceKind::Knight: return side + "knight";
    case PieceKind::King: return "king";
    case PieceKind::Mercenary: return side + "mercenary";
    case PieceKind::Guard: return side + "guard";
  }
  return "piece";
}

std::string plural_piece_name(Piece piece) {
  std::string name = piece_name(piece);
  return name.ends_with('y') ? name.replace(name.size() - 1, 1, "ies") : name + "s";
}

std::string pieces_phrase(PieceSet pieces, PieceSet in_play) {
  pieces = pieces & in_play;
  if (pieces.empty()) return "nobody";
  if (pieces == in_play) return "everyone";
  if (pieces == in_play - PieceSet{Piece::King}) return "everyone but the king";
  std::vector<std::string> names;
  for (const Side side : kSides) {
    const PieceSet soldiers = (in_play & PieceSet::of(side)) - PieceSet{Piece::King};
    if ((pieces & soldiers) == soldiers) {
      names.emplace_back(side_name(side));
      continue;
    }
    for (const Piece piece : kPieces) {
      if (!(pieces & soldiers).contains(piece)) continue;
      const bool plain = kind_of(piece) == PieceKind::Soldier;
      names.push_back((plain ? "ordinary " : "") + plural_piece_name(piece));
    }
  }
  if (pieces.contains(Piece::King)) names.emplace_back("the king");
  return listed(names);
}

std::string_view zone_phrase(ZoneKind kind) {
  constexpr std::array<std::string_view, kZoneKinds.size()> kPhrases{
      "a corner", "the throne", "an attackers' camp", "a defenders' camp"};
  return kPhrases[static_cast<std::size_t>(kind)];
}

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", last_joint);
    text += items[i];
  }
  return text;
}

std::string squares_phrase(const std::vector<Square>& squares) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(square_name(square));
  return listed(names);
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string ordinal(int number) {
  constexpr std::array kWords{"first", "second", "third", "fourth", "fifth"};
  if (number >= 1 && number <= std::ssize(kWords)) return kWords[number - 1];
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  const bool irregular = number % 10 < std::ssize(kEndings) && number % 100 / 10 != 1;
  return fmt::format("{}{}", number, kEndings[irregular ? number % 10 : 0]);
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string as_sentence(std::string clause) {
  if (!clause.ends_with('.') && !clause.ends_with('?')) clause += '.';
  return capitalised(std::move(clause));
}

}  // namespace tafl
