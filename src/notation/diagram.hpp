#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"

// Pictures of a position for forums and leaflets. Both read without colour.

namespace tafl {

struct DiagramMarks {
  std::string caption;  // UTF-8.
  std::optional<Move> last_move;
  std::vector<Square> captured;
  bool coordinates = true;
};

/// The last move of a game, and what it captured.
DiagramMarks marks_of(const Game& game);

/// A standalone SVG image.
std::string diagram_svg(const Position& position, const DiagramMarks& marks = {});

/// Lines of ASCII for a font of fixed width, with a key to their signs.
std::string diagram_text(const Position& position, const DiagramMarks& marks = {});

/// Whether a file that starts so was written by diagram_text or diagram_svg.
bool is_diagram(std::string_view start);

/// A caption as text alone, whatever bytes it came as. Its lines stay apart.
std::string printable_caption(std::string_view caption);

}  // namespace tafl
