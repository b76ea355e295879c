#include "server/tournaments/tournaments.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "server/tournaments/consequences.hpp"
#include "server/tournaments/edits.hpp"
#include "server/tournaments/redraw.hpp"
#include "server/tournaments/results.hpp"
#include "server/world.hpp"
#include "tournament/course.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::GameResult;
using tournament::Pairing;
using tournament::Progress;
using tournament::Slot;
using tournament::Source;

GameResult result_on_board(const Room& room) {
  const Outcome outcome = room.row().outcome;
  if (!outcome.is_over()) return {};
  if (outcome.reason == Reason::Forfeit) return {Source::Forfeit, outcome.winner};
  return {Source::Played, outcome.winner, score_of(room.game()).winners_moves};
}

/// So that a correction made from an older view can be refused, and an older report is dropped.
void mark_changed_results(const Tournament& before, Tournament& after) {
  for (int number = 0; number < std::ssize(after.pairings); ++number) {
    const Pairing* const old = same_pairing_in(before, after, number);
    Pairing& pairing = after.pairings[number];
    for (int leg = 0; leg < Match::kGames; ++leg) {
      if (old != nullptr && old->slots[leg].result == pairing.slots[leg].result) continue;
      pairing.slots[leg].changed = before.heading.version + 1;
      pairing.reports = {};
    }
  }
}

void keep_deadline(const Tournament& before, Tournament& after, std::int64_t today) {
  store::Heading& heading = after.heading;
  const Progress progress = progress_of(after);
  const bool was_due = progress_of(before) == Progress::RoundDue;
  const bool has_new_draw = after.draw_count() > before.draw_count();
  const bool has_lost_draw = after.draw_count() < before.draw_count();
  heading.closed_round =
      has_new_draw ? before.last_round() : std::min(heading.closed_round, after.last_round());
  if (has_new_draw || has_lost_draw || (was_due && progress == Progress::RoundOpen))
    heading.deadline.reset();

  const auto awaits_deadline = [&](const Pairing& pairing) { return is_idle(after, pairing); };
  if (heading.round_minutes == 0 || progress == Progress::Entering || progress == Progress::Over) {
    heading.deadline.reset();
  } else if (progress == Progress::RoundDue) {
    // A round that has been undone is not paired again until the organiser says so.
    if (has_new_draw || (!was_due && !has_lost_draw)) heading.deadline = today;
  } else if (!heading.deadline && std::ranges::any_of(after.pairings, awaits_deadline)) {
    heading.deadline = today + std::int64_t{60} * heading.round_minutes;
  }
}

void note_places(Tournament& tournament) {
  for (tournament::Entrant& entrant : tournament.entrants) entrant.place = 0;
  if (progress_of(tournament) != Progress::Over) return;
  for (const tournament::Standing& line : standings(tournament))
    tournament.entrants[line.entrant].place = line.rank;
}

}  // namespace

Tournaments::Tournaments(World& world) : world_(world) {
  world.rooms.events().ended.listen([this](const GameEnd& end) { record(end.room, end.now); });
}

Tournament Tournaments::create(Tournament tournament) {
  tournament.heading.id = new_id();
  tournament.heading.created = world_.settings.calendar();
  world_.store.save(tournament);
  world_.changes.events.push_back({"tournament-created", tournament.heading.id});
  return tournament;
}

Tournament Tournaments::find(const std::string& id) {
  std::optional<Tournament> tournament = world_.store.tournament(id);
  if (!tournament) throw Rejection(Status::NotFound, words::server::not_found("tournament"));
  return std::move(*tournament);
}

void Tournaments::change(Tournament& tournament, Millis now, const Action& action,
                         const std::optional<EditRow>& edit) {
  Tournament after = tournament;
  action(after);
  complete(tournament, after, now);
  if (after.sheet() == tournament.sheet() && after.heading == tournament.heading) return;
  ++after.heading.version;
  const Tournament before = std::exchange(tournament, std::move(after));
  save(before, tournament);
  if (edit) log_edit(world_, *edit, before, tournament);
  draw_consequences(world_, before, tournament, now);
}

void Tournaments::complete(const Tournament& before, Tournament& after, Millis now) {
  defer_to_boards(before, after, now);
  // Both before and after, since forfeits decide who goes on, and a new draw may bring more.
  forfeit_games_of_withdrawn(after);
  follow_corrections(after);
  forfeit_games_of_withdrawn(after);
  protect_games_under_way(before, after);
  mark_changed_results(before, after);
  keep_deadline(before, after, world_.settings.calendar());
  note_places(after);
}

