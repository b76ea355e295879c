#pragma once

#include <unordered_map>

#include "server/games/events.hpp"
#include "server/ratings/uneven_game.hpp"
#include "server/settings.hpp"
#include "store/store.hpp"

namespace tafl::server {

using store::RatingRow;

/// A rating is provisional while its deviation is above this.
inline constexpr int kProvisionalAbove = 110;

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

  /// After a rollback, and now and then to bound the memory.
  void forget_all() { known_.clear(); }

 private:
  RatingRow& row_of(const std::string& player, const std::string& preset);
  void rate(const GameRow& game);
  void record(const GameRow& game, Side side, const Rating& after);

  store::Store& store_;
  const Calendar& calendar_;
  std::unordered_map<std::string, RatingRow> known_;  // By player and preset.
};

int whole_points(double points);

}  // namespace tafl::server
