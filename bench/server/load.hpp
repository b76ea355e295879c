#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "stock.hpp"
#include "support/loopback_client.hpp"

namespace tafl::bench {

/// Plays the live games of a stock. Each player has a WebSocket that watches the game and his own
/// affairs, as the app's does. The two share an HTTP connection, to stay within the limit on files.
/// Meanwhile others watch the lobby, and visitors sign in and each make an offer there.
class Load {
 public:
  using Time = std::chrono::steady_clock;
  static constexpr int kLobbyWatchers = 500;
  static constexpr int kSignInsPerSecond = 5;

  struct Timings {
    std::vector<double> moves;  // Milliseconds from when each was due until the opponent had it.
    std::vector<double> sign_ins;
    long long lobby_updates = 0;
  };

  Load(int port, const Stock& stock);

  Timings run(int moves_per_second, int seconds);

 private:
  struct Player {
    explicit Player(int port) : updates(port) {}

    test::LoopbackClient updates;
    std::string awaited;  // What the update with the opponent's move will contain.
    Time::time_point awaited_since;
  };

  void listen(test::LoopbackClient& connection, std::function<void()> on_bytes);
  void add_player(const std::string& game);
  void add_watcher();
  void send_move(int number, Time::time_point due);
  void sign_in(int number, Time::time_point due);
  void poll();

  int port_;
  const Stock& stock_;
  int poller_;
  std::deque<Player> players_;
  std::deque<test::LoopbackClient> movers_;
  std::deque<test::LoopbackClient> others_;
  std::deque<std::function<void()>> listeners_;
  Timings timings_;
  int acknowledged_ = 0;
};

inline double milliseconds(Load::Time::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

}  // namespace tafl::bench
