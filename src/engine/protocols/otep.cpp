#include <fmt/core.h>

#include <atomic>
#include <chrono>

#include "engine/protocols/following.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/words.hpp"
#include "notation/move_text.hpp"

namespace tafl {
namespace {

/// One side's time. After the main time, each move must fit in one period of overtime.
struct OtepClock {
  std::int64_t milliseconds = 0;
  bool in_overtime = false;
  std::int64_t overtime_milliseconds = 0;  // Of each period still to come.

  void limit(SearchRequest& request) const {
    const std::int64_t period = in_overtime ? milliseconds : overtime_milliseconds;
    if (period == 0 && !in_overtime) {
      request.clock = {.remaining_milliseconds = milliseconds,
                       .overhead_milliseconds = kDefaultOverheadMilliseconds};
      return;
    }
    const std::int64_t spare = std::min(period / 2, 2 * kDefaultOverheadMilliseconds);
    const std::int64_t main_share =
        in_overtime ? 0 : within_clock({}, {milliseconds}).soft_milliseconds;
    const std::int64_t allowed = std::max<std::int64_t>(1, period - spare + main_share);
    if (request.milliseconds == 0 || allowed < request.milliseconds) request.milliseconds = allowed;
  }
};

Side read_otep_side(WordReader& words) {
  return kSides[words.choice("side", {"attackers", "defenders"})];
}

std::string otep_analysis(const SearchReport& report, Side mover) {
  std::string text = fmt::format("analysis {}", report.lines.size());
  for (const SearchLine& line : report.lines) {
    char separator = ' ';
    for (const Move move : line.moves) text += std::exchange(separator, '|') + move_text(move);
    // As in OpenTafl's own analysis, above zero is good for the attackers.
    text += fmt::format(" {}", mover == Side::Attackers ? line.score : -line.score);
  }
  return text;
}

class OtepSession final : public ProtocolSession {
 public:
  OtepSession(Engine& engine, SessionHost host)
      : engine_(engine), host_(std::move(host)), game_(engine.game()) {
    host_.send("hello");
  }
  ~OtepSession() override { abandon_search(); }

  bool handle(std::string_view message) override {
    static constexpr auto kCommands = std::to_array<std::pair<std::string_view, Handler>>({
        {"hello", &OtepSession::greet},
        {"rules", &OtepSession::set_rules},
        {"position", &OtepSession::set_position},
        {"side", &OtepSession::set_side},
        {"clock", &OtepSession::set_clocks},
        {"analyze", &OtepSession::analyse},
        {"play", &OtepSession::play},
        {"move", &OtepSession::set_position},
        {"error", &OtepSession::take_back},
        {"opponent-move", &OtepSession::follow_opponent},
        {"finish", &OtepSession::finish},
        {"goodbye", &OtepSession::finish},
    });
    WordReader words(message);
    const bool goes_on = words.peek() != "goodbye";
    try {
      if (!words.at_end()) (this->*words.lookup("command", kCommands))(words);
    } catch (const BadMessage& fault) {
      host_.send(fmt::format("error 0 {}", printable(fault.what())));
    }
    return goes_on;
  }

  void end_of_input() override { engine_.wait(); }

 private:
  using Handler = void (OtepSession::*)(WordReader&);

  void greet(WordReader& /*words*/) {}

  void set_rules(WordReader& words) {
    Game start = or_bad_message(host_.find_rules(words.rest()).and_then(Game::start));
    settle();
    game_ = std::move(start);
    engine_.set_game(game_);
  }

  void set_position(WordReader& words) {
    settle();
    follow_board(game_, or_bad_message(parse_position(words.next(), game_.turn())));
  }

  void set_side(WordReader& words) {
    const Side side = read_otep_side(words);
    settle();
    if (side != game_.turn()) follow_turn(game_, side);
  }

  void set_clocks(WordReader& words) {
    std::array<OtepClock, 2> clocks;
    for (OtepClock& clock : clocks) {
      clock.in_overtime = words.peek().ends_with('*');
      clock.milliseconds = WordReader(words.next(), "*")
                               .number("a clock", -kLongestMilliseconds, kLongestMilliseconds);
    }
    const std::int64_t seconds = words.number("the overtime", 0, kLongestMilliseconds / 1000);
    for (OtepClock& clock : clocks) {
      const bool has_periods = words.number("the periods", -1, kLongestMilliseconds) > 0;
      clock.overtime_milliseconds = has_periods ? seconds * 1000 : 0;
    }
    clocks_ = clocks;
    if (!is_choosing_move_) return;
    // The specification sends the clocks just after "play". What the search has learnt so far stays
    // in its table.
    abandon_search();
    if (!offered_) choose_move();
  }

