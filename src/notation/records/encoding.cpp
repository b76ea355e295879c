#include "notation/records/encoding.hpp"

#include <array>
#include <optional>

namespace tafl {
namespace records {
namespace {

constexpr char32_t kFirstHighSurrogate = 0xD800;
constexpr char32_t kFirstLowSurrogate = 0xDC00;
constexpr char32_t kLastSurrogate = 0xDFFF;
constexpr char32_t kLastCharacter = 0x10FFFF;
/// The smallest character that needs two, three and four bytes of UTF-8.
constexpr std::array<char32_t, 3> kFirstOfLength{0x80, 0x800, 0x10000};

bool is_character(char32_t code) {
  return code <= kLastCharacter && (code < kFirstHighSurrogate || code > kLastSurrogate);
}

/// Windows-1252 is Latin-1 but for the bytes from 0x80 to 0x9F.
char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

std::optional<char32_t> take_utf8_sequence(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC0 || lead >= 0xF8) return std::nullopt;
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < length) return std::nullopt;
  char32_t code = lead & (0x7F >> length);
  for (const unsigned char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3F);
  }
  if (code < kFirstOfLength[length - 2] || !is_character(code)) return std::nullopt;
  text.remove_prefix(length);
  return code;
}

}  // namespace

Decoder::Decoder(std::string_view start) {
  using namespace std::string_view_literals;
  start = start.substr(0, kBytesToDetect);
  // Without a mark, UTF-16 shows by the zero half of each ASCII character.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  const auto only_zeros_at = [&](int parity) {
    return zeros[parity] * 4 > start.size() && zeros[1 - parity] == 0;
  };
  if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) {
    unit_bytes_ = 4;
    big_endian_ = start[0] == '\0';
  } else if (start.starts_with("\xFE\xFF") || only_zeros_at(0)) {
    unit_bytes_ = 2;
    big_endian_ = true;
  } else if (start.starts_with("\xFF\xFE") || only_zeros_at(1)) {
    unit_bytes_ = 2;
  }
}

void Decoder::append(std::string_view bytes, std::string& text) {
  if (unit_bytes_ == 1) {
    text += bytes;
    return;
  }
  for (const unsigned char byte : bytes) {
    unit_ = big_endian_ ? unit_ << 8 | byte : unit_ | char32_t{byte} << (8 * bytes_in_unit_);
    if (++bytes_in_unit_ < unit_bytes_) continue;
    append_unit(unit_, text);
    unit_ = 0;
    bytes_in_unit_ = 0;
  }
}

void Decoder::append_unit(char32_t unit, std::string& text) {
  const char32_t high = high_surrogate_;
  high_surrogate_ = 0;
  if (high != 0 && unit >= kFirstLowSurrogate && unit <= kLastSurrogate) {
    const char32_t offset = (high - kFirstHighSurrogate) << 10 | (unit - kFirstLowSurrogate);
    append_utf8(kFirstOfLength[2] + offset, text);
    return;
  }
  if (high != 0) append_utf8(kReplacementCharacter, text);
  if (unit >= kFirstHighSurrogate && unit < kFirstLowSurrogate) {
    high_surrogate_ = unit;
  } else {
    append_utf8(is_character(unit) ? unit : kReplacementCharacter, text);
  }
}

void append_utf8(char32_t code, std::string& text) {
  constexpr std::array<unsigned, 4> kLeadBits{0x00, 0xC0, 0xE0, 0xF0};
  int further = 0;
  for (const char32_t first : kFirstOfLength) further += code >= first ? 1 : 0;
  text += static_cast<char>(kLeadBits[further] | code >> (6 * further));
  while (further-- > 0) text += static_cast<char>(0x80 | (code >> (6 * further) & 0x3F));
}

char32_t take_character(std::string_view& text) {
  if (const auto code = take_utf8_sequence(text)) return *code;
  const auto byte = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  return byte < kFirstOfLength[0] ? byte : from_windows_1252(byte);
}

}  // namespace records

std::string utf8_text(std::string_view bytes) {
  std::string decoded;
  records::Decoder(bytes).append(bytes, decoded);
  std::string_view rest = decoded;
  if (rest.starts_with(records::kByteOrderMark)) rest.remove_prefix(records::kByteOrderMark.size());
  std::string text;
  while (!rest.empty()) records::append_utf8(records::take_character(rest), text);
  return text;
}

}  // namespace tafl
