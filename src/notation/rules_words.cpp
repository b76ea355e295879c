#include "notation/rules_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "notation/phrases.hpp"

namespace tafl {
namespace {

std::string_view escape_phrase(const RuleSet& rules) {
  return rules.escape == Escape::Edge ? "any edge square" : "a corner";
}

/// Writes the sentences of one section at a time.
class RulesDescriber {
 public:
  explicit RulesDescriber(const RuleSet& rules)
      : rules_(rules), in_play_(pieces_in_play(rules.start)) {}

  std::vector<RulesSection> describe() {
    set_up();
    moving();
    capturing();
    taking_the_king();
    winning();
    repetition();
    return std::move(sections_);
  }

 private:
  void begin(std::string heading) { sections_.push_back({std::move(heading), {}}); }
  void say(std::string sentence) {
    sections_.back().sentences.push_back(capitalised(std::move(sentence)));
  }
  [[nodiscard]] std::string who(PieceSet pieces) const { return pieces_phrase(pieces, in_play_); }
  [[nodiscard]] bool has_any(PieceSet pieces) const { return !(pieces & in_play_).empty(); }
  [[nodiscard]] bool has_all(PieceSet pieces) const { return (in_play_ - pieces).empty(); }

  [[nodiscard]] std::string who_may(PieceSet pieces) const {
    if (has_all(pieces)) return "anyone";
    const bool few = has_any(pieces) && !has_all(pieces | PieceSet{Piece::King});
    return (few ? "only " : "") + who(pieces);
  }

  /// Whether some special square stands in against `piece`.
  [[nodiscard]] bool is_hostile(ZoneKind kind, Piece piece) const {
    const Zone& zone = rules_.zone(kind);
    return !zone.squares.empty() &&
           (hostile(kind, zone.hostile_empty | zone.hostile_occupied)).contains(piece);
  }
  [[nodiscard]] PieceSet hostile(ZoneKind kind, PieceSet pieces) const {
    const bool spares =
        kind == ZoneKind::Throne && rules_.king.strength == KingStrength::SparedByThrone;
    return (spares ? pieces - PieceSet{Piece::King} : pieces) & in_play_;
  }

  void set_up() {
    begin("Set-up");
    PieceMap<int> counts;
    for (const Square square : SquareSet::whole_board(rules_.size()).squares()) {
      ++counts[rules_.start.pieces[square]];
    }
    std::vector<std::string> men;
    for (const Piece piece : kPieces) {
      if (counts[piece] == 0 || piece == Piece::King) continue;
      men.push_back(fmt::format("{} {}", counts[piece],
                                counts[piece] == 1 ? piece_name(piece) : plural_piece_name(piece)));
    }
    men.emplace_back("the king");
    say(fmt::format("The board is {0}x{0}, with {1}.", rules_.size(), listed(men)));

    constexpr std::array kNames{"The corners are", "The throne is", "The attackers' camps are",
                                "The defenders' camps are"};
    for (const ZoneKind kind : kZoneKinds) {
      const SquareSet& squares = rules_.zone(kind).squares;
      if (!squares.empty()) {
        say(fmt::format("{} {}.", kNames[static_cast<std::size_t>(kind)],
                        squares_phrase(squares.squares())));
      } else if (kind == ZoneKind::Corners) {
        say("The corners are ordinary squares.");
      } else if (kind == ZoneKind::Throne) {
        say("There is no throne.");
      }
    }
    say(fmt::format("The {} move first.", side_name(rules_.start.turn)));
  }

  void moving() {
    begin("Moving");
    say("A piece slides any distance along its rank or file, over empty squares.");
    std::map<int, PieceSet> by_speed;
    std::map<Hop, PieceSet> by_hop;
    for (const Piece piece : kPieces) {
      if (!in_play_.contains(piece)) continue;
      by_speed[rules_.speed_limit[piece]].insert(piece);
      by_hop[rules_.hop[piece]].insert(piece);
    }
    for (const auto& [limit, pieces] : by_speed) {
      if (limit == kNoSpeedLimit) continue;
      say(fmt::format("{} may move no more than {} at a time.", who(pieces),
                      counted(limit, "square")));
    }
    for (const ZoneKind kind : kZoneKinds) zone_movement(kind);
    for (const auto& [hop, pieces] : by_hop) {
      if (hop != Hop::Never) hopping(hop, pieces);
    }
    if (!has_all(by_hop[Hop::Never])) say("Nobody hops over the king, a knight or a commander.");
  }

