#include <gmock/gmock.h>

#include <set>

#include "eval/evaluator.hpp"
#include "lab/training/duel.hpp"
#include "lab/training/lessons.hpp"
#include "lab/training/mixture.hpp"
#include "lab/training/selfplay.hpp"
#include "lab/training/sieges.hpp"
#include "lab/training/term_fit.hpp"
#include "lab/training/trainer.hpp"
#include "rules/rules_key.hpp"
#include "rules/symmetry.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using test::must;
using testing::HasSubstr;

SelfplaySettings quick_selfplay() {
  return {.rules = must(resolve_rules("brandubh")), .nodes = 100};
}

const std::vector<TrainingGame>& some_games() {
  static const std::vector<TrainingGame> games = [] {
    std::vector<TrainingGame> played(30);
    Searcher searcher({}, 1);
    for (int number = 0; number < 30; ++number)
      played[number] = play_training_game(quick_selfplay(), number, searcher);
    for (const char* name : {"berserk", "tablut", "copenhagen-13"})
      played.push_back(
          play_training_game({.rules = must(resolve_rules(name)), .nodes = 20}, 0, searcher));
    return played;
  }();
  return games;
}

SampleSet some_samples() {
  SampleSet samples;
  for (const TrainingGame& game : some_games()) must(samples.add(game, kDefaultResultShare));
  return samples;
}

Trainer new_trainer(int epochs) {
  Random random(1);
  return {Model::random(random), some_samples(), {.epochs = epochs, .learning_rate = 0.005}};
}

Result<std::size_t> count_games(std::string_view bytes, int& games) {
  games = 0;
  return read_training_games(bytes, [&](const TrainingGame& game) {
    ++games;
    return for_each_lesson(game, 0, [](const Position&, Lesson) {});
  });
}

TEST(Selfplay, AGameDependsOnItsNumberAlone) {
  Searcher searcher({}, 1);
  const std::string alone = encode_training_game(play_training_game(quick_selfplay(), 7, searcher));
  EXPECT_EQ(alone, encode_training_game(some_games()[7]));
  EXPECT_NE(alone, encode_training_game(some_games()[8]));
}

TEST(Selfplay, EveryGameOfTheMixtureCanBeLearntFrom) {
  Searcher searcher({}, 1);
  SampleSet samples;
  for (int number = 0; number < test::cases(150); ++number)
    must(samples.add(play_training_game({.nodes = 1}, number, searcher), kDefaultResultShare));
  EXPECT_GT(samples.batches(samples.size()).size(), test::kRunsInFull ? 15U : 2U);
}

TEST(SelfplayFile, LosesOnlyAnUnfinishedLastGame) {
  const std::string first = encode_training_game(some_games()[0]);
  const std::string both = first + encode_training_game(some_games()[1]);
  int games = 0;
  EXPECT_EQ(must(count_games(both, games)), both.size());
  EXPECT_EQ(games, 2);
  for (const std::size_t kept : {first.size() + 3, first.size() + 15, both.size() - 1}) {
    EXPECT_EQ(must(count_games(both.substr(0, kept), games)), first.size());
  }
}

TEST(SelfplayFile, NamesADamagedGame) {
  const std::string game = encode_training_game(some_games()[0]);
  int games = 0;
  for (const std::size_t place : {std::size_t{0}, std::size_t{14}, game.size() / 2}) {
    std::string bytes = game + game;
    bytes[game.size() + place] ^= 1;
    EXPECT_THAT(count_games(bytes, games).error().message, HasSubstr("game 2 is damaged"));
  }
  EXPECT_THAT(count_games("1. d1-d3", games).error().message, HasSubstr("not a file of self-play"));
}

TEST(SelfplayFile, ReadsVersionOne) {
  int games = 0;
  must(count_games(test::file_text(test::source_path("tests/data/selfplay-v1.sample")), games));
  EXPECT_EQ(games, 2);
}

TEST(Trainer, LearnsAndTheEngineAgreesWithWhatItLearnt) {
  const SampleSet samples = some_samples();
  const auto error_of = [&](const Model& model) { return loss_of(model, samples).mean_value(); };
  Trainer trainer = new_trainer(25);
  const double before = error_of(trainer.model());
  while (trainer.epochs_done() < 25) trainer.run_epoch();
  const double after = error_of(trainer.model());
  EXPECT_LT(after, before / 2);

  const Net net = must(Net::read(write_net(trainer.model().quantised())));
  double engine_error = 0;
  double falls = 0;
  double rises = 0;
  for (const TrainingGame& game : some_games()) {
    std::optional<Evaluator> evaluator;
    must(for_each_lesson(game, kDefaultResultShare, [&](const Position& position, Lesson lesson) {
      if (!evaluator) evaluator.emplace(position.rules(), &net);
      evaluator->restart();
      const Symmetry as_trained(static_cast<int>(position.hash() % Symmetry::kCount),
                                position.size());
      const Position image(position.rules(), as_trained(position.setup()));
      const Score estimate = evaluator->evaluate(image);
      engine_error += std::pow(win_chance(estimate) - lesson.target, 2);
      const Swing swing = evaluator->swing(image);
      const float surprise = lesson.searched * kScorePerLogit - static_cast<float>(estimate);
      falls += -surprise > static_cast<float>(swing.fall) ? 1 : 0;
      rises += surprise > static_cast<float>(swing.rise) ? 1 : 0;
    }));
  }
  EXPECT_NEAR(engine_error / static_cast<double>(samples.size()), after, after / 10);
  EXPECT_NEAR(falls / static_cast<double>(samples.size()), 0.1, 0.06);
  EXPECT_NEAR(rises / static_cast<double>(samples.size()), 0.1, 0.06);
}

