#include "server/api/router.hpp"

#include <fmt/format.h>
#include <strings.h>

#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

std::string_view Call::token() const {
  constexpr std::string_view kScheme = "Bearer ";
  const std::string_view value = request.header("authorization");
  const bool is_bearer = value.size() > kScheme.size() &&
                         strncasecmp(value.data(), kScheme.data(), kScheme.size()) == 0;
  return is_bearer ? value.substr(value.rfind(' ') + 1) : std::string_view();
}

std::string_view Call::required_token() const {
  if (!token().empty()) return token();
  throw Rejection(Status::Unauthorized, words::http::no_token());
}

std::optional<std::vector<std::string>> match_path(std::string_view pattern,
                                                   std::string_view path) {
  std::vector<std::string> parts;
  for (const char expected : pattern) {
    if (path.empty()) return std::nullopt;
    if (expected == '*') {
      path.remove_prefix(parts.emplace_back(path.substr(0, path.find('/'))).size());
    } else if (path.front() == expected) {
      path.remove_prefix(1);
    } else {
      return std::nullopt;
    }
  }
  return path.empty() ? std::optional(std::move(parts)) : std::nullopt;
}

Response route(const std::vector<Route>& routes, Call call) {
  std::string_view method = call.request.method;
  if (method == "HEAD") method = "GET";
  std::vector<std::string_view> allowed;
  for (const Route& candidate : routes) {
    auto parts = match_path(candidate.pattern, call.request.path());
    if (!parts) continue;
    allowed.push_back(candidate.method);
    if (candidate.method != method) continue;
    call.parts = std::move(*parts);
    return candidate.answer(call);
  }
  if (allowed.empty()) return error_response(Status::NotFound, words::http::no_route());
  const std::string methods = fmt::to_string(fmt::join(allowed, ", "));
  Response refusal = error_response(Status::MethodNotAllowed, words::http::other_method(methods));
  refusal.headers.emplace_back("Allow", methods);
  return refusal;
}

std::string token_for_invitation(const Fields& fields) {
  constexpr std::size_t kShortestKey = 22;  // 128 bits in base 64.
  const std::optional<std::string> key = fields.find<std::string>("key");
  if (!key) return new_secret();
  if (key->size() < kShortestKey) {
    bad_request(words::field::short_key(kShortestKey));
  }
  return derived_secret(fields.get<std::string>("invite"), *key);
}

}  // namespace tafl::server
