#pragma once

#include <span>
#include <unordered_map>

#include "server/games/events.hpp"
#include "server/ratings/uneven_game.hpp"
#include "server/settings.hpp"
#include "store/store.hpp"

namespace tafl::server {

using store::RatingRow;

/// A rating is provisional while its deviation is above this.
inline constexpr int kProvisionalAbove = 110;

struct RatedGame {
  std::string key;
  std::string preset;
  std::array<std::string, 2> players;  // By index_of(Side).
};

/// What a game is known by here. That of a tournament may have been played on a wooden board, or
/// played again, so it goes by its place.
std::string rating_key(const std::string& tournament, int pairing, int leg);
std::string rating_key(const GameRow& game);

/// Each player's rating in each named game. A rated game counts in the transaction that ends it.
class Ratings {
 public:
  Ratings(store::Store& store, GameEvents& events, const Calendar& calendar);
  Ratings(const Ratings&) = delete;
  Ratings& operator=(const Ratings&) = delete;

  /// As it stands today. A newcomer's, if he has not played that game.
  Rating of(const std::string& player, const std::string& preset) {
    return today(row_of(player, preset));
  }
  [[nodiscard]] Rating today(const RatingRow& row) const;
  store::AdvantageRow advantage_in(const std::string& preset);

  /// Best first, and the provisional after the others.
  std::vector<RatingRow> leaders(const std::string& preset, int most);
  /// His first and latest results, and others evenly between.
  std::vector<store::RatingChangeRow> history(const std::string& player, const std::string& preset,
                                              int most);

  /// Counts a result that `correct` may change later. It teaches the advantage nothing, since an
  /// organiser can enter what he likes.
  void count(const RatedGame& game, Winner winner) { rate(game, winner); }
  /// Gives a counted game another result, or none, and works out its two players' later games
  /// again. Their other opponents keep what they won or lost. Returns false if it has not been
  /// counted.
  bool correct(const std::string& key, Winner winner);
  /// After a rollback, and now and then to bound the memory.
  void forget_all() { known_.clear(); }

 private:
  RatingRow& row_of(const std::string& player, const std::string& preset);
  void rate_lobby_game(const GameRow& game);
  /// Returns the advantage as the result would leave it.
  Advantage rate(const RatedGame& game, Winner winner);
  /// Works out a change from what it holds, as the latest of its player's.
  void apply(store::RatingChangeRow change);
  void rewind(const std::vector<store::RatingChangeRow>& changes);
  void replay(std::span<store::RatingChangeRow> sides);

  store::Store& store_;
  const Calendar& calendar_;
  std::unordered_map<std::string, RatingRow> known_;  // By player and preset.
};

int whole_points(double points);

}  // namespace tafl::server
