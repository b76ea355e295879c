#include "server/tournaments/rounds.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "server/tournaments/results.hpp"
#include "server/tournaments/swiss/swiss.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "tournament/course.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::Progress;

constexpr std::size_t kMostWaitingRounds = 20;
constexpr int kMinutesBetweenTries = 60;

}  // namespace

void require_round_due(const tournament::Sheet& sheet) {
  if (const std::optional<int> round = sheet.open_round())
    conflict(words::tournament::round_open(*round));
  if (progress_of(sheet) == Progress::Over) conflict(words::tournament::over());
  if (!sheet.has_started() && sheet.present().size() < 2)
    conflict(words::server::too_few_players());
}

NextRound find_next_round(tournament::Sheet sheet) {
  if (sheet.plan.format != tournament::Format::Swiss) return {fixed_draw(sheet)};
  NextRound next{swiss_draw(sheet)};
  if (!next.draw.empty()) return next;
  for (tournament::Entrant& entrant : sheet.entrants) entrant.rounds_off = 0;
  next.is_dead_end = swiss_draw(sheet).empty();
  return next;
}

void begin_round(World& world, Tournament& tournament, const NextRound& next, EditRow edit,
                 Millis now) {
  if (next.draw.empty() && !next.is_dead_end) conflict(words::tournament::unpairable());
  edit.kind = next.is_dead_end ? EditRow::Kind::Settings : EditRow::Kind::Round;
  const auto begin = [&](Tournament& same) {
    if (next.is_dead_end) same.plan.rounds = same.last_round();
    add_draw(same, next.draw);
  };
  world.tournaments.change(tournament, now, begin, edit);
}

Timekeeper::Timekeeper(World& world)
    : world_(world),
      started_(world.settings.calendar()),
      worker_(1, kMostWaitingRounds, world.settings.wake) {}

void Timekeeper::check(Millis now) {
  for (const std::string& id :
       world_.store.all(store::kTournamentsDue, {world_.settings.calendar()})) {
    if (being_paired_.contains(id) || being_paired_.size() >= kMostWaitingRounds) continue;
    std::optional<Tournament> tournament = world_.store.sound_tournament(id);
    if (!tournament) continue;
    progress_of(*tournament) == Progress::RoundDue ? have_paired(*tournament)
                                                   : pass_deadline(*tournament, now);
  }
}

void Timekeeper::pass_deadline(Tournament& tournament, Millis now) {
  const std::int64_t deadline = tournament.heading.deadline.value_or(0);
  const std::int64_t length = std::int64_t{60} * tournament.heading.round_minutes;
  if (deadline < started_) {
    // Nobody could come while the server was down.
    world_.tournaments.change(tournament, now, [&](Tournament& same) {
      same.heading.deadline = started_ + std::min(length, kSecondsInDay);
    });
    return;
  }
  const int round = std::min(tournament.heading.closed_round + 1, tournament.last_round());
  const auto close = [&](Tournament& same) {
    close_round(same, round);
    same.heading.closed_round = round;
    same.heading.deadline =
        round < same.last_round() ? std::optional(deadline + length) : std::nullopt;
  };
  world_.tournaments.change(tournament, now, close,
                            EditRow{.kind = EditRow::Kind::Deadline, .round = round});
}

void Timekeeper::have_paired(const Tournament& tournament) {
  const bool is_queued =
      worker_.submit([this, tournament](const std::stop_token&) -> Workers::Command {
        return [this, id = tournament.heading.id, version = tournament.heading.version,
                next = find_next_round(tournament.sheet())] { conclude(id, version, next); };
      });
  if (is_queued) being_paired_.insert(tournament.heading.id);
}

std::vector<Workers::Command> Timekeeper::take_finished(Millis now) {
  now_ = now;
  return worker_.take_finished();
}

void Timekeeper::conclude(const std::string& id, int version, const NextRound& next) {
  being_paired_.erase(id);
  std::optional<Tournament> tournament = world_.store.sound_tournament(id);
  // If it has changed meanwhile, the next check starts again.
  if (!tournament || tournament->heading.version != version) return;
  if (!next.draw.empty() || next.is_dead_end)
    return begin_round(world_, *tournament, next, {}, now_);
  // Too many have the round off, which may change.
  const std::int64_t pause =
      std::int64_t{60} * std::min(tournament->heading.round_minutes, kMinutesBetweenTries);
  world_.tournaments.change(*tournament, now_, [&](Tournament& same) {
    same.heading.deadline = world_.settings.calendar() + pause;
  });
}

}  // namespace tafl::server
