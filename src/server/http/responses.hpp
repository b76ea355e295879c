#pragma once

#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>

#include "rules/result.hpp"
#include "server/http/message.hpp"

namespace tafl::server {

using Json = nlohmann::json;

/// Turns a request down, with a sentence for its sender. Whoever throws it has changed nothing.
class Rejection : public std::runtime_error {
 public:
  Rejection(Status status, const std::string& why) : std::runtime_error(why), status_(status) {}
  [[nodiscard]] Status status() const { return status_; }

 private:
  Status status_;
};

/// Rejects a request that is sound in itself but does not fit how things stand.
[[noreturn]] inline void conflict(const std::string& why) {
  throw Rejection(Status::Conflict, why);
}

template <typename T>
T value_or_reject(Result<T> result) {
  if (!result) throw Rejection(Status::BadRequest, result.error().message);
  return std::move(*result);
}

/// One line, in which bytes that are no UTF-8 become U+FFFD.
std::string json_text(const Json& value);

Response json_response(const Json& value, Status status = Status::Ok);
Response error_response(Status status, std::string_view why);
/// A file to save. `name` goes into a header as it is, so it must hold nothing from a user.
Response download_response(std::string text, std::string_view type, std::string_view name);

/// Adds the headers that every answer carries, the content security policy among them.
Response secured(Response response);

}  // namespace tafl::server
