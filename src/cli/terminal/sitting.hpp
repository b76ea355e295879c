#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/reader.hpp"
#include "rules/match.hpp"
#include "search/player.hpp"

namespace tafl::cli {

enum class PlayerKind : std::uint8_t { Human, Computer };

/// One game or one match, and who plays it: all that a saved file holds.
struct Sitting {
  /// By their sides in the first game.
  std::array<PlayerKind, kSides.size()> players{PlayerKind::Human, PlayerKind::Computer};
  int level = kDefaultLevel;
  std::uint64_t seed = 0;
  bool is_match = false;
  bool tie_break = false;
  std::vector<Game> games;  // The last is the one being played.
  /// What the file that was resumed said of each game: its tags and comments are kept.
  std::vector<Record> resumed;

  [[nodiscard]] Game& game() { return games.back(); }
  [[nodiscard]] const Game& game() const { return games.back(); }

  /// Who plays a side in the current game.
  [[nodiscard]] PlayerKind player(Side side) const;
  [[nodiscard]] int count(PlayerKind kind) const;
  /// "you", "the computer", "Player 1", "Computer 2".
  [[nodiscard]] std::string name(Contestant contestant) const;
  [[nodiscard]] Contestant contestant(Side side) const;

  [[nodiscard]] Match score() const { return {games, tie_break}; }
  [[nodiscard]] bool has_another_game() const;
  [[nodiscard]] bool is_finished() const { return game().is_over() && !has_another_game(); }
};

/// Reads a level as it is typed. Throws a Failure.
int level_from(const std::string& text);

/// Whether the file that was resumed was written by sitting_text.
bool was_saved_by_play(const Sitting& sitting);

/// The games as an .otg file, with tags for the players and the match.
std::string sitting_text(const Sitting& sitting);

/// Reads a game in any format, or the two games of a match. Warnings go to standard error.
Result<Sitting> read_sitting(const std::function<std::optional<GameOrProblem>()>& next_game);

}  // namespace tafl::cli
