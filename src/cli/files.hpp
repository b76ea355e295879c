#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Users' files. Every failure throws a Failure that names the file and the cause.

namespace tafl::cli {

inline constexpr std::size_t kLargestWholeFile = std::size_t{64} << 20;

/// A file, or standard input for "-", read a piece at a time.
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

/// Creates or replaces a file. After a crash or a power cut it holds all of the old bytes or all of
/// the new. A replaced file keeps its permissions, and a symbolic link is written through.
void write_file(const std::string& path, std::string_view bytes);

/// For a command to call before its work. Refuses an output file that is one of its inputs, by any
/// name, or that has no folder to go in.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

}  // namespace tafl::cli
