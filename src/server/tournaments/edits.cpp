#include "server/tournaments/edits.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "server/tournaments/consequences.hpp"
#include "server/tournaments/redraw.hpp"
#include "server/tournaments/results.hpp"
#include "server/tournaments/roster.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "tournament/sheet_json.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using store::EditedGameRow;
using tournament::Pairing;

std::string last_draw_text(const Tournament& tournament) {
  return tournament::draw_text(draw_of(tournament, tournament.draw_count() - 1));
}

void require_unchanged(bool is_unchanged) {
  if (!is_unchanged) conflict(words::tournament::cannot_undo());
}

/// Puts back those results that are as the edit left them, and returns whether all were.
bool restore_results(Tournament& tournament, const std::vector<EditedGameRow>& games) {
  bool are_all_restored = true;
  for (const EditedGameRow& game : games) {
    Pairing* const pairing = game.pairing < std::ssize(tournament.pairings)
                                 ? &tournament.pairings[game.pairing]
                                 : nullptr;
    if (pairing == nullptr || pairing->round != game.round || pairing->first != game.first ||
        pairing->second != game.second || pairing->slots.at(game.leg).result != game.after) {
      are_all_restored = false;
      continue;
    }
    pairing->slots[game.leg].result = game.before;
    pairing->slots[game.leg].game = game.game_before;
  }
  return are_all_restored;
}

void undo_draw(Tournament& tournament, const EditRow& edit) {
  const int last = tournament.draw_count() - 1;
  require_unchanged(last >= 0 && tournament.pairings_of(last).front().round == edit.round);
  if (edit.kind == EditRow::Kind::Round) return redraw(tournament, last, {});
  require_unchanged(last_draw_text(tournament) == edit.after);
  redraw(tournament, last, tournament::parse_draw(edit.before, tournament.entrants.size()).value());
}

void undo_on_entrant(Tournament& tournament, const EditRow& edit, int number) {
  const tournament::Entrant& entrant = tournament.entrants.at(number);
  // A deleted account leaves no name.
  require_unchanged(!entrant.name.empty());
  if (edit.kind == EditRow::Kind::Rename) {
    require_unchanged(entrant.name == edit.after);
    rename_entrant(tournament, number, edit.before);
  } else if (edit.round) {
    set_round_off(tournament, number, *edit.round, edit.kind == EditRow::Kind::RoundOn);
  } else {
    readmit(tournament, number);
    lift_forfeits(tournament, number, edit.number);
  }
}

/// Those who were entered at one stroke leave again, if none has been paired.
void undo_entry(Tournament& tournament, const EditRow& edit) {
  const int end = std::stoi(edit.after);
  for (int number = std::stoi(edit.before); number < end; ++number) {
    require_unchanged(std::ranges::none_of(tournament.pairings,
                                           [&](const Pairing& one) { return one.has(number); }));
    tournament.entrants.at(number).withdrawn = true;
  }
}

void undo(Tournament& tournament, const EditRow& edit, const std::vector<EditedGameRow>& games) {
  using Kind = EditRow::Kind;
  require_unchanged(edit.kind != Kind::Settings && edit.kind != Kind::Link);
  if (edit.kind == Kind::Round || edit.kind == Kind::Pairing) return undo_draw(tournament, edit);
  if (edit.kind == Kind::Entry) return undo_entry(tournament, edit);
  if (edit.entrant) return undo_on_entrant(tournament, edit, *edit.entrant);
  // Of a deadline's many forfeits, one may well have been corrected since, and that stands.
  const bool are_all_restored = restore_results(tournament, games);
  if (edit.kind == Kind::Result) return require_unchanged(are_all_restored);
  const auto latest = tournament.pairings_of(tournament.draw_count() - 1);
  if (edit.round == tournament.heading.closed_round && !latest.empty() &&
      edit.round >= latest.front().round)
    --tournament.heading.closed_round;
}

}  // namespace

void log_edit(World& world, EditRow edit, const Tournament& before, const Tournament& after) {
  using Kind = EditRow::Kind;
  edit.tournament = after.heading.id;
  edit.number = after.heading.version;
  edit.created = world.settings.calendar();
  if (edit.kind == Kind::Rename && edit.entrant) {
    edit.before = before.entrants[*edit.entrant].name;
    edit.after = after.entrants[*edit.entrant].name;
  } else if (edit.kind == Kind::Pairing) {
    edit.round = after.last_round();
    edit.before = last_draw_text(before);
    edit.after = last_draw_text(after);
  } else if (edit.kind == Kind::Entry) {
    edit.before = std::to_string(before.entrants.size());
    edit.after = std::to_string(after.entrants.size());
  } else if (edit.kind == Kind::Round) {
    edit.round = before.last_round() + 1;
  }
  bool has_changed_results = false;
  for (int number = 0; number < std::ssize(after.pairings); ++number) {
    const Pairing* const old = same_pairing_in(before, after, number);
    for (int leg = 0; old != nullptr && leg < Match::kGames; ++leg) {
      const tournament::Slot& was = old->slots[leg];
      const tournament::GameResult& result = after.pairings[number].slots[leg].result;
      if (was.result == result) continue;
      has_changed_results = true;
      world.store.save(EditedGameRow{edit.tournament, edit.number, number, leg, old->round,
                                     old->first, old->second.value_or(0), was.game, was.result,
                                     result});
    }
  }
  // To turn a report down changes no result.
  if (has_changed_results || edit.kind != Kind::Result) world.store.save(edit);
}

void undo_edit(World& world, Tournament& tournament, int number, Millis now) {
  const std::string id = tournament.heading.id;
  std::optional<EditRow> edit = world.store.one(store::kEditByNumber, {id, number});
  if (!edit) throw Rejection(Status::NotFound, words::tournament::no_change());
  if (edit->is_undone) return;
  const std::vector<EditedGameRow> games = world.store.all(store::kGamesOfEdit, {id, number});
  world.tournaments.change(tournament, now, [&](Tournament& same) { undo(same, *edit, games); });
  edit->is_undone = true;
  world.store.save(*edit);
}

}  // namespace tafl::server
