#include "server/quotas.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/http/addresses.hpp"
#include "server/http/responses.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

constexpr std::chrono::minutes kMinute{1};
constexpr std::chrono::hours kHour{1};

[[noreturn]] void reject_client(int limit, std::string_view what) {
  throw Rejection(Status::TooManyRequests, words::server::too_many({.limit = limit, .what = what}));
}

bool shows_proxy(const Request& request) {
  return std::ranges::any_of(request.headers, [](const auto& header) {
    const std::string& name = header.first;
    return name.starts_with("x-forwarded-") || name == "forwarded" || name == "x-real-ip" ||
           name == "via";
  });
}

}  // namespace

std::string client_of(std::string_view peer) {
  return is_loopback(peer) ? "" : client_network(peer);
}

std::string client_of(const Request& request, bool is_behind_proxy) {
  if (!is_loopback(request.peer)) return client_of(request.peer);
  if (!is_behind_proxy && !shows_proxy(request)) return "";
  std::string_view chain = request.header("x-forwarded-for");
  if (chain.empty()) chain = request.header("x-real-ip");
  // The proxy wrote the last entry. Those before it are the client's own word.
  const std::string client = client_network(chain.substr(chain.find_last_of(", ") + 1));
  return client.empty() ? std::string(kUnnamedVisitors) : client;
}

void Quotas::take_connection(const std::string& client) {
  if (connections_ >= limits_.connections) {
    throw Rejection(Status::Unavailable, words::server::full(limits_.connections));
  }
  take_proxied_socket(client);
  ++connections_;
}

void Quotas::return_connection(const std::string& client) {
  return_proxied_socket(client);
  --connections_;
}

void Quotas::take_proxied_socket(const std::string& client) {
  if (client.empty()) return;
  int& held = clients_[client].connections;
  if (held >= limits_.client_connections) reject_client(limits_.client_connections, "connections");
  ++held;
}

void Quotas::return_proxied_socket(const std::string& client) {
  if (!client.empty()) --clients_[client].connections;
}

void Quotas::take(const std::string& client, Allowance Usage::* allowance, Allowance::Rate rate,
                  std::string_view what, Millis now) {
  if (!client.empty() && !(clients_[client].*allowance).take(rate, now))
    reject_client(rate.count, what);
}

void Quotas::take_request(const std::string& client, Millis now) {
  take(client, &Usage::requests, {limits_.client_requests_per_minute, kMinute}, "requests", now);
}

void Quotas::take_game(const std::string& client, Millis now) {
  take(client, &Usage::games, {limits_.client_games_per_hour, kHour}, "games", now);
  if (!games_.take({limits_.games_per_hour, kHour}, now)) {
    throw Rejection(Status::TooManyRequests, words::server::too_many_games(limits_.games_per_hour));
  }
}

void Quotas::take_password(const std::string& client, Millis now) {
  take(client, &Usage::passwords, {limits_.client_passwords_per_minute, kMinute}, "passwords", now);
}

void Quotas::take_offer(const std::string& client, Millis now) {
  take(client, &Usage::offers, {limits_.client_games_per_hour, kHour}, "games", now);
}

void Quotas::take_player(const std::string& client, Millis now) {
  take(client, &Usage::players, {limits_.client_players_per_hour, kHour}, "players", now);
}

void Quotas::forget_idle(Millis now) {
  std::erase_if(clients_, [now](const auto& entry) {
    const Usage& usage = entry.second;
    return usage.connections == 0 && usage.requests.is_whole(now) && usage.games.is_whole(now) &&
           usage.passwords.is_whole(now) && usage.players.is_whole(now) &&
           usage.offers.is_whole(now);
  });
}

}  // namespace tafl::server
