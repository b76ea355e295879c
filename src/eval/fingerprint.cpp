#include "eval/fingerprint.hpp"

#include "eval/bytes.hpp"

namespace tafl {

std::uint64_t rules_fingerprint(const RuleSet& rules) {
  // Nets play only games of soldiers and a king, so what the rules say of other pieces is left out.
  constexpr std::array kPlain{Piece::Attacker, Piece::Defender, Piece::King};
  ByteWriter facts;
  const auto put = [&](auto... values) { (facts.put(static_cast<std::int32_t>(values)), ...); };
  const auto put_squares = [&](const SquareSet& squares) {
    for (int rank = 0; rank < rules.size(); ++rank) put(squares.line(rank));
  };

  for (const ZoneKind kind : kZoneKinds) {
    const Zone& zone = rules.zone(kind);
    put_squares(zone.squares);
    if (zone.squares.empty()) continue;
    put(zone.parts_are_separate);
    for (const Piece piece : kPlain) {
      put(zone.may_stop.contains(piece), zone.may_cross.contains(piece),
          zone.may_enter.contains(piece), zone.hostile_occupied.contains(piece),
          zone.hostile_empty.contains(piece));
    }
  }
  put_squares(rules.harmless_to_attackers);
  for (const Piece piece : kPlain) put(rules.speed_limit[piece], rules.hop[piece]);
  put(rules.escape, rules.king.strength, rules.king.is_hammer, rules.king.is_anvil);
  put(rules.shieldwall, rules.shieldwall_needs_flank, rules.linnaean_capture, rules.berserk);
  put(rules.exit_fort, rules.encirclement);
  put(rules.repetition.rule, rules.repetition.occurrence, rules.repetition.counts_start);
  return checksum(facts.bytes());
}

}  // namespace tafl
