#include "rules/switches.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

using enum Switch;

constexpr std::array kSwitches = std::to_array<SwitchInfo>({
    {ThroneClosed, "throne-closed", 1, "Once the king has left the throne, nobody stops on it."},
    {ShortKing, "short-king", 2, "The king moves one square at a time."},
    {UnarmedKing, "unarmed-king", 3, "The king takes no part in captures."},
    {HostileSquares, "hostile-squares", 4, "The corners and the throne help to capture."},
    {EdgeEscape, "edge-escape", 5, "The king wins on any edge square."},
    {OpenCorners, "open-corners", 5, "The corners are ordinary squares. Needs edge-escape."},
    {ThroneBlocks, "throne-blocks", 6, "Nobody crosses the throne."},
    {WeakKing, "weak-king", 7, "The king is taken like a soldier, between two attackers."},
    {RepetitionDraw, "repetition-draw", 8, "The third occurrence of a position draws."},
    {RepetitionVary, "repetition-vary", 8, "The player in control may not keep repeating."},
    {ThroneGuardsKing, "throne-guards-king", 0, "A weak king is strong on and beside the throne."},
    {ThroneSparesKing, "throne-spares-king", 0,
     "A weak king is strong on the throne, and it never helps to take him."},
    {RepetitionDefendersLose, "repetition-defenders-lose", 0,
     "The third occurrence of a position wins for the attackers."},
    {Encirclement, "encirclement", 0, "The attackers win by cutting all defenders off the edge."},
    {Switch::Shieldwall, "shieldwall", 0, "A row of men along the edge can be taken all at once."},
    {ExitFort, "exit-fort", 0, "The king wins in an unbreakable fort on the edge."},
    {LinnaeanCapture, "linnaean-capture", 0,
     "The last defender beside a king hemmed in on the throne can be taken against him."},
    {AttackersFirst, "attackers-first", 0, "The attackers make the first move."},
    {DefendersFirst, "defenders-first", 0, "The defenders make the first move."},
});

/// Pairs that cannot be on together.
constexpr std::array kClashes = std::to_array<std::pair<Switch, Switch>>({
    {RepetitionDraw, RepetitionVary},
    {RepetitionDraw, RepetitionDefendersLose},
    {RepetitionVary, RepetitionDefendersLose},
    {ThroneGuardsKing, ThroneSparesKing},
    {AttackersFirst, DefendersFirst},
});

std::string name_of(Switch id) {
  return std::string(info(id).name);
}

bool lists(std::span<const Switch> list, Switch id) {
  return std::ranges::find(list, id) != list.end();
}

Result<void> append_switch(std::string word, std::vector<Switch>& list) {
  for (char& letter : word) {
    letter =
        letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  const std::size_t before = list.size();
  std::vector<std::string_view> names;
  for (const SwitchInfo& entry : kSwitches) {
    // Variation 8 has two forms, and its number means the draw.
    const bool numbered = entry.variation != 0 && entry.id != RepetitionVary;
    if (word == entry.name || (numbered && word == std::to_string(entry.variation))) {
      list.push_back(entry.id);
    }
    names.push_back(entry.name);
  }
  if (list.size() > before) return {};
  if (word.find_first_not_of("0123456789") == std::string::npos && word.size() < 10) {
    return fail(words::choice::no_variation(word));
  }
  return fail(unknown_name(words::name::rule_switch(), word, names));
}

void set_hostile_squares(RuleSet& rules, bool on) {
  const PieceSet everyone = on ? PieceSet::all() : PieceSet{};
  rules.corners.hostile_empty = rules.corners.hostile_occupied = everyone;
  rules.throne.hostile_empty = everyone;
  rules.throne.hostile_occupied = everyone & PieceSet::of(Side::Attackers);
}

void set_open_corners(RuleSet& rules, bool on) {
  if (on) {
    rules.corners.squares = {};
  } else {
    rules.corners.squares = SquareSet::corners(rules.size());
    rules.corners.may_stop = rules.corners.may_cross = {Piece::King};
  }
}

void set_switch(RuleSet& rules, Switch id, bool on) {
  const auto repetition = [&](RepetitionRule rule) {
    rules.repetition = {.rule = on ? rule : RepetitionRule::Ignore};
  };
  KingStrength& strength = rules.king.strength;
  switch (id) {
    case ThroneClosed: rules.throne.may_stop = on ? PieceSet{} : PieceSet{Piece::King}; break;
    case ShortKing: rules.speed_limit[Piece::King] = on ? 1 : kNoSpeedLimit; break;
    case UnarmedKing: rules.king.is_hammer = rules.king.is_anvil = !on; break;
    case HostileSquares: set_hostile_squares(rules, on); break;
    case EdgeEscape:
      rules.escape = on ? Escape::Edge : Escape::Corner;
      if (on) rules.no_escape = false;  // Shut corners no longer hold the king.
      break;
    case OpenCorners: set_open_corners(rules, on); break;
    case ThroneBlocks: rules.throne.may_cross = on ? PieceSet{} : PieceSet::all(); break;
    case WeakKing: strength = on ? KingStrength::Weak : KingStrength::Strong; break;
    case ThroneGuardsKing:
      strength = on ? KingStrength::GuardedByThrone : KingStrength::Weak;
      break;
    case ThroneSparesKing: strength = on ? KingStrength::SparedByThrone : KingStrength::Weak; break;
    case RepetitionDraw: repetition(RepetitionRule::Draw); break;
    case RepetitionVary: repetition(RepetitionRule::Vary); break;
    case RepetitionDefendersLose: repetition(RepetitionRule::DefendersLose); break;
    case Encirclement: rules.encirclement = on; break;
    case Switch::Shieldwall:
      rules.shieldwall = on ? tafl::Shieldwall::AlsoAgainstCorners : tafl::Shieldwall::Off;
      break;
    case ExitFort: rules.exit_fort = on; break;
    case LinnaeanCapture: rules.linnaean_capture = on; break;
    case AttackersFirst: rules.start.turn = on ? Side::Attackers : Side::Defenders; break;
    case DefendersFirst: rules.start.turn = on ? Side::Defenders : Side::Attackers; break;
  }
}

Result<void> check_clashes(std::span<const Switch> with, std::span<const Switch> without) {
  for (const auto& [one, other] : kClashes) {
    if (lists(with, one) && lists(with, other)) {
      return fail(words::choice::clash({.one = name_of(one), .other = name_of(other)}));
    }
  }
  for (const Switch id : with) {
    if (lists(without, id)) return fail(words::choice::on_and_off(name_of(id)));
  }
  return {};
}

}  // namespace

