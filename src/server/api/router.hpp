#pragma once

#include <variant>

#include "notation/json/fields.hpp"
#include "server/http/responses.hpp"
#include "server/world.hpp"

namespace tafl::server {

/// A request on its way to a route.
struct Call {
  const Request& request;
  World& world;
  std::string client;  // As Quotas counts it.
  Caller caller;
  Millis now;                      // Play time.
  std::vector<std::string> parts;  // What stood in the path for each * of the route, decoded.

  /// No body is an empty object. A fault in reading a field throws a Rejection.
  [[nodiscard]] Fields fields(const Fields::Names& known) const {
    return {request.body.empty() ? Json::object() : parse_json(request.body), known, bad_request};
  }
  /// Empty if the query has no such parameter.
  [[nodiscard]] std::string parameter(std::string_view name) const;
  /// Counts a new game or tournament against the client's limit, or throws.
  void count_creation() const { world.quotas.take_game(client, world.settings.clock()); }
  /// The caller's account, on a route that needs one.
  [[nodiscard]] PlayerRow account() const { return world.players.get(caller.account); }
};

/// The bearer token, or nothing.
std::string_view token_of(const Request& request);

/// The end of an answer. It gets a new Call, since anything may have changed meanwhile.
using Conclusion = std::function<Response(const Call&)>;
/// Runs on a worker's thread, and so may touch only what it has captured.
using SlowWork = std::function<Conclusion()>;
using Answering = std::variant<Response, SlowWork>;

/// Who gets as far as a route. To one that is open to anyone, a session that is ended or banned is
/// as good as none.
enum class Access : std::uint8_t {
  Anyone,
  GuestOrPlayer,  // What a player makes is his account's, so he must not pass for a guest unawares.
  Holder,         // A guest with a token, or a player. The route sees to what he must hold.
  Account,        // A player, even a banned one.
  Player,
  Moderator,
};

struct Route {
  std::string_view method;
  std::string_view pattern;  // A * stands for one part of the path.
  Access access;
  std::function<Answering(const Call&)> answer;
};

/// What stands in `path` for each * of `pattern`, if it fits.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, std::string_view path);

/// With a `conclusion`, that answers in the route's place, once the caller has been checked again.
Answering route(const std::vector<Route>& routes, Call call, const Conclusion& conclusion = {});

/// The token for whoever accepts an invitation. If he sends a `key` of his own, a second try gives
/// the same token, so that an answer lost on its way does not cost him the seat.
std::string token_for_invitation(const Fields& fields);

/// An id for what the caller is making, which is the same for each try with the same `key`.
std::string id_for_creation(const Fields& fields, std::string_view maker);

/// For a change that has nothing to tell.
inline Response done() {
  return json_response(Json::object());
}

}  // namespace tafl::server
