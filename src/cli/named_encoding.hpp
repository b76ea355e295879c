#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

#include "cli/files.hpp"

namespace tafl::cli {

/// Gives a file in the encoding that the user names as UTF-8, a piece at a time.
class NamedEncoding {
 public:
  NamedEncoding(InputFile& file, std::string name);
  NamedEncoding(const NamedEncoding&) = delete;
  NamedEncoding& operator=(const NamedEncoding&) = delete;
  ~NamedEncoding();

  /// The next text, valid until the next call. Empty at the end.
  std::string_view read_chunk();

 private:
  InputFile* file_;
  std::string name_;
  iconv_t converter_;
  std::string bytes_;  // Read, and not yet converted.
  std::string text_;
};

}  // namespace tafl::cli
