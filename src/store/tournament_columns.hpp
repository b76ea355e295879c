#pragma once

#include "store/columns.hpp"
#include "store/tournament_rows.hpp"

namespace tafl::store {

template <>
struct Table<Tournament> {
  static constexpr std::string_view kName = "tournaments";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.heading.id);
    visit("created", row.heading.created);
    visit("name", row.heading.name);
    visit("organiser_hash", row.heading.organiser_hash);
    visit("invite_hash", row.heading.invite_hash);
    visit("organiser", row.heading.organiser);
    visit("version", row.heading.version);
    visit("rated_in", row.heading.rated_in);
    visit("club", row.heading.club);
    visit("round_minutes", row.heading.round_minutes);
    visit("closed_round", row.heading.closed_round);
    visit("deadline", row.heading.deadline);
    visit("rules", row.rules);
    visit("base_ms", row.time.base);
    visit("increment_ms", row.time.increment);
    visit("per_move", row.time.per_move);
    visit("tie_break", row.plan.quicker_win_decides);
    visit("format", row.plan.format);
    visit("is_match", row.plan.is_match);
    visit("rounds", row.plan.rounds);
    visit("group_size", row.plan.group_size);
    visit("advancing", row.plan.advancing);
    visit("tie_breaks", row.plan.tie_breaks);
  }
};

template <>
struct Table<EntrantRow> {
  static constexpr std::string_view kName = "entrants";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("tournament", row.tournament);
    visit("number", row.number);
    visit("name", row.part.name);
    visit("token_hash", row.part.token_hash);
    visit("withdrawn", row.part.withdrawn);
    visit("player", row.part.player);
    visit("rating", row.part.rating);
    visit("rounds_off", row.part.rounds_off);
    visit("is_rated", row.part.is_rated);
    visit("place", row.part.place);
  }
};

template <>
struct Table<PairingRow> {
  static constexpr std::string_view kName = "pairings";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("tournament", row.tournament);
    visit("number", row.number);
    visit("draw", row.part.draw);
    visit("in_group", row.part.group);
    visit("round", row.part.round);
    visit("first", row.part.first);
    visit("second", row.part.second);
    visit("first_game", row.part.slots[0].game);
    visit("first_source", row.part.slots[0].result.source);
    visit("first_winner", row.part.slots[0].result.winner);
    visit("first_moves", row.part.slots[0].result.moves);
    visit("first_changed", row.part.slots[0].changed);
    visit("return_game", row.part.slots[1].game);
    visit("return_source", row.part.slots[1].result.source);
    visit("return_winner", row.part.slots[1].result.winner);
    visit("return_moves", row.part.slots[1].result.moves);
    visit("return_changed", row.part.slots[1].changed);
    visit("said_first_source", row.part.reports[0][0].source);
    visit("said_first_winner", row.part.reports[0][0].winner);
    visit("said_first_moves", row.part.reports[0][0].moves);
    visit("said_return_source", row.part.reports[0][1].source);
    visit("said_return_winner", row.part.reports[0][1].winner);
    visit("said_return_moves", row.part.reports[0][1].moves);
    visit("denied_first_source", row.part.reports[1][0].source);
    visit("denied_first_winner", row.part.reports[1][0].winner);
    visit("denied_first_moves", row.part.reports[1][0].moves);
    visit("denied_return_source", row.part.reports[1][1].source);
    visit("denied_return_winner", row.part.reports[1][1].winner);
    visit("denied_return_moves", row.part.reports[1][1].moves);
  }
};

template <>
struct Table<OrganiserRow> {
  static constexpr std::string_view kName = "further_organisers";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("tournament", row.tournament);
    visit("id", row.id);
    visit("name", row.name);
    visit("token_hash", row.token_hash);
    visit("player", row.player);
  }
};

template <>
struct Table<EditRow> {
  static constexpr std::string_view kName = "edits";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("tournament", row.tournament);
    visit("number", row.number);
    visit("created", row.created);
    visit("kind", row.kind);
    visit("author", row.author);
    visit("author_name", row.author_name);
    visit("entrant", row.entrant);
    visit("round", row.round);
    visit("text_before", row.before);
    visit("text_after", row.after);
    visit("is_undone", row.is_undone);
  }
};

template <>
struct Table<EditedGameRow> {
  static constexpr std::string_view kName = "edited_games";
  static constexpr int kKeyColumns = 4;

  static void columns(auto& row, auto visit) {
    visit("tournament", row.tournament);
    visit("edit", row.edit);
    visit("pairing", row.pairing);
    visit("leg", row.leg);
    visit("round", row.round);
    visit("first", row.first);
    visit("second", row.second);
    visit("game_before", row.game_before);
    visit("old_source", row.before.source);
    visit("old_winner", row.before.winner);
    visit("old_moves", row.before.moves);
    visit("new_source", row.after.source);
    visit("new_winner", row.after.winner);
    visit("new_moves", row.after.moves);
  }
};

template <>
struct Table<ClubRow> {
  static constexpr std::string_view kName = "clubs";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("created", row.created);
    visit("name", row.name);
    visit("season_start", row.season_start);
    visit("invite", row.invite);
  }
};

template <>
struct Table<MemberRow> {
  static constexpr std::string_view kName = "members";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("club", row.club);
    visit("player", row.player);
    visit("is_manager", row.is_manager);
  }
};

}  // namespace tafl::store
