#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tafl::server {

enum class Status : int {
  Ok = 200,
  Created = 201,
  NotModified = 304,
  BadRequest = 400,
  Unauthorized = 401,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  RequestTimeout = 408,
  Conflict = 409,
  ContentTooLarge = 413,
  Unprocessable = 422,
  TooManyRequests = 429,
  HeadersTooLarge = 431,
  InternalError = 500,
  Unavailable = 503,
};

using Headers = std::vector<std::pair<std::string, std::string>>;

/// Text that many connections may be sending at once.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText share(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

struct Request {
  std::string method;
  std::string target;  // The path and the query.
  Headers headers;     // Names are in lower case.
  std::string body;
  std::string peer;  // The address at the other end of the connection.

  /// The last header of that name, or nothing. A proxy puts its own after the client's.
  [[nodiscard]] std::string_view header(std::string_view name) const {
    std::string_view found;
    for (const auto& [key, value] : headers) {
      if (key == name) found = value;
    }
    return found;
  }
  [[nodiscard]] std::string_view path() const {
    return std::string_view(target).substr(0, target.find('?'));
  }
};

struct Response {
  Status status = Status::Ok;
  Headers headers;
  SharedText body;  // Null for none.
};

}  // namespace tafl::server
