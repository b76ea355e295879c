#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Reading users' files. Every failure throws a Failure that names the file and the cause.

namespace tafl::cli {

inline constexpr std::size_t kLargestWholeFile = std::size_t{64} << 20;

/// A file, or standard input for "-", read a piece at a time. It is refused if standard output
/// goes to the same file, since it would then never end.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The next bytes, valid until the next call. Empty at the end.
  std::string_view read_chunk();

  /// The path, or "standard input".
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  int descriptor_;
  std::vector<char> buffer_;
};

/// The bytes of a file, or of standard input for "-". Refuses more than `limit` of them.
std::string read_file(const std::string& path, std::size_t limit = kLargestWholeFile);

/// The same as text, without a byte-order mark. Refuses anything but UTF-8.
std::string read_text_file(const std::string& path, std::size_t limit = kLargestWholeFile);

/// Throws "cannot `verb` `name`: ...", with the system's words for an error number.
[[noreturn]] void fail_to(std::string_view verb, const std::string& name, int error);

}  // namespace tafl::cli
