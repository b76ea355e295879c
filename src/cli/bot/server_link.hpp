#pragma once

#include "cli/command.hpp"
#include "notation/json/json.hpp"
#include "server/http/client.hpp"

namespace tafl::cli {

/// The server has said no, or has not answered, in which case the status is 0.
class ServerRefusal : public Failure {
 public:
  ServerRefusal(int status, const std::string& why) : Failure(why), status_(status) {}

  [[nodiscard]] bool is(server::Status status) const { return status_ == static_cast<int>(status); }
  /// Whether the same request may succeed later.
  [[nodiscard]] bool is_passing() const;

 private:
  int status_;
};

/// A bot's account on a server, used through the public routes.
class ServerLink {
 public:
  struct Account {
    std::string origin;
    std::string name;
    std::string password;
    std::string invitation;
  };

  explicit ServerLink(Account account) : account_(std::move(account)) {}

  /// Registers the account first if there is none of that name.
  void sign_in();

  /// `path` follows /api/. Both throw ServerRefusal.
  Json get(const std::string& path) { return exchange(path, std::nullopt); }
  Json post(const std::string& path, const Json& body = Json::object()) {
    return exchange(path, json_text(body));
  }

 private:
  Json exchange(const std::string& path, std::optional<std::string> body);

  Account account_;
  std::string token_;
  server::HttpClient client_;
};

/// The first line of a file. One that is missing is made, for its owner alone, with a random one.
std::string password_in(const std::string& path);

}  // namespace tafl::cli