  void zone_movement(ZoneKind kind) {
    const Zone& zone = rules_.zone(kind);
    if (zone.squares.empty()) return;
    const std::string_view where = zone_phrase(kind);
    const bool crossable = !(zone.squares - SquareSet::corners(rules_.size())).empty();
    if (!crossable) {
      say(fmt::format("{} may stop on {}.", who_may(zone.may_stop), where));
    } else if ((zone.may_stop & in_play_) == (zone.may_cross & in_play_)) {
      say(fmt::format("{} may stop on or cross {}.", who_may(zone.may_stop), where));
    } else {
      say(fmt::format("{} may stop on {}. {} may cross it while it is empty.",
                      who_may(zone.may_stop), where, capitalised(who_may(zone.may_cross))));
    }
    if (has_all(zone.may_enter)) return;
    say(fmt::format("{} may enter {} from outside{}.", who_may(zone.may_enter), where,
                    zone.parts_are_separate ? ", or from another one" : ""));
  }

  void hopping(Hop hop, PieceSet pieces) {
    std::vector<std::string> places;
    for (const ZoneKind kind : {ZoneKind::Throne, ZoneKind::Corners}) {
      if (!rules_.zone(kind).squares.empty()) places.emplace_back(zone_phrase(kind));
    }
    if (!(rules_.attacker_camps.squares | rules_.defender_camps.squares).empty()) {
      places.emplace_back("a friendly camp");
    }
    if (hop == Hop::Restricted && places.empty()) return;
    say(fmt::format("{} may hop over one adjacent enemy onto the empty square behind, {}.",
                    who(pieces),
                    hop == Hop::Capturing    ? "which captures him"
                    : hop == Hop::Restricted ? "only from or to " + listed(places, "or")
                                             : "without capturing him"));
  }

  void capturing() {
    begin("Capturing");
    say("A soldier is captured when an enemy's move leaves him between the piece that moved and "
        "another enemy on the opposite side.");
    say("Moving in between two enemies is safe.");
    const KingRules& king = rules_.king;
    say(king.is_hammer && king.is_anvil ? "The king captures like any other piece."
        : king.is_hammer ? "The king captures when he moves, but not as the piece opposite."
        : king.is_anvil  ? "The king helps as the piece opposite, but captures nobody by moving."
                         : "The king takes no part in captures.");
    hostile_squares();
    shieldwalls();
    if (rules_.linnaean_capture) {
      say("With the king on the throne and attackers on three sides of him, the defender on the "
          "fourth side can be captured against him.");
    }
    if (has_any(PieceSet::of(PieceKind::Guard))) say("A guard neither captures nor is captured.");
    if (has_any(PieceSet::of(PieceKind::Mercenary))) {
      say("A captured mercenary stays where he is and changes sides.");
    }
    berserk();
  }

  void hostile_squares() {
    bool any = false;
    for (const ZoneKind kind : kZoneKinds) {
      const Zone& zone = rules_.zone(kind);
      const PieceSet empty = hostile(kind, zone.hostile_empty);
      const PieceSet occupied = hostile(kind, zone.hostile_occupied);
      if (zone.squares.empty() || (empty | occupied).empty()) continue;
      any = true;
      const std::string against =
          empty == occupied ? who(empty)
                            : fmt::format("{} while it is empty, and against {} while it is not",
                                          who(empty), who(occupied));
      say(fmt::format("{} counts as the enemy opposite against {}.", zone_phrase(kind), against));
    }
    if (!any) {
      say("No square helps to capture, and neither does the edge.");
    } else if (!rules_.harmless_to_attackers.empty()) {
      say(fmt::format("Attackers are never captured against {}.",
                      squares_phrase(rules_.harmless_to_attackers.squares())));
    }
  }

  void shieldwalls() {
    if (rules_.shieldwall == Shieldwall::Off) return;
    say(fmt::format(
        "Shieldwall: two or more men in a row along the edge, each with an enemy in front, all "
        "fall when {}, with an enemy{} at each end. A king in the row survives.",
        rules_.shieldwall_needs_flank ? "a move to one end of the row closes it"
                                      : "any move closes the row in",
        rules_.shieldwall == Shieldwall::AlsoAgainstCorners ? " or a hostile corner" : ""));
  }

  void berserk() {
    switch (rules_.berserk) {
      case Berserk::Off: return;
      case Berserk::MayCapture:
        say("After a capture the same piece may move again, for as long as each move captures, or "
            "pass to end the run.");
        break;
      case Berserk::MustCapture:
        say("After a capture the same piece must move again, for as long as he can capture.");
        break;
      case Berserk::MustMove: say("After a capture the same piece must move again."); return;
    }
    say(rules_.escape_prolongs_run
            ? "The king may end such a run by escaping."
            : "The king may end such a run by escaping only while he could also capture.");
  }

