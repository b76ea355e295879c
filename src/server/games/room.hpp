#pragma once

#include <optional>

#include "rules/game.hpp"
#include "server/caller.hpp"
#include "store/rows.hpp"

namespace tafl::server {

using store::GameRow;
using store::Leg;
using store::Offer;

/// A game that gets this long is drawn, since some rules would let it go on for ever.
inline constexpr int kMostPlies = 4000;

enum class Stage : std::uint8_t { Waiting, Withdrawn, Playing, Over, Aborted };

Stage stage_of(const GameRow& row);
/// The one that counts: a ruling, or else the board's.
Outcome outcome_of(const GameRow& row);
std::optional<Side> seat_of(const GameRow& row, const Caller& caller);

/// A clock that starts below this needs its players at the board.
inline constexpr Millis kShortestSlowClock = std::chrono::days(1);
[[nodiscard]] bool is_live(const TimeControl& control);
Millis time_left(const GameRow& row, Side side, Millis now);

/// A move as its sender saw the game. With both counts, no copy of it can ever be played again.
struct MoveRequest {
  Move move;
  int ply = 0;
  int takebacks = 0;
};

/// What a tournament tells one of its games.
struct Directions {
  store::Ruling ruling;
  std::string return_game;
  std::optional<Millis> grace;
};

/// One online game: who may do what, and the clocks. It knows no database and is told the time.
/// An action either makes a new version of the row, or changes nothing because it has been done
/// already, or throws a Rejection.
class Room {
 public:
  /// A game that nobody has moved in yet.
  static Room fresh(GameRow row, std::shared_ptr<const Rules> rules, Millis now);
  /// Replays a stored game. Fails unless its moves are legal and lead to what its row says.
  static Result<Room> restore(GameRow row, std::shared_ptr<const Rules> rules);

  [[nodiscard]] const GameRow& row() const { return row_; }
  [[nodiscard]] const Game& game() const { return game_; }
  /// For each move, the time that its player had left after it, where that is known.
  [[nodiscard]] std::vector<std::optional<Millis>> clock_readings() const;

  void join(std::string_view invite, const store::Seat& newcomer);
  void withdraw_invite();

  void play(Side side, const MoveRequest& request, Millis now);
  /// Does what the time calls for: a fallen flag, an absence or a warning. Call it before any other
  /// action at that time.
  void check_time(Millis now);
  /// In a game that is not live, a side's time stands still until then.
  void set_away(Side side, Millis until, Millis now);
  void switch_chat(Side side, bool is_off);
  void resign(Side side, Millis now);
  void forfeit(Side side, Millis now);
  /// A ruling stops the game and its clocks. Without one again it goes on, but a live clock waits
  /// for the next move, since the players may have left the board.
  void follow(const Directions& directions, Millis now);

  /// To offer the draw or the rematch that the opponent has offered is to accept it.
  void offer(Side side, Offer what, Millis now);
  void accept(Side side, Offer what, Millis now);
  /// Turns down the opponent's offer, or takes back one's own.
  void decline();

  /// The return game or the rematch that this game has named as its next, with the sides swapped.
  [[nodiscard]] Room successor(Millis now) const;

 private:
  Room(GameRow row, std::shared_ptr<const Rules> rules);

  [[nodiscard]] bool have_both_moved() const;
  void require_playing() const;
  void require_offerable(Side side, Offer what) const;
  [[nodiscard]] bool is_repeat(Side side, const MoveRequest& request) const;

  [[nodiscard]] GameClock clock_at(Millis now) const;
  /// Keeps the clock, and sets what is due when in the turn that begins.
  void set_clock(const GameClock& clock, Millis now, bool may_run = true);
  void take_back(Side side, Millis now);
  /// A listed game in which a side has yet to move is aborted instead.
  void end(Outcome outcome, Millis now);
  void record_change();

  GameRow row_;
  Game game_;
};

}  // namespace tafl::server
