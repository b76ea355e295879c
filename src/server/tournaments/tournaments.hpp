#pragma once

#include <optional>

#include "server/games/rooms.hpp"

namespace tafl::server {

using store::Tournament;

inline constexpr int kMostEntrants = 64;

[[nodiscard]] bool is_organiser(const Tournament& tournament, const Caller& caller);
/// The number of the entrant that the caller is.
std::optional<int> entrant_of(const Tournament& tournament, const Caller& caller);

/// Round robins of two-game matches. None is kept in memory. Each function saves what it changes,
/// in the tournament that it is given too, or throws a Rejection. The caller checks who is asking.
class Tournaments {
 public:
  Tournaments(store::Store& store, Rooms& rooms, Changes& changes);
  Tournaments(const Tournaments&) = delete;
  Tournaments& operator=(const Tournaments&) = delete;

  Tournament create(store::TournamentRow row);
  Tournament find(const std::string& id);

  /// Returns the entrant's number. Entering again with the same token changes nothing.
  int enter(Tournament& tournament, const std::string& name, const std::string& token_hash,
            const std::string& player);
  /// Gives an entrant a new token, for one that was lost. It alone then holds his place and his
  /// games.
  void reseat(Tournament& tournament, int entrant, const std::string& token_hash, Millis now);
  /// Closes the entry and makes the pairings.
  void start(Tournament& tournament);
  /// The entrant's results stand, and he forfeits every game that has none.
  void withdraw(Tournament& tournament, int entrant, Millis now);

  /// The id of the pairing's game that is to be played now, which is made if need be.
  std::string open_game(Tournament& tournament, int pairing, Millis now);
  /// Results from a wooden board, or a correction. They override those of online games.
  void set_scores(Tournament& tournament, int pairing, const Match::Scores& scores);

  /// Those that a player organises or has entered, but for damaged ones.
  std::vector<Tournament> of(const std::string& player);
  /// Gives a player the part that a guest's token has, unless it is another player's. Returns
  /// whether it is his now.
  bool take_in(const std::string& id, const Caller& guest, const std::string& player, Millis now);
  /// Where he has entered under his account's name.
  void rename_player(const std::string& player, const std::string& from, const std::string& to);
  /// Withdraws him wherever he has still to play, and takes his name off his entries.
  void remove_player(const std::string& player, Millis now);

 private:
  void record(const Room& room);
  void forfeit(const Tournament& tournament, store::PairingRow& pairing, int entrant);
  template <typename Row>
  void save(const Tournament& tournament, const Row& row);

  store::Store& store_;
  Rooms& rooms_;
  Changes& changes_;
};

}  // namespace tafl::server
