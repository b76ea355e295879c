#include "notation/rules_words.hpp"

#include <algorithm>
#include <map>

#include "rules/names.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

namespace rule = words::rule;

/// Says the rules of one section at a time.
class RulesDescriber {
 public:
  explicit RulesDescriber(const RuleSet& rules)
      : rules_(rules), in_play_(pieces_in_play(rules.start)) {}

  std::vector<RulesSectionOf<Message>> describe() {
    set_up();
    moving();
    capturing();
    taking_the_king();
    winning();
    repetition();
    return std::move(sections_);
  }

 private:
  void begin(const Message& heading) { sections_.push_back({heading, {}}); }
  void say(const Message& sentence) { sections_.back().sentences.push_back(sentence); }
  [[nodiscard]] bool has_any(PieceSet pieces) const { return !(pieces & in_play_).empty(); }
  [[nodiscard]] bool has_all(PieceSet pieces) const { return (in_play_ - pieces).empty(); }

  [[nodiscard]] Message group(PieceSet some) const {
    const auto [who, pieces] = PieceGroup(some, in_play_);
    return words::piece::group({.pieces = pieces, .who = who});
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
    begin(words::topic::set_up());
    PieceMap<int> counts;
    for (const Square square : SquareSet::whole_board(rules_.size()).squares()) {
      ++counts[rules_.start.pieces[square]];
    }
    PhraseList men{};
    for (const Piece piece : kPieces) {
      if (counts[piece] == 0 || piece == Piece::King) continue;
      men.items.emplace_back(words::piece::counted({.count = counts[piece],
                                                    .many = plural_piece_phrase(piece),
                                                    .one = piece_phrase(piece)}));
    }
    men.items.emplace_back(words::piece::the_king());
    say(rule::board({.men = men, .size = rules_.size()}));

    const PhraseList corners = squares_phrase(rules_.corners.squares.squares());
    const PhraseList throne = squares_phrase(rules_.throne.squares.squares());
    say(corners.items.empty() ? rule::no_corners() : rule::corners(corners));
    say(throne.items.empty() ? rule::no_throne() : rule::throne(throne));
    for (const Side side : kSides) {
      const Zone& camps = side == Side::Attackers ? rules_.attacker_camps : rules_.defender_camps;
      if (camps.squares.empty()) continue;
      say(rule::camps(
          {.side = side_name(side), .squares = squares_phrase(camps.squares.squares())}));
    }
    say(rule::first_move(side_name(rules_.start.turn)));
  }

  void moving() {
    begin(words::topic::moving());
    say(rule::slide());
    std::map<int, PieceSet> by_speed;
    std::map<Hop, PieceSet> by_hop;
    for (const Piece piece : kPieces) {
      if (!in_play_.contains(piece)) continue;
      by_speed[rules_.speed_limit[piece]].insert(piece);
      by_hop[rules_.hop[piece]].insert(piece);
    }
    for (const auto& [limit, slow] : by_speed) {
      const auto [who, pieces] = PieceGroup(slow, in_play_);
      if (limit != kNoSpeedLimit) say(rule::speed({.limit = limit, .pieces = pieces, .who = who}));
    }
    for (const ZoneKind kind : kZoneKinds) zone_movement(kind);
    for (const auto& [hop, pieces] : by_hop) {
      if (hop != Hop::Never) hopping(hop, pieces);
    }
    if (!has_all(by_hop[Hop::Never])) say(rule::no_hop_over());
  }

  void zone_movement(ZoneKind kind) {
    const Zone& zone = rules_.zone(kind);
    if (zone.squares.empty()) return;
    const auto allow = [&](PieceSet pieces, std::string_view action) {
      say(zone_access(rules_, kind, pieces, action));
    };
    const bool crossable = !(zone.squares - SquareSet::corners(rules_.size())).empty();
    const bool alike = (zone.may_stop & in_play_) == (zone.may_cross & in_play_);
    allow(zone.may_stop, crossable && alike ? "stop_or_cross" : "stop");
    if (crossable && !alike) allow(zone.may_cross, "cross_empty");
    if (!has_all(zone.may_enter))
      allow(zone.may_enter, zone.parts_are_separate ? "enter_any" : "enter");
  }

  void hopping(Hop hop, PieceSet hoppers) {
    PhraseList places{PhraseList::Joint::Or};
    for (const ZoneKind kind : {ZoneKind::Throne, ZoneKind::Corners}) {
      if (!rules_.zone(kind).squares.empty()) places.items.emplace_back(zone_phrase(kind));
    }
    if (!(rules_.attacker_camps.squares | rules_.defender_camps.squares).empty()) {
      places.items.emplace_back(words::zone::friendly_camp());
    }
    if (hop == Hop::Restricted && places.items.empty()) return;
    const auto [who, pieces] = PieceGroup(hoppers, in_play_);
    const char* kind = hop == Hop::Capturing ? "capturing"
                       : hop == Hop::Free    ? "free"
                                             : "restricted";
    say(rule::hop({.kind = kind, .pieces = pieces, .places = places, .who = who}));
  }

