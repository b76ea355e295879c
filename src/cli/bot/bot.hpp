#pragma once

#include <map>

#include "cli/bot/mind.hpp"
#include "cli/bot/server_link.hpp"
#include "cli/long_run.hpp"

namespace tafl::cli {

/// Keeps offers open in a server's lobby, answers challenges, and plays its games one move at a
/// time.
class Bot {
 public:
  struct Plan {
    std::vector<Json> offers;  // The bodies for POST /api/seeks.
    bool plays_any_rules = false;
    bool weighs_draws = false;
    bool plays_rated = true;
    int most_live_games = 0;
  };

  Bot(ServerLink& server, Plan plan, MindMaker make_mind, LongRun& run)
      : server_(server), plan_(std::move(plan)), make_mind_(std::move(make_mind)), run_(run) {}

  /// Until the run is cancelled. It outlasts a server that is down, and takes up its games again
  /// when it is next started.
  void play();

 private:
  using Clock = std::chrono::steady_clock;
  struct Table {
    Side side = Side::Attackers;
    std::unique_ptr<Mind> mind;
    std::string opponent;
    bool is_live = false;
    int faults = 0;
    bool is_over = false;
    Clock::time_point last_open;
  };

  /// Returns how long to wait before the next.
  Millis take_round();
  void tend_lobby(const Json& account, int live_games);
  [[nodiscard]] bool can_play(const Json& challenge) const;
  [[nodiscard]] int games_against(const std::string& name) const;
  Json summaries();
  void note_games(const Json& account);
  /// Returns whether it had a move to make.
  bool tend_games(bool has_room);
  void answer_offer(const Json& summary, Table& table, bool has_room);
  void move_in(const std::string& id, Table& table);
  void withdraw_offers();
  /// Posts what the server may well refuse because things have moved on.
  void try_to(const std::string& path, const Json& body = Json::object());

  ServerLink& server_;
  Plan plan_;
  MindMaker make_mind_;
  LongRun& run_;
  std::vector<std::string> offer_ids_ = std::vector<std::string>(plan_.offers.size());
  std::map<std::string, Table> tables_;
};

}  // namespace tafl::cli
