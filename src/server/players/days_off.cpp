#include "server/players/days_off.hpp"

#include "server/http/responses.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

int year_of(std::int64_t time) {
  using namespace std::chrono;
  return static_cast<int>(year_month_day(floor<days>(sys_seconds(seconds(time)))).year());
}

}  // namespace

int days_off_left(const PlayerRow& player, std::int64_t today) {
  return kDaysOffInYear - (player.days_off_year == year_of(today) ? player.days_off_taken : 0);
}

void take_days_off(World& world, PlayerRow player, int days, Millis now) {
  using Days = std::chrono::days;
  const Millis unused = std::max(player.away_until - now, Millis::zero());
  // Asking again for the same days, as after a lost answer, costs nothing.
  if (std::chrono::ceil<Days>(unused).count() == days) return;
  const std::int64_t today = world.settings.calendar();
  const int left = std::min<int>(
      kDaysOffInYear, days_off_left(player, today) + std::chrono::floor<Days>(unused).count());
  if (days > left) conflict(words::account::few_days_off(left));

  player.away_until = now + Days(days);
  player.days_off_year = year_of(today);
  player.days_off_taken = kDaysOffInYear - (left - days);
  world.players.save(player);
  for (const store::SeatRow& seat : world.store.all(store::kOpenSeatsOf, {player.id})) {
    if (!seat.is_live && world.rooms.is_under_way(seat.game, now))
      world.rooms.up_to_date(seat.game, now);
  }
}

}  // namespace tafl::server
