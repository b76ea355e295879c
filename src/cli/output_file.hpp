#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "engine/transport/channel.hpp"

// The one place that writes users' files. Every failure throws a Failure that names the file.

namespace tafl::cli {

class FileInUse : public Failure {
 public:
  using Failure::Failure;
};

/// A file that no other tafl may write while this exists. It is created if there is none, and is
/// removed again if nothing comes to be written. A device or a pipe is simply written to.
class OutputFile {
 public:
  /// Throws FileInUse if another has it.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Whether a file's name is that of one which a killed `replace` may leave behind.
  static bool is_leftover(std::string_view name) {
    return name.starts_with(".tafl-") && name.ends_with(".tmp");
  }

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] bool is_empty() const;
  /// Whether another path leads to this file.
  [[nodiscard]] bool is_at(const std::string& path) const;

  /// What it holds, for a run to go on from.
  [[nodiscard]] std::string read() const;

  void append(std::string_view bytes);
  void cut_to(std::size_t length);
  /// After a crash or a power cut it holds all of the old bytes or all of the new. It keeps its
  /// permissions, and a symbolic link is written through.
  void replace(std::string_view bytes);
  void remove();

 private:
  std::string path_;
  Descriptor file_;
  bool is_stream_ = false;
  bool is_unused_ = false;  // It was created here, and nothing has been written.
};

}  // namespace tafl::cli
