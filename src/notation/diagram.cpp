#include "notation/diagram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "notation/records/text.hpp"
#include "rules/names.hpp"

namespace tafl {
namespace {

struct DiagramSign {
  char letter;
  std::string meaning;
};

DiagramSign piece_sign(Piece piece) {
  if (piece == Piece::Attacker) return {'A', english(piece_phrase(piece))};
  if (piece == Piece::Defender) return {'D', english(piece_phrase(piece))};
  return {piece_letter(piece), english(piece_phrase(piece))};
}

DiagramSign square_sign(const Position& position, const DiagramMarks& marks, Square square) {
  if (position.at(square) != Piece::None) return piece_sign(position.at(square));
  if (std::ranges::count(marks.captured, square) > 0) return {'x', "captured"};
  const RuleSet& rules = position.rules().set();
  if (rules.throne.squares.contains(square)) return {'+', "throne"};
  if (rules.corners.squares.contains(square)) return {'#', "corner"};
  if (!position.rules().ordinary().contains(square)) return {':', "camp"};
  return {'.', ""};
}

std::string file_letters(int size) {
  std::string line = "  ";
  for (int file = 0; file < size; ++file)
    line += fmt::format("  {}", static_cast<char>('a' + file));
  return line + "\n";
}

}  // namespace

DiagramMarks marks_of(const Game& game) {
  // A pass moves nothing, so the move before it stays marked.
  const auto last = std::find_if(game.moves().rbegin(), game.moves().rend(),
                                 [](const PlayedMove& played) { return !played.move.is_pass(); });
  if (last == game.moves().rend()) return {};
  return {.last_move = last->move, .captured = last->captured_soldiers()};
}

std::string diagram_text(const Position& position, const DiagramMarks& marks) {
  std::string text;
  std::map<char, std::string> key;
  for (int rank = position.size() - 1; rank >= 0; --rank) {
    if (marks.coordinates) text += fmt::format("{:>2} ", rank + 1);
    for (int file = 0; file < position.size(); ++file) {
      const Square square(file, rank);
      const DiagramSign sign = square_sign(position, marks, square);
      if (!sign.meaning.empty()) key[sign.letter] = sign.meaning;
      const bool has_moved =
          marks.last_move && (marks.last_move->from == square || marks.last_move->to == square);
      text += {has_moved ? '[' : ' ', sign.letter, has_moved ? ']' : ' '};
    }
    if (text.back() == ' ') text.pop_back();
    text += '\n';
  }
  if (marks.coordinates) text += file_letters(position.size());

  std::string_view joint = "\n";
  for (const auto& [letter, meaning] : key) {
    text += fmt::format("{}{} {}", std::exchange(joint, "  "), letter, meaning);
  }
  if (marks.last_move) text += "  [ ] last move";
  return text + "\n" + (marks.caption.empty() ? "" : printable_caption(marks.caption) + "\n");
}

bool is_diagram(std::string_view start) {
  if (start.starts_with("<svg ")) return start.find("</title>\n<desc>/") != start.npos;
  // Rows of single signs come first, and after a blank line the key to them.
  const std::size_t gap = start.find("\n\n");
  const std::string_view rows = start.substr(0, gap);
  const auto make_a_word = [](char a, char b) {
    return records::is_letter(a) && records::is_wordlike(b);
  };
  return gap != start.npos && std::ranges::count(rows, '\n') >= kMinBoardSize - 1 &&
         std::ranges::adjacent_find(rows, make_a_word) == rows.end() &&
         start.find(" attacker", gap) != start.npos;
}

std::string printable_caption(std::string_view caption) {
  std::string shown;
  while (!caption.empty()) {
    std::string line(records::take_line(caption));
    std::ranges::replace(line, '\t', ' ');
    shown += printable(line) + (caption.empty() ? "" : "\n");
  }
  return shown;
}

}  // namespace tafl
