#include <fmt/core.h>

#include "engine/protocols/bologna_messages.hpp"
#include "engine/protocols/following.hpp"
#include "engine/protocols/session.hpp"
#include "engine/protocols/words.hpp"

namespace tafl {
namespace {

class BolognaSession final : public ProtocolSession {
 public:
  BolognaSession(Engine& engine, SessionHost host, Side side)
      : engine_(engine), host_(std::move(host)), game_(engine.game()), side_(side) {
    host_.send(R"("tafl")");
  }

  bool handle(std::string_view message) override {
    try {
      const BolognaState state = read_bologna_state(message);
      if (state.winner != Winner::None) return false;
      follow_board(game_, state.board);
      follow_turn(game_, state.board.turn);
      if (game_.turn() == side_) play();
    } catch (const BadMessage& fault) {
      host_.warn(fault.what());
    }
    return true;
  }

 private:
  /// The move is played when the referee's next board shows it.
  void play() {
    if (game_.is_over()) throw BadMessage("there is no move to play");
    engine_.set_game(game_);
    const std::int64_t milliseconds =
        host_.move_milliseconds != 0 ? host_.move_milliseconds : kDefaultMoveMilliseconds;
    host_.send(bologna_move_text(engine_.think({.milliseconds = milliseconds}).best_move(), side_));
  }

  Engine& engine_;
  SessionHost host_;
  Game game_;
  Side side_;
};

}  // namespace

std::unique_ptr<ProtocolSession> bologna_session(Engine& engine, SessionHost host, Side side) {
  return std::make_unique<BolognaSession>(engine, std::move(host), side);
}

}  // namespace tafl
