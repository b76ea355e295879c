#include <gmock/gmock.h>

#include <set>

#include "eval/evaluator.hpp"
#include "eval/random_net.hpp"
#include "rules/rules_key.hpp"
#include "rules/switches.hpp"
#include "support/effort.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using test::must;
using test::random_net;
using testing::HasSubstr;

Game start_of_preset(std::string_view name) {
  return must(Game::start(must(resolve_rules(name))));
}

Score score_of(const Game& game, const Net& net) {
  return Evaluator(game.rules(), &net).evaluate(game.position());
}

std::string version_one_bytes() {
  return test::file_text(test::source_path("tests/data/net-v1.sample"));
}

/// Changes a file's body, and gives it the checksum that fits.
std::string resealed(std::string bytes, const std::function<void(std::string&)>& change) {
  bytes.resize(bytes.size() - sizeof(std::uint64_t));
  change(bytes);
  ByteWriter file;
  file.put_all<char>(bytes);
  return file.sealed();
}

TEST(NetFile, SurvivesTheRoundTrip) {
  const std::string bytes = write_net(*random_net().weights());
  const Net again = must(Net::read(bytes));
  EXPECT_TRUE(write_net(*again.weights()) == bytes);
  EXPECT_EQ(again.id(), random_net().id());
  EXPECT_LT(bytes.size(), 4'000'000U);
}

TEST(NetFile, IsRefusedWhenDamaged) {
  const auto refusal = [](const std::string& bytes) { return Net::read(bytes).error().message; };
  for (const std::string& bytes : {write_net(NetWeights{}), version_one_bytes()}) {
    std::string flipped = bytes;
    flipped[bytes.size() / 2] ^= 1;
    EXPECT_THAT(refusal(flipped), HasSubstr("damaged"));
    EXPECT_THAT(refusal(bytes.substr(0, 9)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(resealed(bytes, [](auto& body) { body.pop_back(); })),
                HasSubstr("wrong length"));
    EXPECT_THAT(refusal(resealed(bytes, [](auto& body) { body[8] = 3; })), HasSubstr("version 3"));
  }
  EXPECT_THAT(refusal(""), HasSubstr("not a tafl net"));
  EXPECT_THAT(refusal(resealed(version_one_bytes(), [](auto& body) { body.back() = 0x7F; })),
              HasSubstr("out of range"));
}

TEST(NetFile, OfVersionOneGivesTheScoresThatItGaveInRelease1) {
  const Net net = must(Net::read(version_one_bytes()));
  Game game = start_of_preset("brandubh");
  EXPECT_EQ(score_of(game, net), -529);
  test::play_moves(game, "d2-e2 d3-b3 a4-a5 d4-d2");
  EXPECT_EQ(score_of(game, net), -954);
  EXPECT_LT(Evaluator(game.rules(), &net).drawishness(game.position()), 1e-9);
  Evaluator evaluator(game.rules(), &net);
  evaluator.evaluate(game.position());
  EXPECT_EQ(evaluator.swing(game.position()).fall, kUsualSwing);
  EXPECT_EQ(evaluator.swing(game.position()).rise, kUsualSwing);
}

TEST(NetLibrary, TakesTheLatestNetThatFits) {
  NetLibrary nets;
  const Game brandubh = start_of_preset("brandubh");
  EXPECT_EQ(nets.evaluator_name(brandubh.rules()), "heuristic");
  nets.add(random_net());
  must(nets.add(version_one_bytes()));
  EXPECT_EQ(nets.find(brandubh.rules())->only_size(), 7);
  EXPECT_EQ(nets.find(start_of_preset("ard-ri").rules())->only_size(), 7);
  for (const Game& game :
       {start_of_preset("classic"), test::game_from("/7/7/7/3K3/7/3c3/7/", Side::Defenders)})
    EXPECT_EQ(nets.evaluator_name(game.rules()), "net " + random_net().id());
}

TEST(NetInputs, StayWithinTheNetUnderAnyRules) {
  Random random(8);
  for (int trial = 0; trial < test::cases(300); ++trial) {
    const Game game = must(Game::start(test::random_rules(random)));
    const NetInputs inputs(game.rules());
    ASSERT_LT(inputs.of_rules().back(), NetInputs::kCount);
    const BoardView& view = inputs.views().from(game.position().king());
    for (const int fact : FactFinder(game.rules()).facts(game.position(), view)) {
      ASSERT_GE(fact, 0);
      ASSERT_LT(fact, FactFinder::kFirstSpecial);
    }
    const int king = inputs.of_king(inputs.views().king_squares()[view.king_place])[0];
    ASSERT_TRUE(king >= NetInputs::kFirstKing && king < NetInputs::kFirstRole);
  }
}

TEST(RuleTraits, TellEverySwitchApartThatChangesThePlay) {
  std::set<std::vector<int>> seen{rule_traits(start_of_preset("classic").rules())};
  for (const SwitchInfo& entry : switches()) {
    const auto rules =
        apply_switches(classic_rules(), std::array{entry.id}).and_then(Rules::compile);
    if (!rules || RulesKey((*rules)->set()).plays_like(RulesKey(classic_rules()))) continue;
    // A draw by repetition is what the classic game comes to anyway.
    EXPECT_EQ(seen.insert(rule_traits(**rules)).second, entry.id != Switch::RepetitionDraw)
        << entry.name;
  }
  EXPECT_GT(seen.size(), 12U);
}

TEST(Evaluator, KnowsASpecialPieceFromASoldier) {
  EXPECT_NE(score_of(test::game_from("/7/1t5/7/3K3/7/3c3/7/", Side::Defenders), random_net()),
            score_of(test::game_from("/7/1c5/7/3K3/7/3t3/7/", Side::Defenders), random_net()));
}

TEST(Chances, AddUpAndKeepTheShareOfThePoints) {
  for (const double share : {0.0, 0.2, 0.5, 0.9, 1.0}) {
    for (const double drawishness : {0.0, 0.4, 1.0}) {
      const auto [win, draw, loss] = split_share(share, drawishness);
      EXPECT_NEAR(win + draw + loss, 1, 1e-12);
      EXPECT_NEAR(win + draw / 2, share, 1e-12);
      EXPECT_GE(std::min({win, draw, loss}), -1e-12);
    }
  }
  EXPECT_DOUBLE_EQ(split_share(0.5, 1).draw, 1);
}

}  // namespace
}  // namespace tafl
