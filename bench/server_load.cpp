// The server under load, on loopback: start-up time, the time from a move to the opponent, memory.
//
//   server_load [LIVE_GAMES [MOVES_PER_SECOND [SECONDS [STORED_GAMES]]]]
//
// It runs the `tafl` of the same build on a temporary folder, so TMPDIR chooses the disk. Moves are
// sent on a fixed schedule and timed from when they were due, so a stall counts in full.

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <functional>

#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/random.hpp"
#include "rules/whole_number.hpp"
#include "server/secrets.hpp"
#include "store/store.hpp"
#include "support/games.hpp"
#include "support/loopback_client.hpp"
#include "support/server_process.hpp"
#include "variants/presets.hpp"

namespace tafl::bench {
namespace {

using namespace std::chrono_literals;
using test::LoopbackClient;
using Time = std::chrono::steady_clock;
using Script = std::vector<std::string>;

constexpr int kOpeningPlies = 60;  // Every game is this far along when the load begins.
constexpr int kScripts = 50;
constexpr auto kLongestWait = 10s;

struct Plan {
  int games = 2000;
  int rate = 1000;
  int seconds = 10;
  int stored = 100'000;

  [[nodiscard]] int moves() const { return rate * seconds; }
};

double milliseconds(Time::duration time) {
  return time / 1.0ms;
}

/// Random games that are not over after so many plies.
std::vector<Script> make_scripts(const RuleSet& rules, int plies) {
  Random random(1);
  std::vector<Script> scripts;
  while (scripts.size() < kScripts) {
    Game game = test::must(Game::start(rules));
    Script script;
    while (game.ply() < plies && !game.is_over()) {
      const MoveList moves = game.legal_moves();
      const Move move = moves[random.below(moves.size())];
      if (game.play(move)) script.push_back(move_text(move));
    }
    if (!game.is_over()) scripts.push_back(std::move(script));
  }
  return scripts;
}

/// Writes the finished games, with the live ones spread among them, and returns the live ones' ids.
std::vector<std::string> fill_store(const std::string& folder, const Plan& plan,
                                    const RuleSet& rules, const std::vector<Script>& scripts) {
  store::Store store(folder);
  std::vector<std::string> live;
  store::GameRow row{.terms = {rules_string(rules), {30min, 5s}}, .ply = kOpeningPlies};
  for (const Side side : kSides)
    row.seat(side) = {server::hash_of(side_name(side)), "Player", 20min};
  const std::int64_t total = plan.games + plan.stored;
  for (std::int64_t number = 1; number <= total; ++number) {
    const bool is_live = number * plan.games / total > std::ssize(live);
    const Script& script = scripts[live.size() % scripts.size()];
    row.id = server::new_id();
    row.line = fmt::to_string(fmt::join(script.begin(), script.begin() + kOpeningPlies, " "));
    row.outcome = is_live ? Outcome{} : Outcome{Winner::Draw, Reason::Agreement};
    row.deadline = is_live ? std::optional<Millis>(20min) : std::nullopt;
    store.save(row);
    if (is_live) live.push_back(row.id);
  }
  store.commit({});
  return live;
}

/// Each player has a WebSocket and an HTTP connection, as a browser does.
class Load {
 public:
  Load(int port, const std::vector<std::string>& ids, const std::vector<Script>& scripts)
      : ids_(ids), scripts_(scripts), poller_(epoll_create1(0)) {
    for (const std::string& id : ids) {
      for (std::size_t seat = 0; seat < kSides.size(); ++seat) {
        Player& player = players_.emplace_back(port);
        if (player.updates.upgrade("/api/games/" + id + "/live").status != 101) {
          throw std::runtime_error("the server refused a WebSocket");
        }
        player.updates.next_frame();
        listen(player, false);
        listen(player, true);
      }
    }
  }

  /// Returns each move's milliseconds to the opponent, least first.
  std::vector<double> run(const Plan& plan) {
    const Time::time_point start = Time::now();
    const auto due = [&](int move) { return start + Time::duration(1s) * move / plan.rate; };
    for (int sent = 0; std::ssize(latencies_) < plan.moves() || acknowledged_ < plan.moves();) {
      for (; sent < plan.moves() && due(sent) <= Time::now(); ++sent) send(sent, due(sent));
      if (Time::now() > due(plan.moves()) + kLongestWait)
        throw std::runtime_error("moves were lost");
      std::array<epoll_event, 256> events;
      const int count = epoll_wait(poller_, events.data(), events.size(), 1);
      for (int i = 0; i < count; ++i) (*static_cast<Listener*>(events[i].data.ptr))();
    }
    std::ranges::sort(latencies_);
    return latencies_;
  }

