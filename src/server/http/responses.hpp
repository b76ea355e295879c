#pragma once

#include <exception>
#include <stdexcept>
#include <string>

#include "notation/json/json.hpp"
#include "rules/result.hpp"
#include "server/http/message.hpp"

namespace tafl::server {

/// Turns a request down, with a message for its sender. Whoever throws it has changed nothing.
class Rejection : public std::exception {
 public:
  Rejection(Status status, Message why) : status_(status), why_(std::move(why)) {}
  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] const Message& why() const { return why_; }

 private:
  Status status_;
  Message why_;
};

[[noreturn]] inline void bad_request(const Message& why) {
  throw Rejection(Status::BadRequest, why);
}

/// Rejects a request that is sound in itself but does not fit how things stand.
[[noreturn]] inline void conflict(const Message& why) {
  throw Rejection(Status::Conflict, why);
}

[[noreturn]] inline void forbidden(const Message& why) {
  throw Rejection(Status::Forbidden, why);
}

template <typename T>
T value_or_reject(Result<T> result) {
  if (!result) bad_request(result.error().words);
  return std::move(*result);
}

Response json_response(const Json& value, Status status = Status::Ok);
/// A `cause` is for whoever runs the server, and goes into the English alone.
Response error_response(Status status, const Message& why, std::string_view cause = {});
/// A file to save. `name` goes into a header as it is, so it must hold nothing from a user.
Response download_response(std::string text, std::string_view type, std::string_view name);

/// Adds the headers that every answer carries, the content security policy among them.
Response secured(Response response);

}  // namespace tafl::server