  void capturing() {
    begin(words::topic::capturing());
    say(rule::sandwich());
    say(rule::safe_between());
    const KingRules& king = rules_.king;
    say(king.is_hammer && king.is_anvil ? rule::king_armed()
        : king.is_hammer                ? rule::king_hammer()
        : king.is_anvil                 ? rule::king_anvil()
                                        : rule::king_unarmed());
    hostile_squares();
    if (rules_.shieldwall != Shieldwall::Off) {
      say(rule::shieldwall({.corners = rules_.shieldwall == Shieldwall::AlsoAgainstCorners,
                            .flank = rules_.shieldwall_needs_flank}));
    }
    if (rules_.linnaean_capture) say(rule::linnaean());
    if (has_any(PieceSet::of(PieceKind::Guard))) say(rule::guard());
    if (has_any(PieceSet::of(PieceKind::Mercenary))) say(rule::mercenary());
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
      say(empty == occupied ? rule::hostile({.victims = group(empty), .zone = zone_phrase(kind)})
                            : rule::hostile_by_state({.empty = group(empty),
                                                      .occupied = group(occupied),
                                                      .zone = zone_phrase(kind)}));
    }
    if (!any) {
      say(rule::nothing_hostile());
    } else if (!rules_.harmless_to_attackers.empty()) {
      say(rule::harmless(squares_phrase(rules_.harmless_to_attackers.squares())));
    }
  }

  void berserk() {
    switch (rules_.berserk) {
      case Berserk::Off: return;
      case Berserk::MayCapture: say(rule::run_may_capture()); break;
      case Berserk::MustCapture: say(rule::run_must_capture()); break;
      case Berserk::MustMove: return say(rule::run_must_move());
    }
    say(rule::run_escape(rules_.escape_prolongs_run));
  }

  void taking_the_king() {
    begin(words::topic::king());
    const KingStrength strength = rules_.king.strength;
    PhraseList helpers{PhraseList::Joint::Or};
    for (const ZoneKind kind : kZoneKinds) {
      // A strong king beside a true corner is on the edge, where he is safe.
      const bool only_helps_on_edge =
          strength == KingStrength::Strong &&
          (rules_.zone(kind).squares - SquareSet::corners(rules_.size())).empty();
      if (is_hostile(kind, Piece::King) && !only_helps_on_edge)
        helpers.items.emplace_back(zone_phrase(kind));
    }
    if (strength == KingStrength::Strong || strength == KingStrength::Middleweight) {
      say(rule::king_strong());
      say(strength == KingStrength::Strong ? rule::king_safe_on_edge()
                                           : rule::king_falls_on_edge());
    } else {
      say(rule::king_weak());
      if (strength != KingStrength::Weak && !rules_.throne.squares.empty())
        say(rule::king_strong_on_throne(strength == KingStrength::GuardedByThrone));
    }
    if (!helpers.items.empty()) say(rule::king_helpers(helpers));
    if (has_any(kAttackingOfficers)) officers_against_king();
  }

  void officers_against_king() {
    const PhraseList officers = PieceGroup(kAttackingOfficers, in_play_).pieces;
    const auto helps = [&](ZoneKind kind) { return is_hostile(kind, Piece::King); };
    if (rules_.officer_capture == OfficerCapture::Anywhere) {
      say(rule::officers({.helped = std::ranges::any_of(kZoneKinds, helps), .officers = officers}));
    } else if (rules_.king.strength != KingStrength::Middleweight) {
      say(rule::officers_off_throne({.helped = helps(ZoneKind::Corners), .officers = officers}));
    }
  }

  void winning() {
    begin(words::topic::winning());
    say(rule::escape(rules_.escape == Escape::Edge));
    if (rules_.exit_fort) say(rule::exit_fort());
    say(rule::king_taken());
    if (rules_.encirclement) say(rule::encirclement());
    if (rules_.no_escape) say(rule::no_escape());
    say(rule::no_moves());
  }

  void repetition() {
    begin(words::topic::repetition());
    const Repetition& repetition = rules_.repetition;
    const Message time = words::ending::nth_time(repetition.occurrence);
    switch (repetition.rule) {
      case RepetitionRule::Ignore: say(rule::repeat_freely()); break;
      case RepetitionRule::Draw: say(rule::repeat_draws(time)); break;
      case RepetitionRule::Vary: say(rule::repeat_barred(time)); break;
      case RepetitionRule::DefendersVary: say(rule::repeat_barred_to_defenders(time)); break;
      case RepetitionRule::DefendersLose: say(rule::repeat_defenders_lose(time)); break;
      case RepetitionRule::MoverLoses: say(rule::repeat_loses(time)); break;
      case RepetitionRule::MoverWins: say(rule::repeat_wins(time)); break;
    }
    if (repetition.rule != RepetitionRule::Ignore && !repetition.counts_start)
      say(rule::start_not_counted());
    if (rules_.move_limit != kNoMoveLimit) say(rule::move_limit(rules_.move_limit));
    say(rule::resign_or_agree());
  }

  const RuleSet& rules_;
  PieceSet in_play_;
  std::vector<RulesSectionOf<Message>> sections_;
};

}  // namespace

std::vector<RulesSectionOf<Message>> rules_messages(const RuleSet& rules) {
  return RulesDescriber(rules).describe();
}

std::vector<RulesSection> describe_rules(const RuleSet& rules) {
  std::vector<RulesSection> sections;
  for (const auto& [heading, sentences] : rules_messages(rules)) {
    sections.push_back({english(heading), {}});
    std::ranges::transform(sentences, std::back_inserter(sections.back().sentences), english);
  }
  return sections;
}

Message goal_message(const RuleSet& rules, Side side) {
  if (side == Side::Attackers) return words::goal::attackers(rules.encirclement);
  return words::goal::defenders({.edge = rules.escape == Escape::Edge, .fort = rules.exit_fort});
}

}  // namespace tafl
