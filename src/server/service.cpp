#include "server/service.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "server/api/game_views.hpp"
#include "server/api/terms.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;

constexpr Millis kTidyingInterval = 10s;

/// After a crash, the players to move get back the time since play time was last stored. That is a
/// second at most, or a minute while no flag is near, so that slow games leave the disk alone.
constexpr Millis kQuickHeartbeat = 1s;
constexpr Millis kSlowHeartbeat = 1min;
constexpr Millis kNearFlag = 12h;

/// A lost race or a wrong move is part of play. The other refusals may interest whoever hosts it.
bool is_worth_logging(Status status) {
  return status != Status::NotFound && status != Status::Conflict &&
         status != Status::Unprocessable;
}

Rejection rejection_of(Fault fault, const TransportLimits& limits) {
  switch (fault) {
    case Fault::BodyTooLarge:
      return {Status::ContentTooLarge, words::http::long_body(limits.body_bytes)};
    case Fault::HeadersTooLarge:
      return {Status::HeadersTooLarge, words::http::long_headers(limits.header_bytes)};
    case Fault::TooSlow:
      return {Status::RequestTimeout,
              words::server::too_slow(fmt::format("{}", limits.request_time / 1.0s))};
    case Fault::Malformed: break;
  }
  return {Status::BadRequest, words::http::malformed()};
}

Topic live_topic(std::string_view path) {
  if (const auto id = match_path("/api/games/*/live", path))
    return {Topic::Kind::Game, id->front()};
  if (const auto id = match_path("/api/tournaments/*/live", path)) {
    return {Topic::Kind::Tournament, id->front()};
  }
  throw Rejection(Status::NotFound, words::http::no_route());
}

}  // namespace

Service::Service(Settings settings)
    : settings_(std::move(settings)),
      log_(settings_.log),
      origins_(settings_.names, settings_.public_origin),
      quotas_(settings_.limits),
      site_(settings_.site),
      store_(settings_.data_folder),
      play_time_(store_.play_time(), settings_.clock()),
      routes_(game_routes(rooms_, store_)) {
  for (Route& one : tournament_routes(tournaments_)) routes_.push_back(std::move(one));
  routes_.push_back({"GET", "/api/health", [this](const Call&) { return health(); }});
}

void Service::on_start(std::string_view url) {
  log_.info("started", {{"url", url}, {"data", settings_.data_folder}});
  if (const std::string& original = store_.damaged_original(); !original.empty()) {
    log_.error("database-mended", {{"original", original}});
  }
  log_new_damage();
}

void Service::log_new_damage() {
  for (const store::Damage& damage : store_.take_new_damage()) {
    log_.error(fmt::format("{}-damaged", damage.kind_name()),
               {{"id", damage.id}, {"cause", damage.cause}});
  }
}

void Service::on_stop() {
  attempt("", [this] { commit(); });
  log_.info("stopped");
}

Millis Service::now() {
  play_time_.advance(settings_.clock());
  return play_time_.now();
}

std::optional<Response> Service::attempt(const std::string& client,
                                         const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Rejection& rejection) {
    return refuse(rejection, client);
  } catch (const store::Damaged& error) {
    return secured(error_response(Status::InternalError,
                                  words::server::damaged(error.damage().kind_name()),
                                  error.damage().cause));
  } catch (const store::StoreError& error) {
    if (!storage_is_failing_) log_.error("storage-failed", {{"cause", error.what()}});
    storage_is_failing_ = true;
    return abandon_batch(Status::Unavailable, words::server::storage_failed(), error.what());
  } catch (const std::exception& error) {
    log_.error("internal-error", {{"cause", error.what()}});
    return abandon_batch(Status::InternalError, words::server::went_wrong());
  }
}

Response Service::refuse(const Rejection& rejection, const std::string& client) {
  const Status status = rejection.status();
  if (is_worth_logging(status)) {
    // Not the message, which may quote the request.
    log_.warning("refused", {{"status", std::to_string(static_cast<int>(status))},
                             {"client", client.empty() ? "local" : client}});
  }
  return secured(error_response(status, rejection.why()));
}

Response Service::abandon_batch(Status status, const Message& why, std::string_view cause) {
  store_.rollback();
  rooms_.forget_all();
  changes_ = {};
  // Nobody could move since the last commit, so nobody is charged for that time.
  play_time_.rewind(store_.play_time());
  Response failure = secured(error_response(status, why, cause));
  for (auto& [reply, response] : std::exchange(held_, {})) reply(failure);
  return failure;
}

void Service::commit() {
  store_.commit(now());
  if (std::exchange(storage_is_failing_, false)) log_.info("storage-recovered");
  for (const Changes::Event& event : std::exchange(changes_.events, {})) {
    log_.info(event.name, {{"id", event.id}});
  }
  stored_topics_.merge(std::exchange(changes_.topics, {}));
  for (auto& [reply, response] : std::exchange(held_, {})) reply(std::move(response));
}

