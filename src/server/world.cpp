#include "server/world.hpp"

#include <utility>

#include "server/players/seats.hpp"
#include "server/push/alerts.hpp"

namespace tafl::server {

World::World(Settings chosen) : settings(std::move(chosen)) {
  track_seats(*this);
  raise_alerts(*this);
}

Changes World::take_changes() {
  if (changes.touches_lobby()) lobby_answer.reset();
  return std::exchange(changes, {});
}

void World::roll_back() {
  lobby_answer.reset();
  store.rollback();
  rooms.forget_all();
  players.forget_all();
  ratings.forget_all();
  changes = {};
}

void World::tidy(Millis now) {
  constexpr Millis kRowsKeptFor = std::chrono::minutes(5);
  const Millis steady_now = settings.clock();
  quotas.forget_idle(steady_now);
  guesses.forget_idle(steady_now);
  presence.forget_absent(steady_now);
  rooms.release_idle(now);
  if (steady_now - rows_forgotten_ > kRowsKeptFor) {
    rows_forgotten_ = steady_now;
    players.forget_all();
    ratings.forget_all();
  }
  sessions.note_uses();
  // After a restart, the makers of offers need time to be seen again.
  if (steady_now - started_ > Presence::kMemory) lobby.drop_lapsed();
}

}  // namespace tafl::server