std::span<const SwitchInfo> switches() {
  return kSwitches;
}

const SwitchInfo& info(Switch id) {
  return kSwitches[static_cast<std::size_t>(id)];
}

Result<std::vector<Switch>> parse_switches(std::span<const std::string> words) {
  constexpr std::string_view kSeparators = ", \t";
  std::vector<Switch> list;
  for (const std::string& text : words) {
    for (std::size_t start = text.find_first_not_of(kSeparators); start != std::string::npos;) {
      const std::size_t end = text.find_first_of(kSeparators, start);
      if (auto added = append_switch(text.substr(start, end - start), list); !added) {
        return tl::unexpected(added.error());
      }
      start = text.find_first_not_of(kSeparators, end);
    }
  }
  return list;
}

bool has_switch(const RuleSet& rules, Switch id) {
  const auto repeats = [&](RepetitionRule rule) { return rules.repetition == Repetition{rule}; };
  const KingStrength strength = rules.king.strength;
  switch (id) {
    case ThroneClosed: return rules.throne.may_stop.empty();
    case ShortKing: return rules.speed_limit[Piece::King] == 1;
    case UnarmedKing: return !rules.king.is_hammer && !rules.king.is_anvil;
    case HostileSquares:
      return rules.corners.hostile_empty.contains(Piece::Attacker) ||
             rules.throne.hostile_empty.contains(Piece::Attacker);
    case EdgeEscape: return rules.escape == Escape::Edge;
    case OpenCorners: return rules.corners.squares.empty();
    case ThroneBlocks: return rules.throne.may_cross.empty();
    case WeakKing:
      return strength != KingStrength::Strong && strength != KingStrength::Middleweight;
    case ThroneGuardsKing: return strength == KingStrength::GuardedByThrone;
    case ThroneSparesKing: return strength == KingStrength::SparedByThrone;
    case RepetitionDraw: return repeats(RepetitionRule::Draw);
    case RepetitionVary: return repeats(RepetitionRule::Vary);
    case RepetitionDefendersLose: return repeats(RepetitionRule::DefendersLose);
    case Encirclement: return rules.encirclement;
    case Switch::Shieldwall: return rules.shieldwall != tafl::Shieldwall::Off;
    case ExitFort: return rules.exit_fort;
    case LinnaeanCapture: return rules.linnaean_capture;
    case AttackersFirst: return rules.start.turn == Side::Attackers;
    case DefendersFirst: return rules.start.turn == Side::Defenders;
  }
  return false;
}

Result<RuleSet> apply_switches(RuleSet rules, std::span<const Switch> with,
                               std::span<const Switch> without) {
  if (auto checked = check_clashes(with, without); !checked) return tl::unexpected(checked.error());

  // Going by the table, not by the lists, makes the result the same in whatever order they come.
  for (const SwitchInfo& entry : kSwitches) {
    // Ashton draws by repetition in a way of its own, which can be turned off all the same.
    const bool other_draw =
        entry.id == RepetitionDraw && rules.repetition.rule == RepetitionRule::Draw;
    if (lists(without, entry.id) && (has_switch(rules, entry.id) || other_draw)) {
      set_switch(rules, entry.id, false);
    }
  }
  for (const SwitchInfo& entry : kSwitches) {
    if (!lists(with, entry.id) || has_switch(rules, entry.id)) continue;
    const bool refines_weak_king = entry.id == ThroneGuardsKing || entry.id == ThroneSparesKing;
    if (refines_weak_king && !has_switch(rules, WeakKing)) {
      return fail(words::choice::needs({.name = name_of(entry.id), .needed = name_of(WeakKing)}));
    }
    set_switch(rules, entry.id, true);
  }
  if (has_switch(rules, OpenCorners) && !has_switch(rules, EdgeEscape)) {
    return fail(
        words::choice::needs_edge({.name = name_of(OpenCorners), .needed = name_of(EdgeEscape)}));
  }
  return rules;
}

Result<RuleSet> apply_named_switches(RuleSet rules, std::span<const std::string> with,
                                     std::span<const std::string> without) {
  const auto on = parse_switches(with);
  if (!on) return tl::unexpected(on.error());
  const auto off = parse_switches(without);
  if (!off) return tl::unexpected(off.error());
  return apply_switches(std::move(rules), *on, *off);
}

}  // namespace tafl
