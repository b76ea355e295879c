#pragma once

#include "server/games/rooms.hpp"

namespace tafl::server {

using store::SeekRow;
struct World;

/// Open offers and challenges. Each function saves what it changes, or throws a Rejection.
class Lobby {
 public:
  explicit Lobby(World& world) : world_(world) {}

  /// Does nothing if an offer or a game has that id already.
  void offer(SeekRow seek);
  /// Starts the game, which takes the offer's id. For either of its players, a second call does
  /// nothing.
  void accept(const std::string& id, const Caller& caller, const std::function<void()>& count_game,
              Millis now);
  /// By its maker, or by the player whom it challenges.
  void withdraw(const std::string& id, const std::string& player);
  /// Those by and to a player, or only those between him and `other`.
  void withdraw_all(const std::string& player, const std::string& other = "");
  /// Drops the old offers, and the live ones of players who are no longer online.
  void drop_lapsed();

 private:
  void require_may_accept(const SeekRow& seek, const std::string& player);
  void erase(const SeekRow& seek);
  void announce(const SeekRow& seek);

  World& world_;
};

}  // namespace tafl::server
