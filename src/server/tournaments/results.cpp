#include "server/tournaments/results.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::GameResult;
using tournament::GameResults;
using tournament::Pairing;
using tournament::Sheet;
using tournament::Slot;
using tournament::Source;

GameResult result_by(const Verdict& verdict, const GameResult& present, bool needs_moves) {
  const bool is_forfeit = present.source == Source::Forfeit;
  if (verdict.winner == Winner::None && verdict.is_forfeit != true) return {};
  if (verdict.winner == present.winner && verdict.is_forfeit.value_or(is_forfeit) == is_forfeit &&
      (is_forfeit || verdict.moves.value_or(present.moves) == present.moves))
    return present;
  if (verdict.is_forfeit == true) {
    if (verdict.winner == Winner::Draw) bad_request(words::tournament::drawn_forfeit());
    return {Source::Forfeit, verdict.winner};
  }
  if (verdict.winner == Winner::Draw) return {Source::Entered, Winner::Draw};
  if (needs_moves && !verdict.moves) bad_request(words::server::no_moves());
  return {Source::Entered, verdict.winner, verdict.moves.value_or(0)};
}

GameResults results_in(const Pairing& pairing) {
  return {pairing.slots[0].result, pairing.slots[1].result};
}

GameResults results_by(const Verdicts& verdicts, const Pairing& pairing,
                       const tournament::Plan& plan, std::optional<int> seen) {
  if (!pairing.second) conflict(words::tournament::bye());
  if (!plan.is_match && verdicts[1] &&
      (verdicts[1]->winner != Winner::None || verdicts[1]->is_forfeit == true))
    bad_request(words::tournament::single_game());
  GameResults results = results_in(pairing);
  for (int game = 0; game < plan.games(); ++game) {
    if (verdicts[game])
      results[game] =
          result_by(*verdicts[game], results[game], plan.is_match && plan.quicker_win_decides);
  }
  // A second copy of a request is stale, and harmless.
  const auto is_newer = [seen](const Slot& slot) { return seen && slot.changed > *seen; };
  if (results != results_in(pairing) && std::ranges::any_of(pairing.slots, is_newer))
    conflict(words::tournament::stale());
  if (!results[0].is_settled() && results[1].is_settled() && !pairing.slots[1].result.is_settled())
    bad_request(words::server::no_first_result());
  return results;
}

}  // namespace

void enter_results(Sheet& sheet, int number, const Verdicts& verdicts, std::optional<int> seen) {
  Pairing& pairing = sheet.pairings[number];
  const GameResults results = results_by(verdicts, pairing, sheet.plan, seen);
  for (int game = 0; game < Match::kGames; ++game) pairing.slots[game].result = results[game];
  pairing.reports = {};
}

void report_results(Sheet& sheet, int number, const Verdicts& verdicts, std::optional<int> seen) {
  Pairing& pairing = sheet.pairings[number];
  if (sheet.is_settled(pairing)) conflict(words::server::match_decided());
  Verdicts of_open_games = verdicts;
  for (int game = 0; game < Match::kGames; ++game) {
    if (pairing.slots[game].result.is_settled()) of_open_games[game].reset();
  }
  const GameResults results = results_by(of_open_games, pairing, sheet.plan, seen);
  if (results == results_in(pairing)) bad_request(words::tournament::empty_report());
  // A report of both games may follow one of the first.
  const auto bears_out = [&](const GameResults& earlier) {
    return std::ranges::equal(earlier, results, [](const GameResult& then, const GameResult& now) {
      return !then.is_settled() || then == now;
    });
  };
  pairing.reports[bears_out(pairing.reports[0]) ? 0 : 1] = results;
}

void forfeit_rest(Pairing& pairing, const tournament::Plan& plan, bool is_first_absent,
                  bool is_second_absent) {
  if (!is_first_absent && !is_second_absent) return;
  for (int game = 0; game < plan.games(); ++game) {
    GameResult& result = pairing.slots[game].result;
    if (result.is_settled()) continue;
    const Side of_first = pairing.side_of(pairing.first, game);
    result = {Source::Forfeit, is_first_absent && is_second_absent
                                   ? Winner::None
                                   : win_for(is_first_absent ? opponent(of_first) : of_first)};
  }
}

void forfeit_games_of_withdrawn(Sheet& sheet) {
  for (Pairing& pairing : sheet.pairings) {
    if (pairing.second && !pairing.has_report())
      forfeit_rest(pairing, sheet.plan, sheet.entrants[pairing.first].withdrawn,
                   sheet.entrants[*pairing.second].withdrawn);
  }
}

void lift_forfeits(Sheet& sheet, int entrant, int since) {
  for (Pairing& pairing : sheet.pairings) {
    for (int game = 0; pairing.has(entrant) && game < Match::kGames; ++game) {
      Slot& slot = pairing.slots[game];
      if (slot.result.source == Source::Forfeit && slot.changed >= since &&
          slot.result.winner != win_for(pairing.side_of(entrant, game)))
        slot.result = {};
    }
  }
}

bool is_idle(const Sheet& sheet, const Pairing& pairing) {
  const auto is_under_way = [](const Slot& slot) {
    return !slot.game.empty() && !slot.result.is_settled();
  };
  return !sheet.is_settled(pairing) && !pairing.has_report() &&
         std::ranges::none_of(pairing.slots, is_under_way);
}

void close_round(Sheet& sheet, int round) {
  for (Pairing& pairing : sheet.pairings) {
    if (pairing.round <= round && is_idle(sheet, pairing))
      forfeit_rest(pairing, sheet.plan, true, true);
  }
}

}  // namespace tafl::server