TEST(Trainer, ResumesToTheSameNet) {
  Trainer whole = new_trainer(3);
  whole.run_epoch();
  const std::string checkpoint = whole.checkpoint();
  Trainer resumed = new_trainer(3);
  must(resumed.resume(checkpoint));
  for (Trainer* trainer : {&whole, &resumed}) {
    while (trainer->epochs_done() < 3) trainer->run_epoch();
  }
  EXPECT_TRUE(resumed.checkpoint() == whole.checkpoint());
  EXPECT_THAT(new_trainer(4).resume(checkpoint).error().message,
              HasSubstr("other games or settings"));
  EXPECT_THAT(new_trainer(3).resume(checkpoint.substr(1)).error().message, HasSubstr("damaged"));
}

TEST(Model, MovesAShareOfTheWayToAnother) {
  Random random(2);
  const Model from = Model::random(random);
  const Model to = Model::random(random);
  Model moved = from;
  moved.move_towards(to, 0.25F);
  for (std::size_t row = 0; row < moved.rows().size(); ++row) {
    ASSERT_NEAR(moved.rows()[row].values[1],
                (3 * from.rows()[row].values[1] + to.rows()[row].values[1]) / 4, 1e-6);
  }
}

TEST(Model, ComesBackUnchangedFromItsFile) {
  Random random(3);
  const std::string bytes = write_net(Model::random(random).quantised());
  EXPECT_TRUE(write_net(Model::from_net(must(Net::read(bytes))).quantised()) == bytes);
}

TEST(Model, MadeFromANetOfOneBoardPlaysAsThatDid) {
  const Net old = must(Net::read(test::file_text(test::source_path("tests/data/net-v1.sample"))));
  const Net spread = must(Net::read(write_net(Model::from_net(old).quantised())));
  const Game game = test::game_from("/3t3/1t5/3T3/t1T2tt/2K4/3t3/3t3/", Side::Attackers);
  EXPECT_NEAR(Evaluator(game.rules(), &spread).evaluate(game.position()),
              Evaluator(game.rules(), &old).evaluate(game.position()), 30);
}

TEST(Mixture, HasEverySizeAndNeverGivesTheRulesThatAreKeptUnseen) {
  Random random(4);
  std::set<std::uint64_t> unseen;
  for (int draw = 0; draw < test::cases(300); ++draw)
    unseen.insert(RulesKey(draw_unseen_rules(random)).play);
  std::set<int> sizes;
  int special = 0;
  for (int draw = 0; draw < test::cases(3000); ++draw) {
    const RuleSet rules = draw_from_mixture(random);
    ASSERT_FALSE(unseen.contains(RulesKey(rules).play));
    const Game game = must(Game::start(rules));
    ASSERT_FALSE(game.is_over());
    sizes.insert(rules.size());
    special += game.rules().is_plain() ? 0 : 1;
  }
  if (!test::kRunsInFull) return;
  EXPECT_EQ(sizes.size(), 8U);
  EXPECT_GT(special, 60);
}

TEST(Sieges, MoveMenButNeitherAddNorLoseAny) {
  Random random(5);
  const Game usual = must(Game::start(must(resolve_rules("copenhagen"))));
  int kings_on_edge = 0;
  for (int draw = 0; draw < 100; ++draw) {
    RuleSet rules = usual.rule_set();
    begin_a_siege(rules, random);
    const Game game = must(Game::start(rules));
    for (const Side side : kSides)
      ASSERT_EQ(game.position().count(side), usual.position().count(side));
    kings_on_edge += game.position().king().on_edge(rules.size()) ? 1 : 0;
  }
  EXPECT_GT(kings_on_edge, 15);
}

TEST(TermFit, ExplainsTheGamesBetterThanNoWeights) {
  TermFit fit;
  for (const TrainingGame& game : std::span(some_games()).first(30)) must(fit.add(game));
  EXPECT_LT(fit.error(fit.solve({})), fit.error({}) * 0.7);
}

TEST(Duel, EqualPlayersShareThePointsAndADeeperOneWins) {
  const RuleSet rules = must(resolve_rules("brandubh"));
  const Duelist shallow{.limits = {.depth = 1, .handicap = {.short_sighted = true}}};
  EXPECT_DOUBLE_EQ(play_duel(rules, shallow, shallow, 4, 1, 2).score, 0.5);
  EXPECT_GT(play_duel(rules, {.limits = {.depth = 4}}, shallow, 4, 1, 2).score, 0.8);
}

}  // namespace
}  // namespace tafl
