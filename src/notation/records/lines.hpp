#pragma once

#include <optional>
#include <string>

#include "notation/records/reader.hpp"

namespace tafl::records {

struct TextLine {
  std::string text;  // Valid UTF-8, with no control character but the tab.
  int number = 0;
  bool is_too_long = false;  // Then the text is empty.
};

/// Cuts a stream of UTF-8 into lines, which may end in LF, CRLF or CR.
class LineReader {
 public:
  explicit LineReader(ChunkSource source);

  /// Why no more lines come, if it is not that the stream has ended.
  [[nodiscard]] const std::optional<Problem>& refusal() const { return refusal_; }

  /// False at the end. A line that is too long is given as soon as it is known to be.
  bool next(TextLine& line);

 private:
  bool refill();
  /// Takes the text up to the end of the line or of the buffer. True if it was the line's.
  bool take_piece(std::string_view& piece);

  ChunkSource source_;
  std::optional<Problem> refusal_;
  std::string buffer_;
  std::size_t offset_ = 0;
  int number_ = 0;
  bool at_end_ = false;
  bool after_carriage_return_ = false;
  bool in_long_line_ = false;
};

}  // namespace tafl::records
