#include "notation/records/lines.hpp"

#include <algorithm>

#include "notation/records/limits.hpp"

namespace tafl::records {
namespace {

/// Some exports end a text with a zero byte. More of them show a binary file.
constexpr int kStrayZeros = 2;

/// Takes "ESC[1;32m", with which a terminal's log colours its text, off the front.
bool take_colour_code(std::string_view& text) {
  if (!text.starts_with("\x1B[")) return false;
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  if (end == std::string_view::npos || text[end] != 'm') return false;
  text.remove_prefix(end + 1);
  return true;
}

std::optional<std::string> why_not_text(std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) {
    return "this is a spreadsheet, a document or a ZIP archive: save the games as CSV or as text";
  }
  if (start.starts_with("\x1F\x8B")) return "this file is compressed: unpack it first";
  if (start.starts_with("%PDF-")) return "this is a PDF file: copy the moves into a text file";
  if (std::ranges::count(start.substr(0, Decoder::kBytesToDetect), '\0') > kStrayZeros) {
    return "this is not a text file";
  }
  return std::nullopt;
}

/// Control characters go here, so that no record can send commands to a terminal.
void clean(std::string& text) {
  const auto is_plain = [](char letter) {
    return (letter >= ' ' && letter <= '~') || letter == '\t';
  };
  if (std::ranges::all_of(text, is_plain)) return;
  constexpr std::u32string_view kBlanks = U"\f\v\x1A";  // The last ends a DOS file.
  constexpr char32_t kMark = 0xFEFF;
  constexpr char32_t kLastControl = 0x9F;
  std::string cleaned;
  for (std::string_view rest = text; !rest.empty();) {
    if (take_colour_code(rest)) continue;
    const char32_t code = take_character(rest);
    if (kBlanks.find(code) != std::u32string_view::npos || (code == 0 && !rest.starts_with('\0'))) {
      cleaned += ' ';
    } else if (code != kMark) {
      const bool is_control = (code < ' ' && code != '\t') || (code > '~' && code <= kLastControl);
      append_utf8(is_control ? kReplacementCharacter : code, cleaned);
    }
  }
  text = std::move(cleaned);
}

}  // namespace

LineReader::LineReader(ChunkSource source) : source_(std::move(source)) {
  std::string start;
  while (!at_end_ && start.size() < Decoder::kBytesToDetect) {
    const std::string_view chunk = source_();
    at_end_ = chunk.empty();
    start += chunk;
  }
  decoder_.emplace(start).append(start, buffer_);
  refusal_ = why_not_text(buffer_);
}

bool LineReader::refill() {
  while (offset_ == buffer_.size() && !at_end_) {
    const std::string_view chunk = source_();
    at_end_ = chunk.empty();
    buffer_.clear();
    offset_ = 0;
    decoder_->append(chunk, buffer_);
  }
  return offset_ < buffer_.size();
}

bool LineReader::take_piece(std::string_view& piece) {
  if (after_carriage_return_ && buffer_[offset_] == '\n') ++offset_;
  const std::string_view rest = std::string_view(buffer_).substr(offset_);
  const auto end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
  const bool ends_line = end != rest.end();
  piece = {rest.begin(), end};
  offset_ += piece.size() + (ends_line ? 1 : 0);
  after_carriage_return_ = ends_line && *end == '\r';
  return ends_line;
}

bool LineReader::next(TextLine& line) {
  if (refusal_) return false;
  std::string_view piece;
  while (in_long_line_ && refill()) in_long_line_ = !take_piece(piece);

  line.text.clear();
  line.is_too_long = false;
  bool is_whole = false;
  while (!is_whole && !line.is_too_long && refill()) {
    is_whole = take_piece(piece);
    line.text += piece;
    line.is_too_long = line.text.size() > kLongestLine;
  }
  if (!is_whole && line.text.empty()) return false;
  line.number = ++number_;
  if (line.is_too_long) line.text.clear();
  in_long_line_ = line.is_too_long && !is_whole;
  clean(line.text);
  return true;
}

}  // namespace tafl::records
