#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "support/program.hpp"

namespace tafl::test {

/// `tafl serve` on a free port of 127.0.0.1, ready when the constructor returns, and killed by the
/// destructor if it still runs.
class ServerProcess {
 public:
  explicit ServerProcess(const std::string& data_folder,
                         const std::vector<std::string>& flags = {});
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] pid_t pid() const { return pid_; }
  [[nodiscard]] std::string log() const { return file_text(scratch_.path("log")); }

  /// The nanoseconds that it has run, and has been ready to run but had to wait for a core.
  [[nodiscard]] std::pair<double, double> scheduling() const;

  /// Sends a signal and waits. Returns the exit status, or -1 if a signal ended the server.
  int stop(int signal);

 private:
  TemporaryFolder scratch_;
  pid_t pid_ = 0;
  int port_ = 0;
};

/// A move of the classic game that is legal at that ply if all before it came from here.
std::string endless_move(int ply);

}  // namespace tafl::test
