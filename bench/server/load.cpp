#include "load.hpp"

#include <fmt/format.h>
#include <sys/epoll.h>

#include <array>

#include "notation/json/json.hpp"

namespace tafl::bench {
namespace {

using namespace std::chrono_literals;
using test::LoopbackClient;

constexpr auto kLongestWait = 10s;

void watch(LoopbackClient& socket, const std::vector<Json>& topics) {
  if (socket.upgrade("/api/live").status != 101)
    throw std::runtime_error("the server refused a WebSocket");
  for (const Json& topic : topics) {
    socket.send_text(json_text(topic));
    if (!parse_json(socket.next_frame().text).contains("state"))
      throw std::runtime_error("the server refused a topic");
  }
}

void require_success(const test::HttpAnswer& answer) {
  if (answer.status / 100 != 2) throw std::runtime_error("a request was refused: " + answer.body);
}

}  // namespace

Load::Load(int port, const Stock& stock) : port_(port), stock_(stock), poller_(epoll_create1(0)) {
  for (const std::string& game : stock.live) {
    add_player(game);
    add_player(game);
  }
  for (int watcher = 0; watcher < kLobbyWatchers; ++watcher) add_watcher();
  while (movers_.size() < stock.live.size()) {
    LoopbackClient& requests = movers_.emplace_back(port);
    listen(requests, [this, &requests] {
      for (; const auto answer = requests.take_answer(); ++acknowledged_) require_success(*answer);
    });
  }
}

void Load::listen(LoopbackClient& connection, std::function<void()> on_bytes) {
  auto& listener = listeners_.emplace_back([&connection, on_bytes = std::move(on_bytes)] {
    if (!connection.receive()) throw std::runtime_error("the server closed a connection");
    on_bytes();
  });
  epoll_event event{EPOLLIN, {&listener}};
  epoll_ctl(poller_, EPOLL_CTL_ADD, connection.descriptor(), &event);
}

void Load::add_player(const std::string& game) {
  const std::string token = Stock::token_of(players_.size());
  Player& player = players_.emplace_back(port_);
  watch(player.updates, {{{"watch", "me"}, {"token", token}}, {{"watch", "games/" + game}}});
  listen(player.updates, [this, &player] {
    while (const auto frame = player.updates.take_frame()) {
      if (player.awaited.empty() || frame->text.find(player.awaited) == std::string::npos) continue;
      timings_.moves.push_back(milliseconds(Time::now() - player.awaited_since));
      player.awaited.clear();
    }
  });
}

void Load::add_watcher() {
  LoopbackClient& socket = others_.emplace_back(port_);
  watch(socket, {{{"watch", "lobby"}}});
  listen(socket, [this, &socket] {
    while (socket.take_frame()) ++timings_.lobby_updates;
  });
}

void Load::send_move(int number, Time::time_point due) {
  const std::size_t game = number % stock_.live.size();
  const std::size_t ply = Stock::kOpeningPlies + number / stock_.live.size();
  Player& opponent = players_[2 * game + (ply + 1) % 2];
  opponent.awaited = fmt::format("\"ply\":{},", ply + 1);
  opponent.awaited_since = due;
  movers_[game].send(
      test::http_request("POST", "/api/games/" + stock_.live[game] + "/moves",
                         fmt::format(R"({{"move":"{}","ply":{}}})", stock_.move(game, ply), ply),
                         Stock::token_of(2 * game + ply % 2)));
}

void Load::sign_in(int number, Time::time_point due) {
  LoopbackClient& visitor = others_.emplace_back(port_);
  listen(visitor, [this, &visitor, due] {
    while (const auto answer = visitor.take_answer()) {
      require_success(*answer);
      const std::string token = parse_json(answer->body).value("token", "");
      if (token.empty()) continue;
      timings_.sign_ins.push_back(milliseconds(Time::now() - due));
      visitor.send(test::http_request("POST", "/api/seeks", R"({"rated": true})", token));
    }
  });
  const std::string name = Stock::name_of(players_.size() + number % Stock::kVisitors);
  visitor.send(test::http_request("POST", "/api/sessions",
                                  json_text({{"name", name}, {"password", Stock::kPassword}})));
}

void Load::poll() {
  std::array<epoll_event, 256> events;
  const int count = epoll_wait(poller_, events.data(), events.size(), 1);
  for (int i = 0; i < count; ++i) (*static_cast<std::function<void()>*>(events[i].data.ptr))();
}

Load::Timings Load::run(int moves_per_second, int seconds) {
  const int moves = moves_per_second * seconds;
  const int sign_ins = kSignInsPerSecond * seconds;
  const Time::time_point start = Time::now();
  const auto due = [&](int number, int rate) { return start + Time::duration(1s) * number / rate; };
  int sent = 0;
  int visitors = 0;
  while (std::ssize(timings_.moves) < moves || acknowledged_ < moves ||
         std::ssize(timings_.sign_ins) < sign_ins) {
    for (; sent < moves && due(sent, moves_per_second) <= Time::now(); ++sent)
      send_move(sent, due(sent, moves_per_second));
    for (; visitors < sign_ins && due(visitors, kSignInsPerSecond) <= Time::now(); ++visitors)
      sign_in(visitors, due(visitors, kSignInsPerSecond));
    if (Time::now() > due(seconds, 1) + kLongestWait) throw std::runtime_error("moves were lost");
    poll();
  }
  return timings_;
}

}  // namespace tafl::bench
