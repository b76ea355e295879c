#include "server/service.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "server/live/topics.hpp"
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
constexpr int kHashingThreads = 2;
constexpr std::size_t kMostWaitingHashes = 200;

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

/// The one topic of a socket at that path, or nothing if it will choose its own.
std::string only_topic_at(std::string_view path) {
  if (path == "/api/live") return "";
  if (const auto id = match_path("/api/games/*/live", path)) return "games/" + id->front();
  if (const auto id = match_path("/api/tournaments/*/live", path))
    return "tournaments/" + id->front() + "/state";
  throw Rejection(Status::NotFound, words::http::no_route());
}

}  // namespace

Service::Service(Settings settings)
    : world_(std::move(settings)),
      origins_(settings_.names, settings_.public_origin),
      site_(settings_.site),
      play_time_(store_.play_time(), settings_.clock()),
      hashers_(kHashingThreads, kMostWaitingHashes, settings_.wake) {
  for (const auto group : {game_routes, chat_routes, tournament_routes, entrant_routes,
                           pairing_routes, organiser_routes, club_routes, lobby_routes,
                           session_routes, account_routes, profile_routes, moderation_routes})
    std::ranges::move(group(), std::back_inserter(routes_));
  routes_.push_back(
      {"GET", "/api/health", Access::Anyone, [this](const Call&) { return health(); }});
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
  world_.roll_back();
  // Nobody could move since the last commit, so nobody is charged for that time.
  play_time_.rewind(store_.play_time());
  Response failure = secured(error_response(status, why, cause));
  for (auto& [reply, response] : std::exchange(held_, {})) reply(failure);
  return failure;
}

void Service::commit() {
  store_.commit(now());
  if (std::exchange(storage_is_failing_, false)) log_.info("storage-recovered");
  Changes changes = world_.take_changes();
  for (const Changes::Event& event : changes.events) log_.info(event.name, {{"id", event.id}});
  stored_.topics.merge(changes.topics);
  std::ranges::move(changes.alerts, std::back_inserter(stored_.alerts));
  for (auto& [reply, response] : std::exchange(held_, {})) reply(std::move(response));
}

void Service::on_batch_end() {
  for (const Workers::Command& conclude : hashers_.take_finished()) conclude();
  for (const Workers::Command& command : world_.pusher.take_finished()) attempt("", command);
  for (const Workers::Command& command : world_.timekeeper.take_finished(now()))
    attempt("", command);
  if (store_.has_changes()) attempt("", [this] { commit(); });
  tell_of_changes();
  world_.rooms.release();
  log_new_damage();
}

void Service::tell_of_changes() {
  Changes changes = std::exchange(stored_, {});
  // Who is online changes without the database.
  changes.topics.merge(world_.take_changes().topics);
  audience_.update(std::move(changes.topics), now(),
                   [this](const std::function<void()>& reading) { return !attempt("", reading); });
  for (const Alert& alert : changes.alerts)
    attempt("", [&] { world_.pusher.send(alert, audience_.sessions_in_view(alert.player)); });
}

