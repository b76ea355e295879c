#include <fmt/core.h>

#include "engine/protocols/words.hpp"
#include "lab/match/engine_player.hpp"
#include "lab/match/line_engine.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace {

/// OTEP has no time for a move, so that is given as overtime. Nor can it tell of an increment.
std::string otep_clock_command(const ThinkingLimit& limit, const GameClock& clock) {
  if (limit.kind == ThinkingLimit::Kind::Clock) {
    return fmt::format("clock {} {} 0 0 0", clock.of(Side::Attackers).left.count(),
                       clock.of(Side::Defenders).left.count());
  }
  // OpenTafl hurries in its last period.
  constexpr int kPeriods = 3;
  return fmt::format("clock {0}* {0}* {1} {2} {2}", limit.amount, (limit.amount + 999) / 1000,
                     kPeriods);
}

/// Reads "d1-d3", and the same within full notation such as "Ke5-e1xc4+".
Move read_otep_move(std::string_view text) {
  if (text != "pass") {
    text = text.substr(0, text.find_first_of("x+"));
    if (text.size() > 1 && std::isalpha(static_cast<unsigned char>(text[1])) != 0) {
      text.remove_prefix(1);
    }
  }
  return or_bad_message(parse_move(text));
}

class OtepPlayer final : public EnginePlayer {
 public:
  OtepPlayer(const MatchSettings& settings, const MatchEngine& contestant)
      : settings_(settings), contestant_(contestant) {}

  /// As OpenTafl does, we run the engine anew for each game. The opening's last position is given
  /// as the start, because an engine may expect to hear only of its opponent's moves.
  void begin_game(const Game& game, Side side, int /*seed*/) override {
    engine_.emplace(settings_, contestant_, "goodbye");
    const Deadline deadline = engine_->patience();
    while (WordReader(engine_->receive(deadline)).peek() != "hello") continue;
    rules_ = game.rule_set();
    rules_.set_start(game.position().setup());
    rules_.move_limit = std::max(1, rules_.move_limit - game.history().turns() / 2);
    engine_->send("rules " + rules_string(rules_));
    side_ = side;
    known_plies_ = game.ply();
  }

  void observe(const Game& game) override {
    if (known_plies_ == game.ply()) return;
    const std::string board = position_text(game.position().setup());
    if (game.moves().back().mover() == side_) {
      let_settle();
      engine_->send("move " + board);
      known_plies_ = game.ply();
    } else if (game.turn() == side_) {
      std::string moves;
      for (; known_plies_ < game.ply(); ++known_plies_) {
        moves += (moves.empty() ? "" : "|") + move_text(game.moves()[known_plies_].move);
      }
      engine_->send(fmt::format("opponent-move {} {}", moves, board));
    }
  }

  Move choose(const Game& game, const GameClock& clock, Deadline deadline) override {
    const std::string times = otep_clock_command(contestant_.limit, clock);
    engine_->send(times);
    engine_->send(fmt::format("play {}", side_name(side_)));
    for (;;) {
      const std::string line = engine_->receive(deadline);
      WordReader words(line);
      const std::string_view command = words.next();
      if (command == "move") return read_otep_move(words.next());
      if (command == "error" && words.skip("-1")) {
        throw ChannelClosed("it gave up: " + excerpt(words.rest()));
      }
      if (!words.at_end()) continue;
      if (command == "clock") engine_->send(times);
      if (command == "rules") engine_->send("rules " + rules_string(rules_));
      if (command == "side") engine_->send(fmt::format("side {}", side_name(side_)));
      if (command == "position") {
        engine_->send("position " + position_text(game.position().setup()));
      }
    }
  }

  void end_game(const Game& game) override {
    constexpr std::array kCodeByWinner{0, 2, 3, 1};
    engine_->send(
        fmt::format("finish {}", kCodeByWinner[static_cast<std::size_t>(game.outcome().winner)]));
    engine_.reset();
  }

 private:
  /// OpenTafl's engine sends its move, then plays it on its own board, then reports on its search.
  /// A command that comes before the report can overtake that move.
  void let_settle() {
    constexpr std::int64_t kReportMilliseconds = 500;
    constexpr std::int64_t kSilenceMilliseconds = 20;
    if (reports_after_moving_ == false) return;
    const Deadline last = engine_->patience();
    try {
      engine_->receive(deadline_in(kReportMilliseconds));
      reports_after_moving_ = true;
      for (;;) engine_->receive(std::min(last, deadline_in(kSilenceMilliseconds)));
    } catch (const DeadlinePassed&) {
      reports_after_moving_ = reports_after_moving_.value_or(false);
    }
  }

  const MatchSettings& settings_;
  const MatchEngine& contestant_;
  std::optional<LineEngine> engine_;
  RuleSet rules_;
  Side side_ = Side::Attackers;
  int known_plies_ = 0;
  std::optional<bool> reports_after_moving_;
};

}  // namespace

std::unique_ptr<EnginePlayer> otep_player(const MatchSettings& settings,
                                          const MatchEngine& contestant) {
  return std::make_unique<OtepPlayer>(settings, contestant);
}

}  // namespace tafl
