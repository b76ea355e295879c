#pragma once

#include <string>
#include <vector>

namespace tafl::bench {

/// A database for the load: players who are signed in, with rated games past and present. Players
/// 2N and 2N + 1 attack and defend in live game N. Player 0 has also played a tenth of the past
/// ones.
struct Stock {
  static constexpr int kOpeningPlies = 60;  // Every live game is this far along.
  static constexpr const char* kPreset = "copenhagen";
  static constexpr const char* kPassword = "a password for all";
  /// Players beyond those of the live games, who only sign in and make offers.
  static constexpr int kVisitors = 1000;

  Stock(const std::string& folder, int live_games, int past_games, int further_plies);

  static std::string name_of(std::size_t player) { return "player" + std::to_string(player); }
  static std::string token_of(std::size_t player) { return "session_" + std::to_string(player); }
  [[nodiscard]] const std::string& move(std::size_t game, std::size_t ply) const {
    return scripts[game % scripts.size()][ply];
  }

  std::vector<std::vector<std::string>> scripts;
  std::vector<std::string> live;  // Ids.
};

}  // namespace tafl::bench
