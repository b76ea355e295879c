#pragma once

#include <map>
#include <string>

#include "server/allowance.hpp"

namespace tafl::server {

/// Slows down the guessing of passwords. Nobody's wrong guesses can keep out an owner who is at
/// another address, or who has signed in on that device before.
class Guesses {
 public:
  struct Guess {
    std::string player;
    std::string client;
    /// A session's id or a device's token, if the guesser has shown one of this player's.
    std::string proof;
  };

  /// Counts a guess as wrong before it is checked, so that many at once gain nothing. Throws a
  /// Rejection if there have been too many.
  void take(const Guess& guess, Millis now);
  void forgive(const Guess& guess);
  void forget_idle(Millis now);

 private:
  Allowance& of_guesser(const Guess& guess);

  std::map<std::pair<std::string, std::string>, Allowance> by_player_and_source_;
  std::map<std::string, Allowance> by_player_;
  std::map<std::string, Allowance> by_client_;
};

}  // namespace tafl::server
