#include <chrono>
#include <future>

#include "bindings.hpp"

namespace tafl::python {
namespace {

constexpr std::int64_t kDefaultNodes = 100'000;
constexpr std::int64_t kMostNodes = std::int64_t{1} << 60;
constexpr double kMostSeconds = 1e9;
constexpr auto kSignalInterval = std::chrono::milliseconds(50);

/// Keeps a second Python thread out of an object while the first has released the GIL.
class SoleUse {
 public:
  explicit SoleUse(bool& in_use) : in_use_(in_use) {
    if (in_use_) throw std::runtime_error("it is searching already: give each thread its own");
    in_use_ = true;
  }
  SoleUse(const SoleUse&) = delete;
  ~SoleUse() { in_use_ = false; }

 private:
  bool& in_use_;
};

void require_unfinished(const Game& game) {
  if (game.is_over()) throw py::value_error("the game is over, so there is no move to find");
}

SearchRequest search_request(std::optional<std::int64_t> nodes, std::optional<int> depth,
                             std::optional<double> seconds, int lines) {
  SearchRequest request{.lines = static_cast<int>(within("lines", lines, 1, kMaxMoves))};
  if (!nodes && !depth && !seconds) nodes = kDefaultNodes;
  if (nodes) request.nodes = within("nodes", *nodes, 1, kMostNodes);
  if (depth) request.depth = static_cast<int>(within("depth", *depth, 1, kMaxDepth));
  if (seconds) {
    if (!(*seconds > 0 && *seconds <= kMostSeconds)) {
      throw py::value_error("seconds must be more than 0, and at most 1e9");
    }
    const std::chrono::duration<double> time(*seconds);
    request.milliseconds = std::chrono::ceil<std::chrono::milliseconds>(time).count();
  }
  return request;
}

py::object analysis_of(const SearchReport& report) {
  const py::module_ results = py::module_::import("tafl._analysis");
  py::list lines;
  for (const auto& [score, moves] : report.lines) {
    std::optional<int> forced_end;
    if (is_forced(score)) forced_end = plies_to_end(score) * (score > 0 ? 1 : -1);
    lines.append(results.attr("Line")(py::tuple(py::cast(move_texts(moves))), win_chance(score),
                                      forced_end,
                                      split_share(win_chance(score), report.drawishness).draw));
  }
  return results.attr("Analysis")(py::tuple(lines), report.depth, report.nodes);
}

}  // namespace

class PythonEngine {
 public:
  PythonEngine(int threads, int table_megabytes)
      : engine_(*Game::start(classic_rules()), built_in_nets()) {
    within("threads", threads, 1, Engine::kMostThreads);
    within("table_megabytes", table_megabytes, 1, Engine::kMostTableMegabytes);
    engine_.set_threads(threads);
    value_or_raise(engine_.set_table_megabytes(table_megabytes));
  }

  /// Waits without the GIL, but takes it now and then, so that Ctrl-C stops the search.
  SearchReport search(const Game& game, SearchRequest request) {
    require_unfinished(game);
    const SoleUse sole(in_use_);
    const auto promise = std::make_shared<std::promise<SearchReport>>();
    std::future<SearchReport> report = promise->get_future();
    engine_.set_game(game);
    engine_.go(std::move(request),
               {.on_finish = [promise](const SearchReport& found) { promise->set_value(found); }});
    while (!is_ready(report)) {
      if (PyErr_CheckSignals() == 0) continue;
      engine_.stop();
      throw py::error_already_set();
    }
    engine_.wait();
    return report.get();
  }

  void forget() {
    const SoleUse sole(in_use_);
    engine_.forget();
  }

 private:
  static bool is_ready(const std::future<SearchReport>& report) {
    const py::gil_scoped_release released;
    return report.wait_for(kSignalInterval) == std::future_status::ready;
  }

  Engine engine_;
  bool in_use_ = false;
};

class PythonComputer {
 public:
  PythonComputer(int level, std::uint64_t seed)
      : level_(static_cast<int>(within("level", level, kWeakestLevel, kStrongestLevel))),
        seed_(seed) {}

  std::string choose(const Game& game) {
    require_unfinished(game);
    const SoleUse sole(in_use_);
    // A copy, since another thread may play on in the game meanwhile.
    const auto own = std::make_unique<const Game>(game);
    const py::gil_scoped_release released;
    return move_text(player_.decide(*own, level_, seed_).move);
  }

 private:
  int level_;
  std::uint64_t seed_;
  ComputerPlayer player_{built_in_nets()};
  bool in_use_ = false;
};

void bind_engine(py::module_& module) {
  const auto search = [](PythonEngine& self, const Game& game, std::optional<std::int64_t> nodes,
                         std::optional<int> depth, std::optional<double> seconds, int lines) {
    return analysis_of(self.search(game, search_request(nodes, depth, seconds, lines)));
  };
  py::class_<PythonEngine>(module, "Engine", "The search at full strength, under any rules.")
      .def(py::init<int, int>(), py::kw_only(), "threads"_a = 1,
           "table_megabytes"_a = int{TranspositionTable::kDefaultMegabytes})
      .def("__reduce__", refuse_pickling)
      .def("search", search, "game"_a, py::kw_only(), "nodes"_a = py::none(),
           "depth"_a = py::none(), "seconds"_a = py::none(), "lines"_a = 1,
           "Searches, without the GIL, until the first limit is reached. With none: 100,000 nodes.")
      .def(
          "forget", [](PythonEngine& self) { self.forget(); },
          "Forgets what earlier searches taught it.");

  py::class_<PythonComputer>(module, "Computer", "An opponent at a level from 1 to 8.")
      .def(py::init<int, std::uint64_t>(), "level"_a = kDefaultLevel, py::kw_only(), "seed"_a = 0)
      .def("__reduce__", refuse_pickling)
      .def(
          "choose", [](PythonComputer& self, const Game& game) { return self.choose(game); },
          "game"_a, "Its move, found without the GIL. The game is left as it is.");
}

}  // namespace tafl::python
