#pragma once

#include <optional>
#include <string>

#include "engine/transport/channel.hpp"

namespace tafl {

/// Throws std::runtime_error, with the address and the cause, if it cannot connect.
Channel connect_to(const std::string& host, int port);

/// A port of 127.0.0.1, which no other machine can reach.
class LoopbackListener {
 public:
  static constexpr int kAnyPort = 0;

  /// Throws std::runtime_error if the port is taken.
  explicit LoopbackListener(int port);

  [[nodiscard]] int port() const { return port_; }

  /// Nothing if nobody has connected by the deadline.
  std::optional<Channel> accept(Deadline deadline);

 private:
  Descriptor socket_;
  int port_ = kAnyPort;
};

}  // namespace tafl
