#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/http/message.hpp"

// HTTP and WebSocket on one thread. transport.cpp is the only file that includes Boost, which is
// slow to compile: it knows nothing of the game and holds no policy, so it seldom changes.

namespace tafl::server {

/// The server's end of a WebSocket.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(SharedText message) = 0;
  /// Closes after the messages already sent, with "policy violation" and a reason of a few words.
  virtual void refuse(std::string_view reason) = 0;
};

/// What stops the transport from reading a request.
enum class Fault : std::uint8_t { Malformed, HeadersTooLarge, BodyTooLarge, TooSlow };

using Reply = std::function<void(Response)>;

/// What the transport calls, always on its one thread, and never from within a Socket or a Reply.
class Handler {
 public:
  virtual ~Handler() = default;

  /// A response refuses the connection. Otherwise on_disconnect follows in the end.
  virtual std::optional<Response> on_connect(const std::string& peer) = 0;
  virtual void on_disconnect(const std::string& peer) = 0;

  /// `reply` must be called once, now or later.
  virtual void on_request(const Request& request, Reply reply) = 0;
  virtual Response on_fault(Fault fault, const std::string& peer) = 0;

  /// A response refuses the upgrade. Otherwise the socket may be used at once, until on_close.
  virtual std::optional<Response> on_upgrade(const Request& request, Socket& socket) = 0;
  virtual void on_message(Socket& socket, std::string_view message) = 0;
  virtual void on_close(Socket& socket) = 0;

  /// Follows each batch of events that were ready together.
  virtual void on_batch_end() = 0;
  /// Comes about every kTick.
  virtual void on_tick() = 0;
};

inline constexpr std::chrono::milliseconds kTick{100};

struct TransportLimits {
  std::size_t header_bytes = 16 * 1024;
  std::size_t body_bytes = 16 * 1024;
  std::size_t message_bytes = 1024;
  /// How far a WebSocket's reader may fall behind.
  std::size_t unsent_bytes = 1024 * 1024;
  /// From the first byte of a request to its last.
  std::chrono::milliseconds request_time = std::chrono::seconds(10);
  std::chrono::milliseconds response_time = std::chrono::seconds(60);
  /// Between requests, or for a WebSocket that answers no ping.
  std::chrono::milliseconds idle_time = std::chrono::seconds(60);
};

class Transport {
 public:
  /// Listens at once, on any free port if `port` is 0. Throws std::system_error if it cannot.
  Transport(const std::string& address, int port, const TransportLimits& limits);
  ~Transport();
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;

  [[nodiscard]] int port() const;

  /// Makes SIGINT and SIGTERM call stop.
  void stop_on_signals();

  /// Serves until stopped. By the time it returns, every connection has been closed.
  void run(Handler& handler);

  /// Lets the answers in hand go out and closes every connection. Any thread may call it.
  void stop();
  /// Has on_batch_end called soon. Any thread may call it.
  void wake();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace tafl::server