void Service::on_batch_end() {
  if (store_.has_changes()) attempt("", [this] { commit(); });
  audience_.update(std::exchange(stored_topics_, {}), [this](const Topic& topic) {
    SharedText state;
    attempt("", [&] { state = snapshot(topic); });
    return state;
  });
  rooms_.release();
  log_new_damage();
}

SharedText Service::snapshot(const Topic& topic) {
  const Millis time = now();
  return share(json_text(topic.kind == Topic::Kind::Game
                             ? game_state(rooms_, rooms_.find(topic.id, time), time)
                             : tournament_state(tournaments_.find(topic.id))));
}

void Service::on_tick() {
  attempt("", [this] {
    rooms_.check_flags(now());
    if (should_store_time()) commit();
  });
  if (const Millis steady_now = settings_.clock(); steady_now >= next_tidying_) {
    next_tidying_ = steady_now + kTidyingInterval;
    quotas_.forget_idle(steady_now);
    rooms_.release_idle(now());
  }
}

bool Service::should_store_time() {
  const Millis unstored = now() - store_.play_time();
  if (unstored < kQuickHeartbeat) return false;
  if (storage_is_failing_) return true;
  const auto clock = store_.earliest_clock();
  return clock && (clock->deadline - now() <= kNearFlag || unstored >= kSlowHeartbeat);
}

std::string Service::identify(const Request& request) {
  std::string client = client_of(request, settings_.is_behind_proxy);
  // A monitor on this machine asks without going through the proxy.
  const bool is_visit = request.path() != "/api/health";
  if (client == kUnnamedVisitors && is_visit && !std::exchange(has_warned_of_proxy_, true)) {
    log_.warning("visitors-unnamed", {{"cause",
                                       "the proxy sends no X-Forwarded-For, so all its visitors "
                                       "share the limits of one address"}});
  }
  return client;
}

void Service::admit(const Request& request, const std::string& client) {
  quotas_.take_request(client, settings_.clock());
  if (!request.target.starts_with('/')) {
    bad_request(words::http::bad_path());
  }
  origins_.require(request);
}

Response Service::answer(const Request& request, const std::string& client) {
  admit(request, client);
  if (!request.path().starts_with("/api/")) return site_.answer(request);
  return route(routes_, {.request = request, .now = now(), .count_creation = [&] {
                           quotas_.take_game(client, settings_.clock());
                         }});
}

void Service::on_request(const Request& request, Reply reply) {
  const std::string client = identify(request);
  Response response;
  if (auto failure = attempt(client, [&] { response = secured(answer(request, client)); })) {
    response = std::move(*failure);
  }
  if (store_.has_changes() && request.path().starts_with("/api/")) {
    held_.emplace_back(std::move(reply), std::move(response));
  } else {
    reply(std::move(response));
  }
}

Response Service::health() {
  Json json{{"status", storage_is_failing_ ? "storage-failing" : "ok"},
            {"damaged", store_.damage_count()},
            {"public_url", text_or_null(settings_.public_origin)},
            {"connections", quotas_.connections()},
            {"watchers", audience_.count()},
            {"games_in_memory", rooms_.count()},
            {"rules_in_memory", rooms_.compiled_rules_count()}};
  return json_response(json, storage_is_failing_ ? Status::Unavailable : Status::Ok);
}

std::optional<Response> Service::on_connect(const std::string& peer) {
  const std::string client = client_of(peer);
  return attempt(client, [&] { quotas_.take_connection(client); });
}

void Service::on_disconnect(const std::string& peer) {
  quotas_.return_connection(client_of(peer));
}

Response Service::on_fault(Fault fault, const std::string& peer) {
  return refuse(rejection_of(fault, settings_.transport), client_of(peer));
}

std::optional<Response> Service::on_upgrade(const Request& request, Socket& socket) {
  const std::string client = identify(request);
  return attempt(client, [&] {
    admit(request, client);
    Topic topic = live_topic(request.path());
    if (topic.kind == Topic::Kind::Game) {
      rooms_.find(topic.id, now());
    } else {
      tournaments_.find(topic.id);
    }
    const bool is_proxied = client != client_of(request.peer);
    if (is_proxied) quotas_.take_proxied_socket(client);
    audience_.add(socket, {std::move(topic), client, is_proxied});
  });
}

void Service::on_message(Socket& socket, std::string_view message) {
  // A page cannot send a WebSocket ping, so it asks in words whether the line is alive.
  if (message != "ping") return socket.refuse("the only message that a client may send is ping");
  const std::string& client = audience_.watcher(socket).client;
  if (attempt(client, [&] { quotas_.take_request(client, settings_.clock()); })) {
    return socket.refuse("too many messages");
  }
  socket.send(share("pong"));
}

void Service::on_close(Socket& socket) {
  const Audience::Watcher watcher = audience_.remove(socket);
  if (watcher.is_proxied) quotas_.return_proxied_socket(watcher.client);
}

}  // namespace tafl::server
