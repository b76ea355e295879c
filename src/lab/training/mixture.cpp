#include "lab/training/mixture.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "rules/game.hpp"
#include "rules/layouts.hpp"
#include "rules/rules_key.hpp"
#include "rules/switches.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

template <typename T>
struct Share {
  T item;
  int parts;
};

/// In parts of a thousand games. Games on small boards are short, so they get more.
constexpr auto kNamedGames = std::to_array<Share<std::string_view>>({
    {"copenhagen", 70},
    {"classic", 35},
    {"fetlar", 35},
    {"tablut", 200},
    {"ashton", 130},
    {"brandubh", 280},
    {"copenhagen-13", 5},
    {"alea-evangelii", 5},
    {"ard-ri", 15},
    {"magpie", 7},
    {"berserk", 5},
    {"historical-13", 5},
});
constexpr int kPartsInAll = 1000;
constexpr int kPartsOfAnyPreset = 45;
constexpr int kPartsOfClassicOnAnyBoard = 23;

constexpr auto kBoardSizes = std::to_array<Share<int>>(
    {{5, 10}, {7, 22}, {9, 28}, {11, 22}, {13, 10}, {15, 5}, {17, 2}, {19, 1}});

constexpr double kChanceOfOwnLayout = 0.4;
constexpr double kChanceOfSwitch = 0.15;
constexpr double kChanceOfOddity = 0.03;
constexpr double kChanceOfSpecialPieces = 0.05;
constexpr int kRuleSetsPerUnseen = 8;

template <typename List>
const auto& any_of(const List& list, Random& random) {
  return list[random.below(static_cast<int>(list.size()))];
}

void set_any_layout(RuleSet& rules, Random& random) {
  int part = random.below(100);
  const int size = std::ranges::find_if(kBoardSizes, [&](auto share) {
                     return (part -= share.parts) < 0;
                   })->item;
  std::vector<Layout> fitting;
  std::ranges::copy_if(layouts(), std::back_inserter(fitting),
                       [&](const Layout& layout) { return layout.size == size; });
  rules.set_start(named_layout(any_of(fitting, random).name).value());
}

/// The rules that no switch states.
void add_oddities(RuleSet& rules, Random& random) {
  const auto sometimes = [&](auto& rule, auto last) {
    if (random.chance(kChanceOfOddity))
      rule = static_cast<decltype(last)>(random.below(static_cast<int>(last) + 1));
  };
  constexpr int kFastestLimit = 4;
  sometimes(rules.king.strength, KingStrength::Weak);
  sometimes(rules.king.is_hammer, true);
  sometimes(rules.king.is_anvil, true);
  sometimes(rules.shieldwall, Shieldwall::AlsoAgainstCorners);
  sometimes(rules.berserk, Berserk::MustMove);
  sometimes(rules.repetition.rule, RepetitionRule::MoverWins);
  sometimes(rules.hop[Piece::King], Hop::Capturing);
  for (const Piece piece : {Piece::Attacker, Piece::Defender, Piece::King}) {
    sometimes(rules.speed_limit[piece], kFastestLimit);
    for (PieceSet* pieces : {&rules.throne.hostile_empty, &rules.corners.hostile_empty}) {
      if (random.chance(kChanceOfOddity))
        *pieces = pieces->contains(piece) ? *pieces - PieceSet{piece} : *pieces | PieceSet{piece};
    }
  }
  if (random.chance(kChanceOfOddity)) rules.throne.may_stop = PieceSet::all();
}

void promote_some_men(Setup& start, Random& random) {
  constexpr double kSharePromoted = 0.2;
  constexpr std::array kKinds{PieceKind::Commander, PieceKind::Knight, PieceKind::Mercenary,
                              PieceKind::Guard};
  const std::array kinds{any_of(kKinds, random), any_of(kKinds, random)};
  for (const Square square : SquareSet::whole_board(start.size).squares()) {
    Piece& piece = start.pieces[square];
    if (kind_of(piece) == PieceKind::Soldier && random.chance(kSharePromoted))
      piece = make_piece(side_of(piece), kinds[index_of(side_of(piece))]);
  }
}

bool is_kept_unseen(const RuleSet& rules) {
  return Random(RulesKey(rules).play).below(kRuleSetsPerUnseen) == 0;
}

bool is_named(const RuleSet& rules) {
  return std::ranges::any_of(presets(), [&](const Variant& preset) {
    RuleSet resized = preset.rules;
    resized.set_start(rules.start);
    return RulesKey(resized).plays_like(RulesKey(rules));
  });
}

RuleSet draw_house_rules(bool unseen, Random& random) {
  for (;;) {
    RuleSet rules = (random.chance(0.5) ? presets().front() : any_of(presets(), random)).rules;
    if (rules.name == kDefaultPreset || !random.chance(kChanceOfOwnLayout))
      set_any_layout(rules, random);
    for (const SwitchInfo& entry : switches()) {
      if (!random.chance(kChanceOfSwitch)) continue;
      const std::span<const Switch> one(&entry.id, 1);
      rules = (has_switch(rules, entry.id) ? apply_switches(rules, {}, one)
                                           : apply_switches(rules, one))
                  .value_or(rules);
    }
    add_oddities(rules, random);
    if (random.chance(kChanceOfSpecialPieces)) promote_some_men(rules.start, random);
    rules.name.clear();
    if (is_kept_unseen(rules) != unseen || (unseen && is_named(rules))) continue;
    if (const auto game = Game::start(rules); game && !game->is_over()) return rules;
  }
}

}  // namespace

RuleSet draw_from_mixture(Random& random) {
  int part = random.below(kPartsInAll);
  for (const auto& [name, parts] : kNamedGames) {
    if (part < parts) return find_preset(name)->rules;
    part -= parts;
  }
  if (part < kPartsOfAnyPreset) return any_of(presets(), random).rules;
  if (part >= kPartsOfAnyPreset + kPartsOfClassicOnAnyBoard) return draw_house_rules(false, random);
  RuleSet rules = classic_rules();
  set_any_layout(rules, random);
  return rules;
}

RuleSet draw_unseen_rules(Random& random) {
  return draw_house_rules(true, random);
}

}  // namespace tafl
