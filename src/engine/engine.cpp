#include "engine/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "engine/parallel.hpp"
#include "rules/rules_key.hpp"
#include "search/player.hpp"

namespace tafl {
namespace {

/// A thread that only fills the shared table. Each has a cache line for its count of nodes.
struct alignas(64) HelperThread {
  std::atomic<std::uint64_t> nodes = 0;
  SearchReport report;
  std::thread thread;
};

template <typename Number>
Number tighter_limit(Number a, Number b) {
  return a == 0 || b == 0 ? std::max(a, b) : std::min(a, b);
}

MoveList root_moves(const Game& game, const std::vector<Move>& wanted) {
  MoveList moves = game.legal_moves();
  if (!wanted.empty()) {
    moves.erase_if([&](Move move) { return std::ranges::find(wanted, move) == wanted.end(); });
  }
  return moves;
}

}  // namespace

Engine::Engine(Game start, NetLibrary nets)
    : game_(std::move(start)),
      nets_(std::move(nets)),
      table_(std::make_shared<TranspositionTable>(table_megabytes_)) {
  make_searchers(1);
}

Engine::~Engine() {
  stop();
}

void Engine::set_game(Game game) {
  wait();
  if (game.shared_rules() != game_.shared_rules() &&
      !RulesKey(game_.rule_set()).ends_like(RulesKey(game.rule_set())))
    forget();
  game_ = std::move(game);
}

void Engine::forget() {
  wait();
  if (table_is_used_) table_->clear();
  table_is_used_ = false;
  for (Searcher& searcher : searchers_) searcher.forget();
  game_seed_ = chosen_seed_ != 0 ? chosen_seed_ : std::random_device()();
}

void Engine::make_searchers(int count) {
  searchers_.clear();
  for (int thread = 0; thread < count; ++thread) searchers_.emplace_back(nets_, table_);
}

void Engine::set_threads(int count) {
  wait();
  make_searchers(std::clamp(count, 1, kMostThreads));
}

Result<void> Engine::set_table_megabytes(int megabytes) {
  wait();
  if (megabytes == table_megabytes_) return {};
  if (megabytes >= machine_megabytes()) {
    return fail(fmt::format("a table of {} MB does not fit in this machine's {} MB", megabytes,
                            machine_megabytes()));
  }
  table_is_used_ = false;
  // The old table goes first, so that the two never take memory together.
  *table_ = TranspositionTable(1);
  try {
    *table_ = TranspositionTable(megabytes);
  } catch (const std::bad_alloc&) {
    *table_ = TranspositionTable(table_megabytes_);
    return fail(fmt::format("there is no memory for a table of {} MB", megabytes));
  }
  table_megabytes_ = megabytes;
  return {};
}

void Engine::set_nets(NetLibrary nets) {
  forget();
  nets_ = std::move(nets);
  for (Searcher& searcher : searchers_) searcher.set_nets(nets_);
}

void Engine::set_level(int level) {
  forget();
  level_ = level;
}

void Engine::set_seed(std::uint64_t seed) {
  chosen_seed_ = seed;
  forget();
}

SearchLimits Engine::limits_for(const SearchRequest& request) const {
  SearchLimits limits;
  if (level_ != kFullStrength) limits = level_limits(level_, game_seed_);
  limits.depth = std::min(limits.depth, request.depth);
  limits.nodes = tighter_limit(limits.nodes, request.nodes);
  limits.milliseconds = limits.soft_milliseconds = request.milliseconds;
  limits.lines = request.lines;
  return request.clock ? within_clock(std::move(limits), *request.clock) : limits;
}

// Lazy SMP: every thread searches the same root, and they help each other through the table.
SearchReport Engine::search(const Game& game, const SearchRequest& request,
                            const Searcher::Progress& on_depth) {
  const MoveList moves = root_moves(game, request.moves);
  if (moves.empty()) return {};
  if (level_ != kFullStrength && request.lines == 1) {
    const std::optional<Move> known = level_book_move(game, level_, game_seed_);
    if (known && moves.contains(*known)) return {.lines = {{kDrawScore, {*known}}}};
  }
  table_is_used_ = true;
  table_->begin_search();

  std::vector<HelperThread> helpers(level_ == kFullStrength ? threads() - 1 : 0);
  for (std::size_t index = 0; index < helpers.size(); ++index) {
    HelperThread& helper = helpers[index];
    helper.thread = std::thread([&, index, game] {
      const auto should_stop = [&](std::uint64_t nodes) {
        helper.nodes.store(nodes, std::memory_order_relaxed);
        return stopping_.load();
      };
      helper.report = searchers_[index + 1].search_among(
          game, moves, {.depth = request.depth, .should_stop = should_stop});
    });
  }
  const auto helpers_nodes = [&] {
    std::uint64_t nodes = 0;
    for (const HelperThread& helper : helpers) nodes += helper.nodes;
    return nodes;
  };

  SearchLimits limits = limits_for(request);
  limits.should_stop = [&](std::uint64_t nodes) {
    return stopping_ || (request.nodes != 0 && nodes + helpers_nodes() >= request.nodes);
  };
  SearchReport report = searchers_[0].search_among(game, moves, limits, [&](SearchReport so_far) {
    so_far.nodes += helpers_nodes();
    if (on_depth) on_depth(so_far);
  });

  stopping_ = true;
  for (HelperThread& helper : helpers) {
    helper.thread.join();
    report.nodes += helper.report.nodes;
    if (request.lines == 1 && helper.report.depth > report.depth) {
      report.depth = helper.report.depth;
      report.lines = std::move(helper.report.lines);
    }
  }
  return report;
}

void Engine::go(SearchRequest request, SearchCallbacks callbacks) {
  wait();
  stopping_ = false;
  // The search gets a copy, because a game is for one thread at a time.
  search_thread_ = std::thread(
      [this, game = game_, request = std::move(request), callbacks = std::move(callbacks)] {
        const SearchReport report = search(game, request, callbacks.on_depth);
        if (callbacks.on_finish) callbacks.on_finish(report);
      });
}

void Engine::stop() {
  stopping_ = true;
  wait();
}

void Engine::wait() {
  if (search_thread_.joinable()) search_thread_.join();
}

SearchReport Engine::think(SearchRequest request) {
  SearchReport result;
  go(std::move(request), {.on_finish = [&](const SearchReport& report) { result = report; }});
  wait();
  return result;
}

}  // namespace tafl
