#include "rules/rules_key.hpp"

#include "rules/checksum.hpp"

namespace tafl {
namespace {

/// The opening book and the rules that training never sees go by this number, so a new rule must
/// leave it as it is while that rule is off.
std::uint64_t key_of_play(const RuleSet& rules) {
  // With every member named, one that is added fails to compile until it has its place here.
  const auto& [name, start, corners, throne, attacker_camps, defender_camps, harmless, escape, king,
               speed_limit, hop, shieldwall, needs_flank, linnaean_capture, berserk,
               escape_prolongs_run, officer_capture, exit_fort, encirclement, no_escape, repetition,
               move_limit] = rules;
  std::vector<std::int32_t> facts;
  const auto put = [&](auto... values) {
    (facts.push_back(static_cast<std::int32_t>(values)), ...);
  };
  const auto put_squares = [&](const SquareSet& squares) {
    for (int rank = 0; rank < rules.size(); ++rank) put(squares.line(rank));
  };
  const auto put_rights = [&](const Zone& zone, Piece piece) {
    const auto& [squares, stop, cross, enter, occupied, empty, are_separate] = zone;
    for (const PieceSet some : {stop, cross, enter, occupied, empty}) put(some.contains(piece));
  };

  constexpr std::array kPlain{Piece::Attacker, Piece::Defender, Piece::King};
  const std::array zones{&corners, &throne, &attacker_camps, &defender_camps};
  for (const Zone* zone : zones) {
    put_squares(zone->squares);
    if (zone->squares.empty()) continue;
    put(zone->parts_are_separate);
    for (const Piece piece : kPlain) put_rights(*zone, piece);
  }
  put_squares(harmless);
  for (const Piece piece : kPlain) put(speed_limit[piece], hop[piece]);
  const auto [strength, is_hammer, is_anvil] = king;
  const auto [repetition_rule, occurrence, counts_start] = repetition;
  put(escape, strength, is_hammer, is_anvil, shieldwall, needs_flank, linnaean_capture, berserk);
  put(exit_fort, encirclement, repetition_rule, occurrence, counts_start);

  const PieceSet special = pieces_in_play(start) - kPlainPieces;
  const bool cuts_runs = berserk != Berserk::Off && !escape_prolongs_run;
  if (no_escape || cuts_runs || !special.empty()) put(no_escape, cuts_runs);
  if (has_attacking_officers(start)) put(officer_capture);
  for (const Piece piece : kPieces) {
    if (!special.contains(piece)) continue;
    put(piece, speed_limit[piece], hop[piece]);
    for (const Zone* zone : zones) {
      if (!zone->squares.empty()) put_rights(*zone, piece);
    }
  }
  return checksum({reinterpret_cast<const char*>(facts.data()), std::span(facts).size_bytes()});
}

}  // namespace

RulesKey::RulesKey(const RuleSet& rules)
    : play(key_of_play(rules)), start(rules.start), move_limit(rules.move_limit) {}

}  // namespace tafl