/// A finished game that is struck out leaves its slot to a new one, and one that is corrected back
/// to how it ended counts as played again.
void Tournaments::defer_to_boards(const Tournament& before, Tournament& after, Millis now) {
  for (int number = 0; number < std::ssize(after.pairings); ++number) {
    const Pairing* const old = same_pairing_in(before, after, number);
    for (int leg = 0; old != nullptr && leg < Match::kGames; ++leg) {
      Slot& slot = after.pairings[number].slots[leg];
      const bool has_changed = !slot.game.empty() && slot.result != old->slots[leg].result;
      const Room* const room = has_changed ? world_.rooms.find_if_sound(slot.game, now) : nullptr;
      const GameResult own = room != nullptr ? result_on_board(*room) : GameResult{};
      if (own.is_settled() && !slot.result.is_settled()) slot.game.clear();
      if (own.source == Source::Played && slot.result.source == Source::Entered &&
          slot.result.winner == own.winner &&
          (slot.result.moves == 0 || slot.result.moves == own.moves))
        slot.result = own;
    }
  }
}

void Tournaments::protect_games_under_way(const Tournament& before, const Tournament& after) {
  for (int number = 0; number < std::ssize(before.pairings); ++number) {
    const Pairing* const kept = same_pairing_in(after, before, number);
    for (int leg = 0; leg < Match::kGames; ++leg) {
      const Slot& slot = before.pairings[number].slots[leg];
      if (slot.game.empty() || slot.result.is_settled() ||
          (kept != nullptr && kept->slots[leg].game == slot.game))
        continue;
      if (const auto game = world_.store.sound_game(slot.game);
          game && game->ply > 0 && stage_of(*game) == Stage::Playing)
        conflict(words::tournament::under_way(before.pairings[number].round));
    }
  }
}

void Tournaments::save(const Tournament& before, const Tournament& after) {
  const std::string& id = after.heading.id;
  const auto save_changed = [&]<typename Part>(const std::vector<Part>& old,
                                               const std::vector<Part>& parts) {
    for (int number = 0; number < std::ssize(parts); ++number) {
      if (number >= std::ssize(old) || parts[number] != old[number])
        world_.store.save(store::PartRow<Part>{id, number, parts[number]});
    }
  };
  world_.store.save(after);
  save_changed(before.entrants, after.entrants);
  save_changed(before.pairings, after.pairings);
  for (auto number = static_cast<int>(after.pairings.size()); number < std::ssize(before.pairings);
       ++number)
    world_.store.erase(store::PairingRow{id, number});
  for (const Topic::Kind kind : {Topic::Kind::Tournament, Topic::Kind::Sheet})
    world_.changes.topics.insert({kind, id});
}

std::string Tournaments::open_game(Tournament& tournament, int number, Millis now) {
  const Pairing& pairing = tournament.pairings[number];
  if (!pairing.second) conflict(words::tournament::bye());
  if (tournament.is_settled(pairing)) conflict(words::server::match_decided());
  if (tournament.entrants[pairing.first].withdrawn ||
      tournament.entrants[*pairing.second].withdrawn)
    conflict(words::server::player_withdrawn());
  const int leg = pairing.slots[0].result.is_settled() ? 1 : 0;
  // A damaged game is played again.
  if (const std::string& id = pairing.slots[leg].game; world_.rooms.is_under_way(id, now))
    return id;

  std::string id = world_.rooms.create(game_for(tournament, number, leg), now).row().id;
  change(tournament, now, [&](Tournament& same) { same.pairings[number].slots[leg].game = id; });
  return id;
}

void Tournaments::record(const Room& room, Millis now) {
  const GameRow& row = room.row();
  std::optional<Tournament> found =
      row.tournament.empty() ? std::nullopt : world_.store.sound_tournament(row.tournament);
  if (!found || row.pairing < 0 || row.pairing >= std::ssize(found->pairings)) return;
  const int leg = leg_index(row.leg);
  if (const Slot& slot = found->pairings[row.pairing].slots[leg];
      slot.game != row.id || slot.result.is_settled())
    return;

  const GameResult result = result_on_board(room);
  change(*found, now, [&](Tournament& same) {
    Pairing& pairing = same.pairings[row.pairing];
    pairing.slots[leg].result = result;
    const bool has_first_won = result.winner == win_for(pairing.side_of(pairing.first, leg));
    if (result.source == Source::Forfeit)
      forfeit_rest(pairing, same.plan, !has_first_won, has_first_won);
  });
  if (leg == 0 && !found->is_settled(found->pairings[row.pairing]))
    open_game(*found, row.pairing, now);
}

}  // namespace tafl::server
