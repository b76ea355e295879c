#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// From the bytes that editors and spreadsheets save to UTF-8.

namespace tafl {

/// The text of a whole file in UTF-8, without a byte-order mark. The file may be UTF-8, UTF-16 or
/// UTF-32, and is taken for Windows-1252 where it is none of them.
std::string utf8_text(std::string_view bytes);

namespace records {

/// Turns a stream of UTF-16 or UTF-32 into UTF-8, and passes any other bytes through.
class Decoder {
 public:
  static constexpr std::size_t kBytesToDetect = 64;

  /// `start` is the first kBytesToDetect bytes or more, or the whole of a shorter file.
  explicit Decoder(std::string_view start);

  void append(std::string_view bytes, std::string& text);

 private:
  void append_unit(char32_t unit, std::string& text);

  int unit_bytes_ = 1;
  bool big_endian_ = false;
  int bytes_in_unit_ = 0;
  char32_t unit_ = 0;
  char32_t high_surrogate_ = 0;
};

inline constexpr char32_t kReplacementCharacter = 0xFFFD;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

void append_utf8(char32_t code, std::string& text);

/// Takes the first character off a text that is not empty. A byte that starts no UTF-8 character is
/// read as Windows-1252.
char32_t take_character(std::string_view& text);

}  // namespace records
}  // namespace tafl
