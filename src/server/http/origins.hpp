#pragma once

#include <string>
#include <vector>

#include "rules/result.hpp"
#include "server/http/message.hpp"

namespace tafl::server {

/// Reads the address of a server, such as "https://tafl.example.org/", into the form in which a
/// browser sends it as an Origin.
Result<std::string> parse_public_url(std::string_view url);

/// Keeps other sites' pages out: by Origin, and by Host against a name rebound to this machine.
class OriginCheck {
 public:
  /// "localhost" and every IP address are always known, since no other site can own them.
  OriginCheck(const std::vector<std::string>& names, std::string public_origin);

  /// Throws a Rejection unless the request is for this server, from its own pages or a script.
  void require(const Request& request) const;

 private:
  [[nodiscard]] bool knows(std::string_view name) const;

  std::vector<std::string> names_;
  std::string public_origin_;
};

}  // namespace tafl::server
