#include <fmt/core.h>

#include <algorithm>

#include "notation/diagram.hpp"

// Each shape is drawn about the centre of a square that is kCell wide. The image has no ids and no
// style sheet, so that several can stand in one page.

namespace tafl {
namespace {

constexpr int kCell = 40;
constexpr int kFrame = 8;
constexpr int kFrameWithCoordinates = 28;
constexpr int kCaptionSize = 16;
constexpr int kCaptionLine = 22;

constexpr std::string_view kInk = "#2b2118";
constexpr std::string_view kIvory = "#fffdf6";
constexpr std::string_view kWood = "#ecd9b0";
constexpr std::string_view kDarkWood = "#c9a66b";
constexpr std::string_view kGridLine = "#8a6d3f";
constexpr std::string_view kMoveColour = "#1c5fa8";
constexpr std::string_view kCaptureColour = "#b3261e";

constexpr std::string_view kThroneSign = "M0-13 13 0 0 13-13 0ZM0-6 6 0 0 6-6 0Z";
constexpr std::string_view kCornerSign = "M-12-12H12V12H-12ZM-12-12 12 12M12-12-12 12";
constexpr std::string_view kCampSign = "M-11 9 0-11 11 9Z";
constexpr std::string_view kCrown = "M-9 7-11-6-4.5-1 0-10 4.5-1 11-6 9 7Z";
constexpr std::string_view kKingOutline = "M-7.5-18H7.5L18-7.5V7.5L7.5 18H-7.5L-18 7.5V-7.5Z";
constexpr std::string_view kCaptureSign = "M-8-8 8 8M8-8-8 8";

std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char c : printable_caption(text)) {
    if (c == '<' || c == '>' || c == '&') {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return safe;
}

/// SVG does not wrap text. A letter is taken to be a little over half as wide as it is high.
std::vector<std::string_view> caption_lines(std::string_view caption, int width) {
  const std::size_t longest = width * 9 / (kCaptionSize * 5);
  std::vector<std::string_view> lines;
  while (!caption.empty()) {
    std::size_t end = caption.size() > longest ? caption.rfind(' ', longest) : caption.size();
    if (end == std::string_view::npos) end = caption.find(' ');
    lines.push_back(caption.substr(0, end));
    caption.remove_prefix(std::min(caption.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string outline_shape(std::string_view path, std::string_view colour, int width) {
  return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"/>)", path, colour,
                     width);
}

std::string zone_shape(ZoneKind kind) {
  std::string_view sign = kind == ZoneKind::Throne ? kThroneSign : kCampSign;
  if (kind == ZoneKind::Corners) sign = kCornerSign;
  return fmt::format(R"(<rect x="-{0}" y="-{0}" width="{1}" height="{1}" fill="{2}"/>)", kCell / 2,
                     kCell, kDarkWood) +
         outline_shape(sign, kGridLine, 2);
}

std::string piece_shape(Piece piece) {
  if (piece == Piece::King) {
    return fmt::format(
        R"(<path d="{0}" fill="{1}" stroke="{2}" stroke-width="2"/><path d="{3}" fill="{2}"/>)",
        kKingOutline, kIvory, kInk, kCrown);
  }
  const bool is_dark = side_of(piece) == Side::Attackers;
  std::string shape = fmt::format(R"(<circle r="14" fill="{}" stroke="{}" stroke-width="2"/>)",
                                  is_dark ? kInk : kIvory, kInk);
  if (kind_of(piece) != PieceKind::Soldier) {
    shape += fmt::format(R"(<text y="6" font-size="17" font-weight="bold" fill="{}">{}</text>)",
                         is_dark ? kIvory : kInk,
                         piece_letter(make_piece(Side::Defenders, kind_of(piece))));
  }
  return shape;
}

class SvgBoard {
 public:
  SvgBoard(int size, int frame) : size_(size), frame_(frame) {}

  [[nodiscard]] int width() const { return size_ * kCell + 2 * frame_; }
  [[nodiscard]] int x(int file) const { return frame_ + file * kCell + kCell / 2; }
  [[nodiscard]] int y(int rank) const { return x(size_ - 1 - rank); }

  [[nodiscard]] std::string at(Square square, std::string_view shape) const {
    return fmt::format("<g transform=\"translate({} {})\">{}</g>\n", x(square.file()),
                       y(square.rank()), shape);
  }

  [[nodiscard]] std::string surface() const {
    return fmt::format("<rect x=\"{0}\" y=\"{0}\" width=\"{1}\" height=\"{1}\" fill=\"{2}\"/>\n",
                       frame_, size_ * kCell, kWood);
  }

  [[nodiscard]] std::string grid() const {
    std::string path;
    for (int line = 0; line <= size_; ++line) {
      path += fmt::format("M{0} {1}h{2}M{1} {0}v{2}", frame_, frame_ + line * kCell, size_ * kCell);
    }
    return outline_shape(path, kGridLine, 1) + "\n";
  }

  [[nodiscard]] std::string coordinates() const {
    constexpr int kHalfLetter = 5;
    std::string labels;
    for (int place = 0; place < size_; ++place) {
      labels +=
          fmt::format(R"(<text x="{}" y="{}">{}</text><text x="{}" y="{}">{}</text>)", x(place),
                      width() - frame_ / 2 + kHalfLetter, static_cast<char>('a' + place),
                      frame_ / 2, y(place) + kHalfLetter, place + 1);
    }
    return fmt::format("<g font-size=\"14\" fill=\"{}\">{}</g>\n", kInk, labels);
  }

  /// A dot where the piece stood, and a line to where he stands.
  [[nodiscard]] std::string trail(Move move) const {
    const std::string path = fmt::format("M{} {} {} {}", x(move.from.file()), y(move.from.rank()),
                                         x(move.to.file()), y(move.to.rank()));
    return outline_shape(path, kMoveColour, 4) +
           at(move.from, fmt::format(R"(<circle r="6" fill="{}"/>)", kMoveColour));
  }

 private:
  int size_;
  int frame_;
};

std::string svg_squares(const Position& position, const DiagramMarks& marks,
                        const SvgBoard& board) {
  std::string svg = board.surface();
  for (const ZoneKind kind : kZoneKinds) {
    for (const Square square : position.rules().set().zone(kind).squares.squares()) {
      svg += board.at(square, zone_shape(kind));
    }
  }
  svg += board.grid();
  if (marks.last_move && !marks.last_move->is_pass()) svg += board.trail(*marks.last_move);
  for (const Square square : marks.captured) {
    svg += board.at(square, outline_shape(kCaptureSign, kCaptureColour, 4));
  }
  for (const Square square : position.rules().board().squares()) {
    if (position.at(square) != Piece::None)
      svg += board.at(square, piece_shape(position.at(square)));
  }
  return svg;
}

}  // namespace

std::string diagram_svg(const Position& position, const DiagramMarks& marks) {
  const SvgBoard board(position.size(), marks.coordinates ? kFrameWithCoordinates : kFrame);
  const std::vector<std::string_view> caption = caption_lines(marks.caption, board.width());
  const int caption_height = static_cast<int>(caption.size()) * kCaptionLine;
  const int height = board.width() + (caption.empty() ? 0 : caption_height + kFrame);

  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round">)"
      "\n<title>{2}</title>\n<desc>{3}</desc>\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      board.width(), height, marks.caption.empty() ? "A tafl position" : xml_text(marks.caption),
      position_text(position.setup()));
  svg += svg_squares(position, marks, board);
  if (marks.coordinates) svg += board.coordinates();
  int baseline = board.width() - kFrame / 2;
  for (const std::string_view line : caption) {
    baseline += kCaptionLine;
    svg += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\">{}</text>\n",
                       board.width() / 2, baseline, kCaptionSize, kInk, xml_text(line));
  }
  return svg + "</svg>\n";
}

}  // namespace tafl
