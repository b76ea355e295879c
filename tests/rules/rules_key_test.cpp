#include "rules/rules_key.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <set>

namespace tafl {
namespace {

constexpr Piece kKnight = make_piece(Side::Attackers, PieceKind::Knight);

TEST(RulesKey, TellsApartEveryRuleThatCanBearOnPlay) {
  RuleSet base = classic_rules();
  base.berserk = Berserk::MayCapture;
  base.start.pieces[{3, 0}] = kKnight;
  const std::vector<std::function<void(RuleSet&)>> changes{
      [](RuleSet&) {},
      [](RuleSet& rules) { rules.no_escape = true; },
      [](RuleSet& rules) { rules.escape_prolongs_run = false; },
      [](RuleSet& rules) { rules.officer_capture = OfficerCapture::AwayFromThrone; },
      [](RuleSet& rules) { rules.hop[kKnight] = Hop::Never; },
      [](RuleSet& rules) { rules.speed_limit[kKnight] = 2; },
      [](RuleSet& rules) { rules.throne.may_stop.insert(kKnight); },
      [](RuleSet& rules) { rules.throne.hostile_empty.insert(Piece::King); },
      [](RuleSet& rules) { rules.repetition.counts_start = false; },
      [](RuleSet& rules) { rules.king.is_anvil = false; },
      [](RuleSet& rules) { rules.start.pieces[{3, 0}] = Piece::Attacker; },
  };
  std::set<std::uint64_t> keys;
  for (const auto& change : changes) {
    RuleSet rules = base;
    change(rules);
    keys.insert(RulesKey(rules).play);
  }
  EXPECT_EQ(keys.size(), changes.size());
}

TEST(RulesKey, IgnoresTheNameAndWhatTheGameLacks) {
  RuleSet rules = classic_rules();
  const RulesKey classic(rules);
  rules.name = "ours";
  rules.hop[kKnight] = Hop::Never;
  rules.attacker_camps.may_stop = {};
  rules.escape_prolongs_run = false;
  EXPECT_EQ(RulesKey(rules), classic);

  rules.move_limit = 50;
  EXPECT_NE(RulesKey(rules), classic);
  EXPECT_TRUE(RulesKey(rules).is_game_of(classic));
  rules.start.turn = opponent(rules.start.turn);
  EXPECT_FALSE(RulesKey(rules).is_game_of(classic));
  EXPECT_TRUE(RulesKey(rules).plays_like(classic));
}

}  // namespace
}  // namespace tafl
