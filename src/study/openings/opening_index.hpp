#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "notation/records/reader.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

/// How some games ended.
struct ResultCount {
  std::array<std::int64_t, 4> by_winner{};

  void add(Winner winner) { ++by_winner[static_cast<std::size_t>(winner)]; }
  [[nodiscard]] std::int64_t of(Winner winner) const {
    return by_winner[static_cast<std::size_t>(winner)];
  }
  [[nodiscard]] std::int64_t games() const;
  /// Among the games that have a result. Nothing if none has.
  [[nodiscard]] std::optional<double> defenders_score() const;
};

struct OpeningMove {
  Move move;  // It stands for its mirror images too.
  ResultCount results;
  std::vector<int> examples;  // The first few games, as indexes into OpeningIndex::games().
};

/// What the games did in one position.
struct OpeningPage {
  ResultCount results;             // Of the games that reached it.
  std::vector<OpeningMove> moves;  // The most played first.
};

struct IndexedGame {
  Message label;  // "Ann – Bo", or "game 12".
  Winner winner = Winner::None;
  std::shared_ptr<const Rules> rules;
  std::vector<Move> moves;
  std::array<std::string, 2> names;  // By side.
  std::string day;
};

/// Games from one starting position, found by any position in them, whatever its orientation and
/// whatever moves led to it. It holds one key for each position of each game, and a question reads
/// them all: a few milliseconds for 100,000 games, and nothing to sort.
class OpeningIndex {
 public:
  explicit OpeningIndex(std::shared_ptr<const Rules> rules);

  /// The game's rules must play as those of the index do.
  void add(IndexedGame game);

  [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
  [[nodiscard]] const std::vector<IndexedGame>& games() const { return games_; }

  /// Each game counts once, with the move that it played on first reaching the position.
  /// `chosen`, unless it is empty, has a byte for each game, and a zero leaves that one out.
  [[nodiscard]] OpeningPage page(const Game& game, std::string_view chosen = {}) const;

 private:
  std::shared_ptr<const Rules> rules_;
  std::vector<Symmetry> symmetries_;
  std::vector<IndexedGame> games_;
  std::vector<Hash> keys_;  // Game after game, from the start to the last position of each.
};

/// The games that a user has loaded, with an index for each game and starting position among them.
class OpeningLibrary {
 public:
  void add(const LoadedGame& loaded);

  /// In the order of their first games.
  [[nodiscard]] std::span<const OpeningIndex> indexes() const { return indexes_; }

 private:
  OpeningIndex& index_for(const LoadedGame& loaded);

  std::vector<OpeningIndex> indexes_;
};

}  // namespace tafl
