#include "cli/terminal/board_view.hpp"

#include <fmt/format.h>

#include <vector>

#include "cli/english.hpp"
#include "rules/names.hpp"

namespace tafl::cli {
namespace {

// Numbers in the palette of 256 colours.
constexpr int kWoodColour = 137;
constexpr int kSpecialColour = 94;
constexpr int kLastMoveColour = 107;
constexpr int kCaptureColour = 167;
constexpr int kEndingColour = 178;
constexpr int kDarkColour = 16;
constexpr int kLightColour = 231;
constexpr int kFaintColour = 58;
constexpr int kSignColour = 180;

/// By ZoneKind.
constexpr std::array<std::string_view, kZoneKinds.size()> kZoneSigns{"#", "+", ":", ":"};

enum class SquareMark : std::uint8_t { None, Left, Arrived, Captured, Ending };

/// What one square shows.
struct SquareLook {
  Piece piece = Piece::None;
  std::optional<ZoneKind> zone;
  SquareMark mark = SquareMark::None;
};

/// Letters, so that the sides differ by more than their colour.
std::string square_sign(const SquareLook& look) {
  if (look.piece == Piece::Attacker) return "A";
  if (look.piece == Piece::Defender) return "D";
  if (look.piece != Piece::None) return {piece_letter(look.piece)};
  if (look.mark == SquareMark::Captured) return "x";
  return look.zone ? std::string(kZoneSigns[static_cast<std::size_t>(*look.zone)]) : ".";
}

/// Three columns wide.
std::string square_text(const SquareLook& look, Display display) {
  const std::string sign = square_sign(look);
  const bool moved = look.mark == SquareMark::Left || look.mark == SquareMark::Arrived;
  const bool captured = look.mark == SquareMark::Captured;
  if (display == Display::Plain) {
    if (look.mark == SquareMark::Ending) return "(" + sign + ")";
    if (moved) return "[" + sign + "]";
    return captured && look.piece != Piece::None ? "x" + sign + "x" : " " + sign + " ";
  }
  int ground = look.zone ? kSpecialColour : kWoodColour;
  if (moved) ground = kLastMoveColour;
  if (captured) ground = kCaptureColour;
  if (look.mark == SquareMark::Ending) ground = kEndingColour;
  int ink = ground == kSpecialColour ? kSignColour : kFaintColour;
  if (look.piece != Piece::None) {
    ink = side_of(look.piece) == Side::Attackers ? kDarkColour : kLightColour;
  }
  return fmt::format("\x1b[1;38;5;{};48;5;{}m {} \x1b[0m", ink, ground, sign);
}

/// The marks of the last turn, which in a berserk run has several moves, and of the ending.
SquareMap<SquareMark> last_turn_marks(const Game& game) {
  SquareMap<SquareMark> marks;
  for (const Square square : game.ending_squares()) marks[square] = SquareMark::Ending;
  const std::vector<PlayedMove>& moves = game.moves();
  auto first = moves.end();
  while (first != moves.begin() && (first - 1)->mover() == moves.back().mover()) --first;
  for (auto played = first; played != moves.end(); ++played) {
    if (played->move.is_pass()) continue;
    marks[played->move.from] = SquareMark::Left;
    marks[played->move.to] = SquareMark::Arrived;
    for (const Capture& capture : played->effect.captures) {
      marks[capture.square] = SquareMark::Captured;
    }
  }
  return marks;
}

std::string tally_line(const Game& game) {
  std::array<int, kSides.size()> lost{};
  for (const PlayedMove& played : game.moves()) {
    lost[index_of(opponent(played.mover()))] += static_cast<int>(played.captured_soldiers().size());
  }
  return fmt::format("Captured: {}, {}\n", counted(lost[index_of(Side::Attackers)], "attacker"),
                     counted(lost[index_of(Side::Defenders)], "defender"));
}

}  // namespace

std::string board_view(const Game& game, Display display) {
  const int size = game.position().size();
  const SquareMap<SquareMark> marks = last_turn_marks(game);
  std::string files = "   ";
  for (int file = 0; file < size; ++file) files += fmt::format("  {}", square_name({file, 0})[0]);

  std::string text = "\n" + files + "\n";
  for (int rank = size - 1; rank >= 0; --rank) {
    text += fmt::format("{:3} ", rank + 1);
    for (int file = 0; file < size; ++file) {
      const Square square(file, rank);
      SquareLook look{.piece = game.position().at(square), .mark = marks[square]};
      for (const ZoneKind kind : kZoneKinds) {
        if (!look.zone && game.rule_set().zone(kind).squares.contains(square)) look.zone = kind;
      }
      text += square_text(look, display);
    }
    text += fmt::format(" {}\n", rank + 1);
  }
  return text + files + "\n" + tally_line(game);
}

std::string board_legend(const Game& game, Display display) {
  constexpr std::size_t kEntriesALine = 4;
  constexpr std::array kZoneNames{"corner", "throne", "attackers' camp", "defenders' camp"};
  std::vector<std::pair<SquareLook, std::string>> entries;
  const PieceSet in_play = pieces_in_play(game.rule_set().start);
  for (const Piece piece : kPieces) {
    if (in_play.contains(piece))
      entries.push_back({{.piece = piece}, english(piece_phrase(piece))});
  }
  for (const ZoneKind kind : kZoneKinds) {
    if (game.rule_set().zone(kind).squares.empty()) continue;
    entries.push_back({{.zone = kind}, kZoneNames[static_cast<std::size_t>(kind)]});
  }
  entries.push_back({{.mark = SquareMark::Left}, "last move"});
  entries.push_back({{.mark = SquareMark::Captured}, "captured"});
  entries.push_back({{.mark = SquareMark::Ending}, "ends the game"});

  std::string text;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const bool ends_line = (i + 1) % kEntriesALine == 0 || i + 1 == entries.size();
    text += fmt::format("{} {}{}", square_text(entries[i].first, display), entries[i].second,
                        ends_line ? "\n" : "  ");
  }
  return text;
}

}  // namespace tafl::cli
