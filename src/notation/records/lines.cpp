#include "notation/records/lines.hpp"

#include <algorithm>

#include "notation/records/encoding.hpp"
#include "notation/records/limits.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

/// The length of "ESC[1;32m", with which a terminal's log colours its text, at the front.
std::size_t colour_code_length(std::u32string_view text) {
  if (!text.starts_with(U"\x1B[")) return 0;
  const std::size_t end = text.find_first_not_of(U"0123456789;", 2);
  return end != std::u32string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

std::optional<Message> why_not_text(std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) {
    return words::record::is_archive();
  }
  if (start.starts_with("\x1F\x8B")) return words::record::is_compressed();
  if (start.starts_with("%PDF-")) return words::record::is_pdf();
  return std::nullopt;
}

/// False if the line is not UTF-8. Control characters go here, so that no record can send commands
/// to a terminal.
bool clean(std::string& text) {
  const auto is_plain = [](char letter) {
    return (letter >= ' ' && letter <= '~') || letter == '\t';
  };
  if (std::ranges::all_of(text, is_plain)) return true;
  if (!is_utf8(text)) return false;
  constexpr std::u32string_view kBlanks = U"\f\v\x1A";  // The last ends a DOS file.
  constexpr char32_t kMark = 0xFEFF;
  constexpr char32_t kReplacement = 0xFFFD;
  constexpr char32_t kLastControl = 0x9F;
  const std::u32string characters = characters_of(std::exchange(text, {}));
  for (std::u32string_view rest = characters; !rest.empty();) {
    const char32_t code = rest[0];
    const std::size_t colour = colour_code_length(rest);
    rest.remove_prefix(std::max<std::size_t>(colour, 1));
    if (code == 0 || kBlanks.find(code) != std::u32string_view::npos) {
      text += ' ';
    } else if (code != kMark && colour == 0) {
      const bool is_control = (code < ' ' && code != '\t') || (code > '~' && code <= kLastControl);
      append_utf8(is_control ? kReplacement : code, text);
    }
  }
  return true;
}

}  // namespace

LineReader::LineReader(ChunkSource source) : source_(std::move(source)) {
  constexpr std::size_t kLongestSignature = 5;
  while (!at_end_ && buffer_.size() < kLongestSignature) {
    const std::string_view chunk = source_();
    at_end_ = chunk.empty();
    buffer_ += chunk;
  }
  if (auto reason = why_not_text(buffer_)) refusal_ = Problem{.reason = std::move(*reason)};
}

bool LineReader::refill() {
  if (offset_ == buffer_.size() && !at_end_) {
    buffer_ = source_();
    at_end_ = buffer_.empty();
    offset_ = 0;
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
  if (clean(line.text)) return true;
  refusal_ =
      Problem{.line = number_, .reason = words::record::not_utf8(), .is_about_encoding = true};
  return false;
}

}  // namespace tafl::records