  void follow_opponent(WordReader& words) {
    settle();
    WordReader moves(words.next(), "|");
    const Setup board = or_bad_message(parse_position(words.next(), opponent(game_.turn())));
    // After an error the host repeats the moves that we already have.
    if (board.pieces == game_.position().setup().pieces) return;
    Game game = game_;
    try {
      while (!moves.at_end()) play_written_move(game, moves.next());
    } catch (const BadMessage&) {
      // After a quick reply OpenTafl lists moves that we already have. The board decides.
      game = game_;
    }
    follow_board(game, board);
    game_ = std::move(game);
    refused_.clear();
  }

  void play(WordReader& words) {
    const Side side = read_otep_side(words);
    settle();
    follow_turn(game_, side);
    asked_at_ = std::chrono::steady_clock::now();
    choose_move();
  }

  void choose_move() {
    SearchRequest request;
    if (host_.move_milliseconds != 0) {
      const std::int64_t spent =
          (std::chrono::steady_clock::now() - asked_at_) / std::chrono::milliseconds(1);
      request.milliseconds = std::max<std::int64_t>(1, host_.move_milliseconds - spent);
    }
    if (clocks_) {
      (*clocks_)[index_of(game_.turn())].limit(request);
    } else if (request.milliseconds == 0) {
      request.milliseconds = kDefaultMoveMilliseconds;
    }
    for (const Move move : game_.legal_moves()) {
      if (std::ranges::find(refused_, move) == refused_.end()) request.moves.push_back(move);
    }
    if (request.moves.empty()) {
      host_.send("error -1 there is no move to play");
      return;
    }
    is_choosing_move_ = true;
    search(std::move(request), [this](const SearchReport& report) {
      offered_ = report.best_move();
      host_.send(fmt::format("status depth {}, winning chance {:.0f}%", report.depth,
                             100 * win_chance(report.score())));
      host_.send("move " + move_text(report.best_move()));
    });
  }

  void analyse(WordReader& words) {
    SearchRequest request;
    request.lines = static_cast<int>(words.number("the number of moves", 1, kMaxMoves));
    request.milliseconds = 1000 * words.number("the seconds", 1, kLongestMilliseconds / 1000);
    settle();
    search(std::move(request), [this, mover = game_.turn()](const SearchReport& report) {
      host_.send(otep_analysis(report, mover));
    });
  }

  /// The host has refused our move, so its rules bar what ours allow: the next try is another.
  void take_back(WordReader& /*words*/) {
    await_search();
    if (offered_) refused_.push_back(*std::exchange(offered_, std::nullopt));
  }

  void finish(WordReader& /*words*/) {
    abandon_search();
    clocks_.reset();
  }

  void search(SearchRequest request, std::function<void(const SearchReport&)> answer) {
    engine_.set_game(game_);
    abandoned_ = false;
    auto on_finish = [this, answer = std::move(answer)](const SearchReport& report) {
      if (!abandoned_) answer(report);
    };
    engine_.go(std::move(request), {.on_finish = std::move(on_finish)});
  }

  void abandon_search() {
    abandoned_ = true;
    engine_.stop();
    is_choosing_move_ = false;
  }

  void await_search() {
    engine_.wait();
    is_choosing_move_ = false;
  }

  /// Waits for the search, and plays the move that we offered, since the host has not refused it.
  void settle() {
    await_search();
    if (!offered_) return;
    game_.play(*std::exchange(offered_, std::nullopt));
    refused_.clear();
  }

  Engine& engine_;
  SessionHost host_;
  Game game_;
  std::optional<std::array<OtepClock, 2>> clocks_;
  std::chrono::steady_clock::time_point asked_at_;
  bool is_choosing_move_ = false;
  std::optional<Move> offered_;
  std::vector<Move> refused_;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace

std::unique_ptr<ProtocolSession> otep_session(Engine& engine, SessionHost host) {
  return std::make_unique<OtepSession>(engine, std::move(host));
}

}  // namespace tafl
