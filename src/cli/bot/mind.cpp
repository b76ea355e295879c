#include "cli/bot/mind.hpp"

#include <random>

#include "cli/command.hpp"
#include "engine/built_in_nets.hpp"
#include "lab/match/engine_player.hpp"
#include "notation/move_text.hpp"
#include "search/player.hpp"

namespace tafl::cli {

namespace {

/// Kept back from each move, for the network and the bot's other games.
constexpr Millis kMargin{500};

int random_seed() {
  std::random_device device;
  return std::uniform_int_distribution(1, std::numeric_limits<int>::max())(device);
}

/// The games share one player, and so one table, since they move one at a time.
class LevelMind final : public Mind {
 public:
  LevelMind(std::shared_ptr<ComputerPlayer> player, int level, Side side)
      : player_(std::move(player)), level_(level), side_(side) {}

  Move choose(const Game& game, const GameClock& clock) override {
    ComputerPlayer::Constraints constraints;
    if (const auto& [control, left] = clock.of(side_); control.is_timed())
      constraints.clock = {left.count(), control.increment.count(), control.per_move ? 1 : 0,
                           kMargin.count()};
    return player_->decide(game, level_, seed_, constraints).move;
  }

  bool accepts_draw(const Game& game) override { return player_->accepts_draw(game, side_); }

 private:
  std::shared_ptr<ComputerPlayer> player_;
  int level_;
  Side side_;
  int seed_ = random_seed();
};

class EngineMind final : public Mind {
 public:
  EngineMind(const MatchEngine& engine, const Game& game, Side side)
      : settings_{.rules = game.rule_set()},
        engine_(engine),
        usual_(engine.limit),
        player_(uci_player(settings_, engine_)) {
    player_->begin_game(game, side, random_seed());
  }

  Move choose(const Game& game, const GameClock& clock) override {
    constexpr int kMovesToCome = 20;
    constexpr Millis kLongestWait = std::chrono::minutes(1);
    const auto& [control, left] = clock.of(game.turn());
    const Millis share = control.per_move ? left / 2 : left / kMovesToCome;
    if (control.is_timed() && usual_.kind == ThinkingLimit::Kind::MoveTime)
      engine_.limit.amount = std::clamp<std::int64_t>(share.count(), 1, usual_.amount);
    player_->observe(game);
    const Move move = player_->choose(
        game, clock, deadline_in(kLongestWait.count() + (usual_.is_time() ? usual_.amount : 0)));
    if (game.refusal(move))
      throw Failure("it has played " + move_text(move) + ", which is not legal");
    return move;
  }

  bool accepts_draw(const Game& /*game*/) override { return false; }

 private:
  MatchSettings settings_;
  MatchEngine engine_;
  ThinkingLimit usual_;
  std::unique_ptr<EnginePlayer> player_;
};

}  // namespace

MindMaker level_minds(int level, std::function<bool()> is_cancelled) {
  auto player = std::make_shared<ComputerPlayer>(built_in_nets());
  player->stop_when(std::move(is_cancelled));
  return [player, level](const Game&, Side side) {
    return std::make_unique<LevelMind>(player, level, side);
  };
}

MindMaker engine_minds(const MatchEngine& engine) {
  return [engine](const Game& game, Side side) {
    return std::make_unique<EngineMind>(engine, game, side);
  };
}

}  // namespace tafl::cli
