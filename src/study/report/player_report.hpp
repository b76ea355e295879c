#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "study/reasons/explanation.hpp"
#include "study/review/review.hpp"

// One player's games as a whole.

namespace tafl {

/// One game, as far as a report on one of its players needs it.
struct ReportedGame {
  std::shared_ptr<const Rules> rules;
  Side side;  // The player's.
  Winner winner = Winner::None;
  std::string day;                 // As day_of gives it.
  std::optional<Move> first_move;  // The player's.
  /// His mistakes and blunders, if the game was reviewed. One with no reason has no topic.
  std::optional<std::vector<std::optional<Topic>>> errors;
};

std::optional<Move> first_move_of(const Game& game, Side side);
std::vector<std::optional<Topic>> errors_of(const Review& review, Side side);

struct PlayerScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int unfinished = 0;

  void add(const ReportedGame& game);
  /// Those with a result.
  [[nodiscard]] int games() const { return wins + draws + losses; }
  /// His share of their points.
  [[nodiscard]] std::optional<double> share() const;
};

struct PlayerReport {
  /// Finished games that follow one another in time. The days are empty where they are not known.
  struct Stretch {
    std::string first_day;
    std::string last_day;
    PlayerScore score;
  };
  /// A first move, which stands for its mirror images too.
  struct Opening {
    std::shared_ptr<const Rules> rules;
    Side side;
    Move move;
    PlayerScore score;
  };
  struct Weakness {
    std::optional<Topic> topic;
    std::array<int, 2> by_side{};

    [[nodiscard]] int count() const { return by_side[0] + by_side[1]; }
  };

  std::array<PlayerScore, 2> by_side;
  std::vector<Stretch> trend;     // The earliest first.
  std::vector<Opening> openings;  // Each side's most played.
  int reviewed = 0;
  std::vector<Weakness> weaknesses;  // The commonest first.
};

/// Games without a day count as the earliest, and those of one day in the order given.
PlayerReport report_on(const std::vector<ReportedGame>& games);

}  // namespace tafl