void Service::on_tick() {
  attempt("", [this] {
    world_.rooms.check_times(now());
    world_.timekeeper.check(now());
    if (should_store_time()) commit();
  });
  if (const Millis steady_now = settings_.clock(); steady_now >= next_tidying_) {
    next_tidying_ = steady_now + kTidyingInterval;
    attempt("", [this] {
      audience_.show_presence();
      world_.tidy(now());
    });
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
  world_.quotas.take_request(client, settings_.clock());
  if (!request.target.starts_with('/')) {
    bad_request(words::http::bad_path());
  }
  origins_.require(request);
}

Answering Service::answer(const Request& request, const std::string& client,
                          const Conclusion& conclusion) {
  if (!conclusion) admit(request, client);
  if (!request.path().starts_with("/api/")) return site_.answer(request);
  Caller caller = world_.sessions.caller_with(token_of(request));
  world_.presence.see(caller.player(), settings_.clock());
  return route(routes_, {request, world_, client, std::move(caller), now()}, conclusion);
}

void Service::on_request(const Request& request, Reply reply) {
  serve(request, identify(request), std::move(reply));
}

void Service::serve(const Request& request, const std::string& client, Reply reply,
                    const Conclusion& conclusion) {
  std::optional<Response> response;
  std::optional<Response> failure = attempt(client, [&] {
    Answering answering = answer(request, client, conclusion);
    if (auto* const work = std::get_if<SlowWork>(&answering)) {
      const std::uint64_t ticket = defer(std::move(*work));
      deferred_[ticket] = {request, client, reply};
    } else {
      response = secured(std::get<Response>(std::move(answering)));
    }
  });
  if (failure) response = std::move(failure);
  if (!response) return;
  if (store_.has_changes() && request.path().starts_with("/api/")) {
    held_.emplace_back(std::move(reply), std::move(*response));
  } else {
    reply(std::move(*response));
  }
}

std::uint64_t Service::defer(SlowWork work) {
  const std::uint64_t ticket = ++tickets_;
  const bool is_queued = hashers_.submit(
      [this, ticket, work = std::move(work)](const std::stop_token&) -> Workers::Command {
        Conclusion conclusion;
        try {
          conclusion = work();
        } catch (const std::exception&) {
          conclusion = [error = std::current_exception()](const Call&) -> Response {
            std::rethrow_exception(error);
          };
        }
        return [this, ticket, conclusion = std::move(conclusion)] {
          Deferred waiting = std::move(deferred_.extract(ticket).mapped());
          serve(waiting.request, waiting.client, std::move(waiting.reply), conclusion);
        };
      });
  if (!is_queued) throw Rejection(Status::Unavailable, words::server::busy());
  return ticket;
}

Response Service::health() {
  Json json{{"status", storage_is_failing_ ? "storage-failing" : "ok"},
            {"damaged", store_.damage_count()},
            {"public_url", text_or_null(settings_.public_origin)},
            {"connections", world_.quotas.connections()},
            {"watchers", audience_.count()},
            {"games_in_memory", world_.rooms.count()},
            {"rules_in_memory", world_.rooms.compiled_rules_count()}};
  return json_response(json, storage_is_failing_ ? Status::Unavailable : Status::Ok);
}

std::optional<Response> Service::on_connect(const std::string& peer) {
  const std::string client = client_of(peer);
  return attempt(client, [&] { world_.quotas.take_connection(client); });
}

void Service::on_disconnect(const std::string& peer) {
  world_.quotas.return_connection(client_of(peer));
}

Response Service::on_fault(Fault fault, const std::string& peer) {
  return refuse(rejection_of(fault, settings_.transport), client_of(peer));
}

std::optional<Response> Service::on_upgrade(const Request& request, Socket& socket) {
  const std::string client = identify(request);
  return attempt(client, [&] {
    admit(request, client);
    const std::string topic = only_topic_at(request.path());
    if (!topic.empty()) topic_for(world_, topic, {}, now());
    const bool is_proxied = client != client_of(request.peer);
    if (is_proxied) world_.quotas.take_proxied_socket(client);
    audience_.add(socket, {client, is_proxied}, topic);
  });
}

void Service::on_message(Socket& socket, std::string_view message) {
  const std::string& client = audience_.origin(socket).client;
  if (attempt(client, [&] { world_.quotas.take_request(client, settings_.clock()); })) {
    return socket.refuse("too many messages");
  }
  // A page cannot send a WebSocket ping, so it asks in words whether the line is alive.
  if (message == "ping") return socket.send(share("pong"));
  if (!audience_.obey(socket, message))
    socket.refuse("a client may send only ping or, at /api/live, watch, leave and in_view");
}

void Service::on_close(Socket& socket) {
  const Audience::Origin origin = audience_.remove(socket);
  if (origin.is_proxied) world_.quotas.return_proxied_socket(origin.client);
}

}  // namespace tafl::server
