#include "server/api/router.hpp"

#include <fmt/format.h>
#include <strings.h>

#include "server/http/targets.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

void require_access(Access access, const Call& call) {
  const Caller& caller = call.caller;
  if (access == Access::Anyone) return;
  if (access == Access::GuestOrPlayer && caller.kind == Caller::Kind::Nobody) return;
  if (access <= Access::Holder && caller.kind == Caller::Kind::Guest) return;
  if (access == Access::Holder && caller.kind == Caller::Kind::Nobody)
    throw Rejection(Status::Unauthorized, words::http::no_token());
  require_session(caller, access == Access::Account);
  if (access == Access::Moderator && !call.world.players.is_moderator(caller.account))
    forbidden(words::account::moderators_only());
}

std::optional<std::string> key_in(const Fields& fields) {
  constexpr std::size_t kShortestKey = 22;  // 128 bits in base 64.
  std::optional<std::string> key = fields.find<std::string>("key");
  if (key && key->size() < kShortestKey) bad_request(words::field::short_key(kShortestKey));
  return key;
}

}  // namespace

std::string Call::parameter(std::string_view name) const {
  return query_parameter(request.target, name);
}

std::string_view token_of(const Request& request) {
  constexpr std::string_view kScheme = "Bearer ";
  const std::string_view value = request.header("authorization");
  const bool is_bearer = value.size() > kScheme.size() &&
                         strncasecmp(value.data(), kScheme.data(), kScheme.size()) == 0;
  return is_bearer ? value.substr(value.rfind(' ') + 1) : std::string_view();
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

Answering route(const std::vector<Route>& routes, Call call, const Conclusion& conclusion) {
  std::string_view method = call.request.method;
  if (method == "HEAD") method = "GET";
  std::vector<std::string_view> allowed;
  for (const Route& candidate : routes) {
    auto parts = match_path(candidate.pattern, call.request.path());
    if (!parts) continue;
    allowed.push_back(candidate.method);
    if (candidate.method != method) continue;
    for (const std::string& part : *parts) call.parts.push_back(percent_decoded(part));
    require_access(candidate.access, call);
    return conclusion ? conclusion(call) : candidate.answer(call);
  }
  if (allowed.empty()) return error_response(Status::NotFound, words::http::no_route());
  const std::string methods = fmt::to_string(fmt::join(allowed, ", "));
  Response refusal = error_response(Status::MethodNotAllowed, words::http::other_method(methods));
  refusal.headers.emplace_back("Allow", methods);
  return refusal;
}

std::string token_for_invitation(const Fields& fields) {
  const std::optional<std::string> key = key_in(fields);
  return key ? derived_secret(fields.get<std::string>("invite"), *key) : new_secret();
}

std::string id_for_creation(const Fields& fields, std::string_view maker) {
  constexpr std::size_t kIdDigits = 20;
  const std::optional<std::string> key = key_in(fields);
  return key ? derived_secret(maker, *key).substr(0, kIdDigits) : new_id();
}

}  // namespace tafl::server
