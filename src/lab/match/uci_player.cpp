#include <fmt/core.h>

#include "engine/protocols/fen.hpp"
#include "engine/protocols/words.hpp"
#include "lab/match/engine_player.hpp"
#include "lab/match/line_engine.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace {

std::string uci_go_command(const ThinkingLimit& limit, const GameClock& clock) {
  switch (limit.kind) {
    case ThinkingLimit::Kind::MoveTime: return fmt::format("go movetime {}", limit.amount);
    case ThinkingLimit::Kind::Nodes: return fmt::format("go nodes {}", limit.amount);
    case ThinkingLimit::Kind::Depth: return fmt::format("go depth {}", limit.amount);
    case ThinkingLimit::Kind::Clock: break;
  }
  const GameClock::Face& white = clock.of(Side::Defenders);
  const GameClock::Face& black = clock.of(Side::Attackers);
  return fmt::format("go wtime {} btime {} winc {} binc {}", white.left.count(), black.left.count(),
                     white.control.increment.count(), black.control.increment.count());
}

/// UCI has no word for a refusal, but engines that complain at all begin with one of these.
bool is_uci_complaint(std::string_view line) {
  const std::string text = ascii_lower(line);
  WordReader words(text, " \t\r:");
  const bool is_remark = words.skip("info") && words.skip("string");
  const std::string_view word = words.next();
  // A remark may speak of anything, such as an unknown position that is not in a book.
  if (is_remark) return word == "error" || (word == "unknown" && words.skip("command"));
  return word == "unknown" || word == "error" || word == "invalid" || word == "unsupported" ||
         word == "unrecognized" || (word == "no" && words.skip("such"));
}

class UciPlayer final : public EnginePlayer {
 public:
  UciPlayer(const MatchSettings& settings, const MatchEngine& contestant)
      : settings_(settings), contestant_(contestant) {}

  void begin_game(const Game& /*game*/, Side side, int seed) override {
    side_ = side;
    if (!engine_) start();
    if (takes_seed_) set_option("Seed", std::to_string(seed));
    engine_->send("ucinewgame");
    synchronise();
  }

  void observe(const Game& game) override {
    if (game.turn() != side_ && !game.is_over()) return;
    const Setup& start = game.rule_set().start;
    // To an engine that takes no rules, `startpos` is the 11x11 diamond.
    const bool is_usual = start == (takes_rules_ ? settings_.rules : classic_rules()).start;
    std::string command = is_usual ? "position startpos" : "position fen " + fen_text(start);
    if (game.ply() > 0) command += " moves";
    for (const PlayedMove& played : game.moves()) command += " " + compact_move_text(played.move);
    engine_->send(command);
    if (tells_state_) {
      compare_state(game);
    } else {
      synchronise();
    }
  }

  Move choose(const Game& /*game*/, const GameClock& clock, Deadline deadline) override {
    engine_->send(uci_go_command(contestant_.limit, clock));
    const std::string answer = has_moved_ ? await("bestmove", deadline) : first_answer(deadline);
    has_moved_ = true;
    const std::string_view word = WordReader(answer).next();
    if (word == "(none)") throw RulesDiffer("it holds that the game is over");
    return or_bad_message(parse_move(word));
  }

  void end_game(const Game& game) override {
    // The move limit is the match's rule, not the game's.
    const Outcome outcome = game.outcome();
    if (tells_state_ && outcome.is_by_rule() && outcome.reason != Reason::MoveLimit) observe(game);
  }

 private:
  void start() {
    engine_.emplace(settings_, contestant_, "quit");
    engine_->send("uci");
    const Deadline deadline = engine_->patience();
    for (;;) {
      const std::string line = ascii_lower(engine_->receive(deadline));
      const WordReader words(line);
      if (words.peek() == "uciok") break;
      takes_rules_ = takes_rules_ || words.rest().starts_with("option name rules ");
      takes_seed_ = takes_seed_ || words.rest().starts_with("option name seed ");
      tells_state_ = tells_state_ || words.rest() == "id supports state";
    }
    // Some engines go on talking after "uciok", which must not pass for the answer to an option.
    synchronise();
    if (takes_rules_) set_option("Rules", rules_string(settings_.rules));
    for (const auto& [name, value] : contestant_.options) {
      set_option(name, value);
      if (ascii_lower(name) == "seed") takes_seed_ = false;
    }
  }

