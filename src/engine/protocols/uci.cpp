#include <fmt/core.h>

#include <limits>

#include "engine/protocols/fen.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/uci_messages.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "search/player.hpp"

namespace tafl {
namespace {

class UciSession final : public ProtocolSession {
 public:
  UciSession(Engine& engine, SessionHost host)
      : engine_(engine),
        host_(std::move(host)),
        start_(engine.game()),
        outcome_(start_.outcome()) {}
  ~UciSession() override { engine_.stop(); }

  bool handle(std::string_view message) override {
    static constexpr auto kCommands = std::to_array<std::pair<std::string_view, Handler>>({
        {"uci", &UciSession::introduce},
        {"isready", &UciSession::say_ready},
        {"setoption", &UciSession::set_option},
        {"ucinewgame", &UciSession::new_game},
        {"position", &UciSession::set_position},
        {"go", &UciSession::go},
        {"stop", &UciSession::stop},
        {"state", &UciSession::tell_state},
        {"quit", &UciSession::stop},
    });
    WordReader words(message);
    const bool goes_on = words.peek() != "quit";
    try {
      if (!words.at_end()) (this->*words.lookup("command", kCommands))(words);
    } catch (const BadMessage& fault) {
      host_.send(fmt::format("info string error: {}", printable(fault.what())));
    }
    return goes_on;
  }

  void end_of_input() override { finish_search(); }

 private:
  using Handler = void (UciSession::*)(WordReader&);

  static constexpr int kLongestOverhead = 10'000;
  static constexpr int kLargestSeed = std::numeric_limits<int>::max();

  void introduce(WordReader& /*words*/) {
    const auto spin = [&](std::string_view name, std::int64_t value, int least, int most) {
      host_.send(fmt::format("option name {} type spin default {} min {} max {}", name, value,
                             least, most));
    };
    host_.send("id name tafl " + host_.version);
    host_.send("id author the tafl project");
    host_.send("id supports state");
    host_.send("option name Rules type string default " + rules_string(start_.rule_set()));
    spin("Threads", engine_.threads(), 1, Engine::kMostThreads);
    spin("Hash", engine_.table_megabytes(), 1, Engine::kMostTableMegabytes);
    spin("MultiPV", lines_, 1, kMaxMoves);
    spin("Level", engine_.level(), Engine::kFullStrength, kStrongestLevel);
    spin("Seed", 0, 0, kLargestSeed);
    spin("MoveOverhead", overhead_milliseconds_, 0, kLongestOverhead);
    host_.send("option name Net type string default default");
    host_.send("uciok");
  }

  void say_ready(WordReader& /*words*/) { host_.send("readyok"); }

  void set_option(WordReader& words) {
    words.choice("word", {"name"});
    std::string name;
    while (!words.at_end() && !words.skip("value")) name += ascii_lower(words.next());
    const auto number = [&](std::string_view what, int least, int most) {
      return static_cast<int>(words.number(what, least, most));
    };
    finish_search();
    if (name == "rules") {
      start_ = or_bad_message(host_.find_rules(words.rest()).and_then(Game::start));
      set_game(start_);
    } else if (name == "threads") {
      engine_.set_threads(number("Threads", 1, Engine::kMostThreads));
    } else if (name == "hash") {
      or_bad_message(engine_.set_table_megabytes(number("Hash", 1, Engine::kMostTableMegabytes)));
    } else if (name == "multipv") {
      lines_ = number("MultiPV", 1, kMaxMoves);
    } else if (name == "level") {
      engine_.set_level(number("Level", Engine::kFullStrength, kStrongestLevel));
    } else if (name == "seed") {
      engine_.set_seed(number("Seed", 0, kLargestSeed));
    } else if (name == "moveoverhead") {
      overhead_milliseconds_ = number("MoveOverhead", 0, kLongestOverhead);
    } else if (name == "net") {
      engine_.set_nets(or_bad_message(host_.find_nets(words.rest())));
    } else {
      throw BadMessage(fmt::format("unknown option '{}': uci lists them", excerpt(name)));
    }
  }

  void new_game(WordReader& /*words*/) {
    finish_search();
    engine_.forget();
    set_game(start_);
  }

  void set_position(WordReader& words) {
    Game game = read_uci_position(words, start_);
    finish_search();
    set_game(std::move(game));
  }

  void set_game(Game game) {
    outcome_ = game.outcome();
    // A host that asks for a move after a repetition has other rules about it than we have.
    game.play_on();
    engine_.set_game(std::move(game));
  }

  void tell_state(WordReader& /*words*/) {
    host_.send(fmt::format("state {} {}", fen_text(engine_.game().position().setup()),
                           state_word(outcome_.winner)));
  }

  void go(WordReader& words) {
    UciGo go = read_uci_go(words, engine_.game(), overhead_milliseconds_);
    finish_search();
    go.request.lines = lines_;
    const bool ends_itself = go.has_limit || engine_.level() != Engine::kFullStrength;
    holds_move_ = go.is_infinite || !ends_itself;
    const auto on_finish = [this, holds_move = holds_move_](const SearchReport& report) {
      if (holds_move) {
        held_report_ = report;
      } else {
        send_best_move(report);
      }
    };
    engine_.go(std::move(go.request),
               {[this](const SearchReport& report) { send_info(report); }, on_finish});
  }

  void stop(WordReader& /*words*/) {
    engine_.stop();
    finish_search();
  }

  /// Waits for a search that has a limit, and stops one that has none.
  void finish_search() {
    if (std::exchange(holds_move_, false)) {
      engine_.stop();
      send_best_move(held_report_);
    }
    engine_.wait();
  }

  void send_info(const SearchReport& report) const {
    for (const std::string& line : uci_info_lines(report, engine_.table_fullness())) {
      host_.send(line);
    }
  }

  void send_best_move(const SearchReport& report) const {
    send_info(report);
    host_.send("bestmove " +
               (report.lines.empty() ? "(none)" : compact_move_text(report.best_move())));
  }

  Engine& engine_;
  SessionHost host_;
  Game start_;
  Outcome outcome_;
  int lines_ = 1;
  std::int64_t overhead_milliseconds_ = kDefaultOverheadMilliseconds;
  /// An infinite search gives its move only when it is stopped, even if it has proved the result.
  bool holds_move_ = false;
  SearchReport held_report_;
};

}  // namespace

std::unique_ptr<ProtocolSession> uci_session(Engine& engine, SessionHost host) {
  return std::make_unique<UciSession>(engine, std::move(host));
}

}  // namespace tafl
