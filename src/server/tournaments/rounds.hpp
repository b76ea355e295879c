#pragma once

#include <set>
#include <string>

#include "server/tournaments/tournaments.hpp"
#include "server/workers.hpp"
#include "tournament/draw.hpp"

namespace tafl::server {

/// Throws a Rejection unless the tournament can start, or is ready for its next round.
void require_round_due(const tournament::Sheet& sheet);

struct NextRound {
  tournament::Draw draw;     // Empty if there is none to be had.
  bool is_dead_end = false;  // Nor would there be if nobody had the round off.
};

/// It can take long enough to hold up the games, and is for a worker's thread.
NextRound find_next_round(tournament::Sheet sheet);

/// Adds the round. At a dead end, it ends the tournament instead.
void begin_round(World& world, Tournament& tournament, const NextRound& next, EditRow edit,
                 Millis now);

/// Keeps the deadlines of the tournaments that have them, and pairs their rounds.
class Timekeeper {
 public:
  explicit Timekeeper(World& world);

  void check(Millis now);
  /// Takes the rounds that have been paired since the last call. Each command may save.
  std::vector<Workers::Command> take_finished(Millis now);

 private:
  void pass_deadline(Tournament& tournament, Millis now);
  void have_paired(const Tournament& tournament);
  void conclude(const std::string& id, int version, const NextRound& next);

  World& world_;
  std::int64_t started_;
  Millis now_{};
  std::set<std::string> being_paired_;
  Workers worker_;
};

}  // namespace tafl::server
