#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "notation/json/fields.hpp"
#include "server/http/responses.hpp"
#include "server/limits.hpp"

namespace tafl::server {

/// A request on its way to a route.
struct Call {
  const Request& request;
  Millis now;                      // Play time.
  std::vector<std::string> parts;  // What stood in the path for each * of the route.
  /// Counts a new game or tournament against the client's limit, or throws.
  std::function<void()> count_creation;

  /// No body is an empty object. A fault in reading a field throws a Rejection.
  [[nodiscard]] Fields fields(const Fields::Names& known) const {
    return {request.body.empty() ? Json::object() : parse_json(request.body), known, bad_request};
  }
  /// The bearer token, or nothing.
  [[nodiscard]] std::string_view token() const;
  /// Throws a Rejection if there is none.
  [[nodiscard]] std::string_view required_token() const;
};

struct Route {
  std::string_view method;
  std::string_view pattern;  // A * stands for one part of the path.
  std::function<Response(const Call&)> answer;
};

/// What stands in `path` for each * of `pattern`, if it fits.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, std::string_view path);

Response route(const std::vector<Route>& routes, Call call);

/// The token for whoever accepts an invitation. If he sends a `key` of his own, a second try gives
/// the same token, so that an answer lost on its way does not cost him the seat.
std::string token_for_invitation(const Fields& fields);

}  // namespace tafl::server
