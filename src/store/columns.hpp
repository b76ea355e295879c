#pragma once

#include <string_view>

#include "store/rows.hpp"

// Which member of a row goes in which column, said once for reading and for writing. Each
// `columns(row, visit)` calls visit(name, member), the key's columns first.

namespace tafl::store {

template <typename Row>
struct Table;

void terms_columns(auto& terms, auto& visit) {
  visit("rules", terms.rules);
  visit("base_ms", terms.time.base);
  visit("increment_ms", terms.time.increment);
  visit("per_move", terms.time.per_move);
  visit("tie_break", terms.tie_break);
}

template <>
struct Table<GameRow> {
  static constexpr std::string_view kName = "games";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("created", row.created);
    terms_columns(row.terms, visit);
    visit("attackers_hash", row.seat(Side::Attackers).token_hash);
    visit("attackers_name", row.seat(Side::Attackers).name);
    visit("attackers_ms", row.seat(Side::Attackers).time_left);
    visit("defenders_hash", row.seat(Side::Defenders).token_hash);
    visit("defenders_name", row.seat(Side::Defenders).name);
    visit("defenders_ms", row.seat(Side::Defenders).time_left);
    visit("invite_hash", row.invite_hash);
    visit("ply", row.ply);
    visit("turn", row.turn);
    visit("winner", row.outcome.winner);
    visit("reason", row.outcome.reason);
    visit("offer", row.offer);
    visit("offered_by", row.offered_by);
    visit("takebacks", row.takebacks);
    visit("version", row.version);
    visit("deadline", row.deadline);
    visit("leg", row.leg);
    visit("previous", row.previous);
    visit("next", row.next);
    visit("tournament", row.tournament);
    visit("pairing", row.pairing);
    visit("line", row.line);
    visit("clocks", row.clocks);
    visit("attackers_player", row.seat(Side::Attackers).player);
    visit("attackers_away", row.seat(Side::Attackers).away_until);
    visit("attackers_chat_off", row.seat(Side::Attackers).has_chat_off);
    visit("defenders_player", row.seat(Side::Defenders).player);
    visit("defenders_away", row.seat(Side::Defenders).away_until);
    visit("defenders_chat_off", row.seat(Side::Defenders).has_chat_off);
    visit("is_listed", row.is_listed);
    visit("rated_in", row.rated_in);
    visit("is_aborted", row.is_aborted);
    visit("absent_at", row.absent_at);
    visit("warn_at", row.warn_at);
    visit("ruling", row.ruling.kind);
    visit("ruled_winner", row.ruling.winner);
    visit("grace", row.grace);
  }
};

}  // namespace tafl::store
