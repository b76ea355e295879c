#include "search/bench.hpp"

#include <fmt/core.h>

#include <ctime>

#include "cli/net_options.hpp"
#include "eval/simd/choice.hpp"
#include "search/limits.hpp"

namespace tafl::cli::bench_command {
namespace {

int run(const Arguments& arguments) {
  const int depth = arguments.integer("--depth", kBenchDepth, 1, kMaxDepth);
  const NetLibrary nets = chosen_nets(arguments);
  const std::clock_t started = std::clock();
  const BenchResult result = run_bench(nets, depth);
  const double seconds = static_cast<double>(std::clock() - started + 1) / CLOCKS_PER_SEC;
  const auto speed = static_cast<std::uint64_t>(static_cast<double>(result.nodes) / seconds);

  if (arguments.has("--json")) {
    fmt::print("{{\"nodes\":{},\"nodes_per_second\":{}}}\n", result.nodes, speed);
  } else {
    fmt::print(stderr, "{:.2f} s of processor time, {} kernels\n", seconds,
               usable_kernels().back()->name);
    fmt::print("{} nodes {} nodes/s\n", result.nodes, speed);
  }
  return kExitDone;
}

}  // namespace

Command command() {
  return {"bench",
          "Search fixed positions, for a node count that is the same everywhere and a speed",
          "tafl bench",
          {{"--depth", "N", fmt::format("The depth of each search (default: {})", kBenchDepth)},
           net_option(),
           {"--json", "", "Print the result as JSON"}},
          run};
}

}  // namespace tafl::cli::bench_command
