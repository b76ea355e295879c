// The server under load, on loopback: start-up time, the time from a move to the opponent, memory.
//
//   server_load [LIVE_GAMES [MOVES_PER_SECOND [SECONDS [STORED_GAMES]]]]
//
// It runs the `tafl` of the same build on a temporary folder, so TMPDIR chooses the disk. Moves are
// sent on a fixed schedule and timed from when they were due, so a stall counts in full.

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "rules/whole_number.hpp"
#include "server/load.hpp"
#include "support/server_process.hpp"

namespace tafl::bench {
namespace {

using test::LoopbackClient;
using Time = Load::Time;

struct Plan {
  int games = 5000;
  int rate = 2000;
  int seconds = 30;
  int stored = 1'000'000;
};

std::string spread_of(std::vector<double> times) {
  std::ranges::sort(times);
  return fmt::format("median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms", times[times.size() / 2],
                     times[times.size() * 99 / 100], times.back());
}

double peak_megabytes(pid_t pid) {
  constexpr std::string_view kLabel = "VmHWM:";
  const std::string status = test::file_text(fmt::format("/proc/{}/status", pid));
  return std::stod(status.substr(status.find(kLabel) + kLabel.size())) / 1024;
}

/// What the disk alone takes, since no move can be quicker.
double median_sync_milliseconds(const test::TemporaryFolder& folder) {
  const int file = open(folder.write("probe", "").c_str(), O_WRONLY);
  const std::string page(4096, 'x');
  std::vector<double> times(51);
  for (double& time : times) {
    const Time::time_point start = Time::now();
    if (write(file, page.data(), page.size()) < 0 || fdatasync(file) != 0) {
      throw std::runtime_error("cannot write to the temporary folder");
    }
    time = milliseconds(Time::now() - start);
  }
  close(file);
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// The milliseconds that a page's requests take together.
double time_page(LoopbackClient& client, const std::vector<std::string>& paths) {
  const Time::time_point start = Time::now();
  for (const std::string& path : paths) {
    if (client.get("/api/" + path).status != 200)
      throw std::runtime_error("the server does not show " + path);
  }
  return milliseconds(Time::now() - start);
}

void time_reading(int port) {
  constexpr int kPages = 100;
  LoopbackClient client(port);
  std::vector<double> profiles;
  std::vector<double> leaderboards;
  for (int page = 0; page < kPages; ++page) {
    const std::string player = "players/" + Stock::name_of(page);
    profiles.push_back(
        time_page(client, {player, player + "/games", player + "/ratings/" + Stock::kPreset}));
    leaderboards.push_back(time_page(client, {std::string("leaderboards/") + Stock::kPreset}));
  }
  fmt::print("profile:  {}; {:.1f} ms for the busiest player's, which came first\n",
             spread_of(profiles), profiles.front());
  fmt::print("leaders:  {}\n", spread_of(leaderboards));
}

void run(const Plan& plan) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  const test::TemporaryFolder folder;
  const Stock stock(folder.path(), plan.games, plan.stored,
                    plan.rate * plan.seconds / plan.games + 1);
  fmt::print("disk:     {:.2f} ms to write and sync a page; the database has {} MB\n",
             median_sync_milliseconds(folder),
             std::filesystem::file_size(folder.path("tafl.db")) >> 20);

  const Time::time_point launched = Time::now();
  const test::ServerProcess server(
      folder.path(), {"--limit", fmt::format("connections={}", 3 * plan.games + 2000)});
  if (LoopbackClient(server.port()).get("/api/games/" + stock.live[0]).status != 200) {
    throw std::runtime_error("the server does not show a stored game");
  }
  fmt::print("start-up: {:.0f} ms to the first game shown, with {} stored, in {:.0f} MB\n",
             milliseconds(Time::now() - launched), plan.stored + plan.games,
             peak_megabytes(server.pid()));
  time_reading(server.port());

  Load load(server.port(), stock);
  const auto [ran_before, waited_before] = server.scheduling();
  const Load::Timings timings = load.run(plan.rate, plan.seconds);
  const auto [ran, waited] = server.scheduling();
  const auto percent = [&](double nanoseconds) { return nanoseconds / 1e7 / plan.seconds; };
  fmt::print(
      "load:     {} games, {} moves at {}/s, {} sign-ins, {} updates to {} watching the lobby\n",
      plan.games, timings.moves.size(), plan.rate, timings.sign_ins.size(), timings.lobby_updates,
      Load::kLobbyWatchers);
  fmt::print("moves:    {}\n", spread_of(timings.moves));
  fmt::print("sign-ins: {}\n", spread_of(timings.sign_ins));
  fmt::print("server:   {:.0f} MB at its peak; its main thread took {:.0f}% of a core\n",
             peak_megabytes(server.pid()), percent(ran - ran_before));
  fmt::print("machine:  that thread waited for a core {:.0f}% of the time; load average {:.1f}\n",
             percent(waited - waited_before), std::stod(test::file_text("/proc/loadavg")));
}

}  // namespace
}  // namespace tafl::bench

int main(int argc, char** argv) {
  try {
    tafl::bench::Plan plan;
    const std::array figures{&plan.games, &plan.rate, &plan.seconds, &plan.stored};
    for (int i = 1; i < argc; ++i) {
      const int figure = tafl::parse_whole_number<int>(argv[i]).value_or(0);
      if (i > std::ssize(figures) || figure < 1) {
        throw std::runtime_error("usage: [LIVE_GAMES [MOVES_PER_SECOND [SECONDS [STORED_GAMES]]]]");
      }
      *figures[i - 1] = figure;
    }
    tafl::bench::run(plan);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "server_load: %s\n", error.what());
    return 1;
  }
}