  void taking_the_king() {
    begin("Taking the king");
    const KingStrength strength = rules_.king.strength;
    std::vector<std::string> helpers;
    for (const ZoneKind kind : kZoneKinds) {
      // A strong king beside a true corner is on the edge, where he is safe.
      const bool only_helps_on_edge =
          strength == KingStrength::Strong &&
          (rules_.zone(kind).squares - SquareSet::corners(rules_.size())).empty();
      if (is_hostile(kind, Piece::King) && !only_helps_on_edge)
        helpers.emplace_back(zone_phrase(kind));
    }
    constexpr std::string_view kSurrounded =
        "when an attacker's move beside him leaves attackers on all four sides";
    if (strength == KingStrength::Strong || strength == KingStrength::Middleweight) {
      say(fmt::format("The king is taken {}.", kSurrounded));
      say(strength == KingStrength::Strong ? "On the edge he cannot be surrounded."
                                           : "On the edge, the sides that he has are enough.");
    } else {
      say("The king is taken like a soldier, between two attackers.");
      if (strength != KingStrength::Weak && !rules_.throne.squares.empty()) {
        say(fmt::format("On the throne{} he is taken only {}.",
                        strength == KingStrength::GuardedByThrone ? " and beside it" : "",
                        kSurrounded));
      }
    }
    if (!helpers.empty()) {
      say(fmt::format("{} can take the place of an attacker.", listed(helpers, "or")));
    }
    if (has_any(kAttackingOfficers)) officers_against_king();
  }

  void officers_against_king() {
    if (rules_.officer_capture == OfficerCapture::Anywhere) {
      const auto helps = [&](ZoneKind kind) { return is_hostile(kind, Piece::King); };
      say(fmt::format(
          "Two {} on opposite sides take him anywhere{}.", who(kAttackingOfficers),
          std::ranges::any_of(kZoneKinds, helps) ? ", as does one against a hostile square" : ""));
    } else if (rules_.king.strength != KingStrength::Middleweight) {
      say(fmt::format(
          "Two {} on opposite sides take him anywhere but on the throne{}.",
          who(kAttackingOfficers),
          is_hostile(ZoneKind::Corners, Piece::King) ? ", as does one against a corner" : ""));
    }
  }

  void winning() {
    begin("Winning");
    say(fmt::format("The defenders win when the king stops on {}.", escape_phrase(rules_)));
    if (rules_.exit_fort) {
      say("Exit fort: they also win when the king is on the edge, has an empty square beside him, "
          "and is walled in by defenders who can never be captured.");
    }
    say("The attackers win when they take the king.");
    if (rules_.encirclement) {
      say("Encirclement: they also win when no defending piece is on the edge or has a way to it.");
    }
    if (rules_.no_escape) {
      say("No escape: they also win when pairs of attackers pin the king to the edge, or when "
          "every "
          "corner is shut off and the defenders lack the men or the room for a fort.");
    }
    say("A side with no legal move loses.");
  }

  void repetition() {
    begin("Repetition and draws");
    const Repetition& repetition = rules_.repetition;
    const std::string again =
        fmt::format("a position about for the {} time", ordinal(repetition.occurrence));
    switch (repetition.rule) {
      case RepetitionRule::Ignore: say("Positions may be repeated freely."); break;
      case RepetitionRule::Draw: say("A move that brings " + again + " draws the game."); break;
      case RepetitionRule::Vary:
        say("A player may not bring " + again +
            ", unless he is only parrying: the opponent has threatened to win with every move "
            "since it last occurred, and he has not.");
        break;
      case RepetitionRule::DefendersVary:
        say("The defenders may not bring " + again + ", whoever was to move in it.");
        break;
      case RepetitionRule::DefendersLose:
        say("The defenders lose if either side brings " + again + ".");
        break;
      case RepetitionRule::MoverLoses: say("A player who brings " + again + " loses."); break;
      case RepetitionRule::MoverWins: say("A player who brings " + again + " wins."); break;
    }
    if (repetition.rule != RepetitionRule::Ignore && !repetition.counts_start) {
      say("The starting position is not counted.");
    }
    if (rules_.move_limit != kNoMoveLimit) {
      say(fmt::format("The game is drawn after {} by each side.",
                      counted(rules_.move_limit, "move")));
    }
    say("A player may resign, and the players may agree a draw.");
  }

  const RuleSet& rules_;
  PieceSet in_play_;
  std::vector<RulesSection> sections_;
};

}  // namespace

std::vector<RulesSection> describe_rules(const RuleSet& rules) {
  return RulesDescriber(rules).describe();
}

std::string goal_text(const RuleSet& rules, Side side) {
  if (side == Side::Attackers) {
    return rules.encirclement ? "Capture the king, or encircle the defenders."
                              : "Capture the king.";
  }
  return fmt::format("Bring the king to {}{}.", escape_phrase(rules),
                     rules.exit_fort ? ", or build an exit fort" : "");
}

}  // namespace tafl
