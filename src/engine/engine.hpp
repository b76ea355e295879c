#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "search/searcher.hpp"

namespace tafl {

/// What to search for. With no limit at all, the search goes on until it is stopped.
struct SearchRequest {
  int depth = kMaxDepth;
  std::uint64_t nodes = 0;  // Of all threads together. Zero is no limit.
  std::int64_t milliseconds = 0;
  std::optional<ClockState> clock;
  int lines = 1;
  /// The moves to choose among, all legal. Empty for every move.
  std::vector<Move> moves;
};

/// Both are called on the search's thread, with the nodes of all threads in the report.
struct SearchCallbacks {
  std::function<void(const SearchReport&)> on_depth;
  /// Called once. The report has no lines if the game is over.
  std::function<void(const SearchReport&)> on_finish;
};

/// The one engine behind every protocol: a game, the options, and a search in the background on any
/// number of threads. Call it from one thread. Whatever changes it waits for the search to end.
class Engine {
 public:
  static constexpr int kMostThreads = 256;
  static constexpr int kMostTableMegabytes = 65536;
  /// The level that is no handicap and no limit.
  static constexpr int kFullStrength = 0;

  Engine(Game start, NetLibrary nets);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  [[nodiscard]] const Game& game() const { return game_; }
  /// Keeps what earlier searches taught it, unless the rules differ.
  void set_game(Game game);
  /// Forgets all that earlier searches taught it.
  void forget();

  [[nodiscard]] int threads() const { return static_cast<int>(searchers_.size()); }
  void set_threads(int count);
  [[nodiscard]] int table_megabytes() const { return table_megabytes_; }
  /// Fails, and keeps the old size, if the machine has not that much memory.
  Result<void> set_table_megabytes(int megabytes);
  void set_nets(NetLibrary nets);
  /// One of the computer player's levels, or kFullStrength. A level searches on one thread.
  [[nodiscard]] int level() const { return level_; }
  void set_level(int level);
  /// What a level's misjudgements follow from. With 0, each game gets others.
  void set_seed(std::uint64_t seed);

  /// Starts a search and returns at once.
  void go(SearchRequest request, SearchCallbacks callbacks);
  /// Ends the search early. It has called on_finish by the time that either returns.
  void stop();
  void wait();

  /// Searches, and waits for the result.
  SearchReport think(SearchRequest request);

  /// How much of the table the search has filled, in thousandths.
  [[nodiscard]] int table_fullness() const { return table_->fullness(); }

 private:
  void make_searchers(int count);
  [[nodiscard]] SearchLimits limits_for(const SearchRequest& request) const;
  SearchReport search(const Game& game, const SearchRequest& request,
                      const Searcher::Progress& on_depth);

  Game game_;
  NetLibrary nets_;
  int level_ = kFullStrength;
  int table_megabytes_ = TranspositionTable::kDefaultMegabytes;
  std::shared_ptr<TranspositionTable> table_;
  bool table_is_used_ = false;
  std::uint64_t chosen_seed_ = 0;
  std::uint64_t game_seed_ = 0;
  std::vector<Searcher> searchers_;
  std::atomic<bool> stopping_ = false;
  std::thread search_thread_;
};

}  // namespace tafl