 private:
  struct Player {
    explicit Player(int port) : requests(port), updates(port) {}
    LoopbackClient requests;
    LoopbackClient updates;
    std::string awaited;  // What the update with the opponent's move will contain.
    Time::time_point awaited_since;
  };
  using Listener = std::function<void()>;

  void listen(Player& player, bool to_updates) {
    LoopbackClient& connection = to_updates ? player.updates : player.requests;
    Listener& listener = listeners_.emplace_back([this, &player, &connection, to_updates] {
      if (!connection.receive()) throw std::runtime_error("the server closed a connection");
      to_updates ? read_updates(player) : read_answers(player);
    });
    epoll_event event{EPOLLIN, {&listener}};
    epoll_ctl(poller_, EPOLL_CTL_ADD, connection.descriptor(), &event);
  }

  void send(int number, Time::time_point due) {
    const std::size_t game = number % ids_.size();
    const std::size_t ply = kOpeningPlies + number / ids_.size();
    Player& opponent = players_[2 * game + (ply + 1) % 2];
    opponent.awaited = fmt::format("\"ply\":{},", ply + 1);
    opponent.awaited_since = due;
    const std::string& move = scripts_[game % scripts_.size()][ply];
    players_[2 * game + ply % 2].requests.send(test::http_request(
        "POST", "/api/games/" + ids_[game] + "/moves",
        fmt::format(R"({{"move":"{}","ply":{}}})", move, ply), side_name(kSides[ply % 2])));
  }

  void read_updates(Player& player) {
    while (const auto frame = player.updates.take_frame()) {
      if (player.awaited.empty() || frame->text.find(player.awaited) == std::string::npos) continue;
      latencies_.push_back(milliseconds(Time::now() - player.awaited_since));
      player.awaited.clear();
    }
  }

  void read_answers(Player& player) {
    while (const auto answer = player.requests.take_answer()) {
      if (answer->status != 200) throw std::runtime_error("a move was refused: " + answer->body);
      ++acknowledged_;
    }
  }

  const std::vector<std::string>& ids_;
  const std::vector<Script>& scripts_;
  int poller_;
  std::deque<Player> players_;
  std::deque<Listener> listeners_;
  std::vector<double> latencies_;
  int acknowledged_ = 0;
};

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

void run(const Plan& plan) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  const RuleSet rules = test::must(resolve_rules("copenhagen"));
  const auto scripts = make_scripts(rules, kOpeningPlies + plan.moves() / plan.games + 1);
  const test::TemporaryFolder folder;
  const auto ids = fill_store(folder.path(), plan, rules, scripts);
  fmt::print("disk:     {:.2f} ms to write and sync a page\n", median_sync_milliseconds(folder));

  const Time::time_point launched = Time::now();
  const test::ServerProcess server(folder.path(),
                                   {"--limit", fmt::format("connections={}", 4 * plan.games + 10)});
  if (LoopbackClient(server.port()).get("/api/games/" + ids[0]).status != 200) {
    throw std::runtime_error("the server does not show a stored game");
  }
  fmt::print("start-up: {:.0f} ms to the first game shown, with {} stored, in {:.0f} MB\n",
             milliseconds(Time::now() - launched), plan.stored + plan.games,
             peak_megabytes(server.pid()));

  Load load(server.port(), ids, scripts);
  const auto [ran_before, waited_before] = server.scheduling();
  const std::vector<double> times = load.run(plan);
  const auto [ran, waited] = server.scheduling();
  const auto percent = [&](double nanoseconds) { return nanoseconds / 1e7 / plan.seconds; };
  fmt::print("load:     {} games, {} WebSockets, {} HTTP connections, {} moves at {}/s\n",
             plan.games, 2 * plan.games, 2 * plan.games, times.size(), plan.rate);
  fmt::print("latency:  median {:.1f} ms, p99 {:.1f} ms, worst {:.1f} ms\n",
             times[times.size() / 2], times[times.size() * 99 / 100], times.back());
  fmt::print("server:   {:.0f} MB at its peak, {:.0f}% of a core\n", peak_megabytes(server.pid()),
             percent(ran - ran_before));
  fmt::print("machine:  the server waited for a core {:.0f}% of the time; load average {:.1f}\n",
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