  /// A match with an option refused would measure something else than was asked.
  void set_option(std::string_view name, std::string_view value) {
    constexpr std::string_view kOwnRefusal = "info string error: ";
    engine_->send(fmt::format("setoption name {} value {}", name, value));
    engine_->send("isready");
    const Deadline deadline = engine_->patience();
    for (std::string line; WordReader(line).peek() != "readyok";) {
      line = engine_->receive(deadline);
      if (!is_uci_complaint(line)) continue;
      if (line.starts_with(kOwnRefusal)) line.erase(0, kOwnRefusal.size());
      throw std::runtime_error(
          printable(fmt::format("{} refuses the option {}: {}", contestant_.name, name, line)));
    }
  }

  /// An engine that does not know this kind of limit would lose every game by forfeit.
  std::string first_answer(Deadline deadline) {
    try {
      for (;;) {
        const std::string line = engine_->receive(deadline);
        if (WordReader words(line); words.skip("bestmove")) return std::string(words.rest());
        // Even if it now searches, it does so under some other limit than was asked.
        if (is_uci_complaint(line)) refuse_limit(line);
      }
    } catch (const DeadlinePassed&) {
      check_limit_is_known();
      throw;
    } catch (const ChannelClosed&) {
      check_limit_is_known();
      throw;
    }
  }

  /// Tells a mishap from a lack, by whether a fresh start moves under the tightest such limit.
  void check_limit_is_known() {
    constexpr GameClock::Face kTightestClock{.left = Millis(50)};
    constexpr std::int64_t kAmpleMilliseconds = 500;
    const ThinkingLimit::Kind kind = contestant_.limit.kind;
    if (kind == ThinkingLimit::Kind::MoveTime) return;  // Every engine knows that one.
    start();
    engine_->send("position startpos");
    synchronise();
    try {
      engine_->send(
          uci_go_command({.kind = kind, .amount = 1}, {{kTightestClock, kTightestClock}}));
      await("bestmove", deadline_in(kAmpleMilliseconds));
    } catch (const DeadlinePassed&) {
      refuse_limit("");
    } catch (const ChannelClosed&) {
      refuse_limit("");
    }
  }

  [[noreturn]] void refuse_limit(const std::string& complaint) const {
    constexpr std::array kLacks{"takes no time for a move", "has no clocks",
                                "takes no limit of nodes", "takes no limit of depth"};
    const ThinkingLimit& limit = contestant_.limit;
    throw std::runtime_error(fmt::format(
        "{} {}: under the limit {} it {}. Give it another kind of limit, such as {}",
        contestant_.name, kLacks[static_cast<std::size_t>(limit.kind)], thinking_limit_text(limit),
        complaint.empty() ? "makes no move" : fmt::format("says '{}'", excerpt(complaint)),
        limit.kind == ThinkingLimit::Kind::MoveTime ? "nodes=5000" : "100ms"));
  }

  /// The rest of the next line whose first word is `word`.
  std::string await(std::string_view word, Deadline deadline) {
    for (;;) {
      const std::string line = engine_->receive(deadline);
      if (WordReader words(line); words.skip(word)) return std::string(words.rest());
    }
  }

  void synchronise() {
    engine_->send("isready");
    await("readyok", engine_->patience());
  }

  void compare_state(const Game& game) {
    engine_->send("state");
    const std::string answer = await("state", engine_->patience());
    WordReader words(answer);
    const std::string_view board = words.next();
    const std::string_view side = words.next();
    const std::string_view verdict = state_word(game.outcome().winner);
    if (words.rest() != verdict) {
      throw RulesDiffer(
          fmt::format("its result is '{}', ours '{}'", excerpt(words.rest()), verdict));
    }
    // Engines differ on whether a captured king leaves the board.
    const std::string ours = fen_text(game.position().setup());
    if (!game.is_over() && fmt::format("{} {}", board, side) != ours) {
      throw RulesDiffer(fmt::format("its position is {} {}, ours {}", board, side, ours));
    }
  }

  const MatchSettings& settings_;
  const MatchEngine& contestant_;
  std::optional<LineEngine> engine_;
  Side side_ = Side::Attackers;
  bool has_moved_ = false;
  bool takes_rules_ = false;
  bool takes_seed_ = false;
  bool tells_state_ = false;
};

}  // namespace

std::unique_ptr<EnginePlayer> uci_player(const MatchSettings& settings,
                                         const MatchEngine& contestant) {
  return std::make_unique<UciPlayer>(settings, contestant);
}

}  // namespace tafl
