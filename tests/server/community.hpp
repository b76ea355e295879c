#pragma once

#include "served.hpp"

namespace tafl::server {

inline constexpr const char* kPassword = "a long enough password";

/// A server with players. Each function throws if the server refuses what it needs.
class Community : public Served {
 protected:
  Answer post_json(const std::string& path, const Json& body, const std::string& token = "");
  /// The same from another machine.
  Answer post_from(const std::string& address, const std::string& path, const Json& body);
  static Json accepted(const Answer& answer);

  /// Both return a session's token.
  std::string sign_up(const std::string& name);
  std::string sign_in(const std::string& name);
  std::string sign_up_moderator(const std::string& name);

  /// A rated offer to attack in the classic game, unless `terms` says otherwise.
  std::string offer(const std::string& token, const Json& terms = Json::object());
  Table meet(const std::string& attacker, const std::string& defender,
             const Json& terms = Json::object());
  /// A rated game that ends by resignation.
  Table decide(const std::string& attacker, const std::string& defender, Side winner);

  Json me(const std::string& token) { return accepted(get("/api/me", token)); }
  Json ratings(const std::string& name) {
    return accepted(get("/api/players/" + name)).at("ratings");
  }

  /// Opens the socket if need be, and watches a topic on it.
  void follow(FakeSocket& socket, const std::string& topic, const std::string& token = "");
  /// A topic's state, as a client would have it from the socket's messages.
  static Json followed(const FakeSocket& socket, const std::string& topic);

  /// Moves play time on at one stroke, by way of a restart.
  void skip(Millis time);
};

}  // namespace tafl::server
