#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/transport/channel.hpp"
#include "rules/result.hpp"

namespace tafl {

/// Splits a command line at spaces, with a shell's quotes and backslashes and nothing else of it.
Result<std::vector<std::string>> split_command_line(std::string_view line);

/// Another program, which is killed, with all that it started, when this object goes. It shares our
/// standard error.
class ChildProcess {
 public:
  enum class Streams : std::uint8_t { Connected, Discarded };

  /// Throws std::runtime_error if the program cannot be run at all.
  ChildProcess(std::vector<std::string> words, Streams streams);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Its standard input and output.
  Channel& channel() { return channel_; }

  /// Returns false if it still runs at the deadline.
  [[nodiscard]] bool wait_for_exit(Deadline deadline) const;

 private:
  void kill_and_reap() const;

  int id_ = 0;
  Channel channel_{Descriptor()};
};

}  // namespace tafl
