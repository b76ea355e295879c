#pragma once

#include <string>
#include <unordered_map>

#include "server/allowance.hpp"
#include "server/http/message.hpp"
#include "server/limits.hpp"

namespace tafl::server {

/// Who is at the other end of a connection. Empty for this machine itself, which only the server's
/// overall limits bind.
std::string client_of(std::string_view peer);
/// The same, but a proxy on this machine is believed about whom it speaks for. Where it does not
/// say, all its visitors are kUnnamedVisitors.
std::string client_of(const Request& request, bool is_behind_proxy);

inline constexpr std::string_view kUnnamedVisitors = "unknown";

/// Counts what each client uses. Each function that takes something throws a Rejection that states
/// the limit if there is none left.
class Quotas {
 public:
  explicit Quotas(const Limits& limits) : limits_(limits) {}

  void take_connection(const std::string& client);
  void return_connection(const std::string& client);
  /// A WebSocket through a proxy is the client's, though its connection was counted as the proxy's.
  void take_proxied_socket(const std::string& client);
  void return_proxied_socket(const std::string& client);

  void take_request(const std::string& client, Millis now);
  void take_game(const std::string& client, Millis now);
  /// For each request that has a password hashed.
  void take_password(const std::string& client, Millis now);
  void take_offer(const std::string& client, Millis now);
  void take_player(const std::string& client, Millis now);

  /// Drops the clients who hold nothing and whose allowances are whole again.
  void forget_idle(Millis now);

  [[nodiscard]] int connections() const { return connections_; }

 private:
  struct Usage {
    int connections = 0;
    Allowance requests;
    Allowance games;
    Allowance passwords;
    Allowance players;
    Allowance offers;
  };

  void take(const std::string& client, Allowance Usage::* allowance, Allowance::Rate rate,
            std::string_view what, Millis now);

  Limits limits_;
  int connections_ = 0;
  Allowance games_;
  std::unordered_map<std::string, Usage> clients_;
};

}  // namespace tafl::server
