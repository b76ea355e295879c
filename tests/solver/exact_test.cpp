#include "solver/exact.hpp"

#include <gmock/gmock.h>

#include "notation/rules_string.hpp"
#include "search/prover.hpp"
#include "small_games.hpp"
#include "study/lines.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

namespace tafl::test {
namespace {

void play_a_move(Game& game, Random& random) {
  ASSERT_TRUE(game.play(eventful_move(game, random)));
}

// The prover is a plain minimax that knows the game's history, but sees only a few plies.
TEST(ExactAnswer, CountsRepetitionsAndTheMoveLimitAsTheProverDoes) {
  constexpr int kDepth = 6;
  int changed_by_history = 0;
  int changed_by_limit = 0;
  int settled_by_search = 0;
  for (int seed = 0; seed < cases(60); ++seed) {
    Random random(seed);
    RuleSet rules = small_random_rules(random, 5, 2);
    rules.repetition = {random.chance(0.7) ? RepetitionRule::Draw : RepetitionRule::DefendersLose,
                        2 + random.below(2), random.chance(0.7)};
    if (seed % 3 == 0) rules.move_limit = 2 + random.below(4);
    Game game = must(Game::start(rules));
    if (!check_rules_for_exact_answer(game.rules())) continue;
    const TableSet tables = all_tables(game.shared_rules());
    for (; !game.is_over() && game.ply() < 8; play_a_move(game, random)) {
      SCOPED_TRACE(line_text(line_of(game)) + " under " + rules_string(rules));
      const ExactAnswer answer = ExactSolver(game, tables).answer({});
      ASSERT_EQ(std::ssize(answer.moves), game.legal_move_count());
      if (const auto searched = answer_by_search(game);
          searched && rules.repetition.rule == RepetitionRule::Draw) {
        EXPECT_EQ(exact_json(game, *searched)["moves"], exact_json(game, answer)["moves"]);
        EXPECT_EQ(searched->line.size(), answer.line.size());
        ++settled_by_search;
      }
      Position position = game.position();
      for (const auto& [move, verdict] : answer.moves) {
        const Game after = after_line(game, {&move, 1});
        for (const Side side : kSides) {
          const std::optional<int> rest =
              after.is_over()
                  ? (after.outcome().winner == win_for(side) ? std::optional(0) : std::nullopt)
                  : Prover().shortest_win(after, side, kDepth - 1);
          if (rest) {
            ASSERT_EQ(verdict.winner, win_for(side)) << line_text({&move, 1});
          }
          if (verdict.winner != win_for(side) || !verdict.plies || !verdict.is_shortest) continue;
          ASSERT_EQ(rest.value_or(kDepth) + 1, std::min(*verdict.plies, kDepth + 1))
              << line_text({&move, 1});
        }
        const Worth fresh = tables.worth_of(position, move);
        const bool is_changed = !fresh.is_endless() && verdict.plies != fresh.plies();
        (rules.move_limit == kNoMoveLimit ? changed_by_history : changed_by_limit) +=
            is_changed ? 1 : 0;
      }
      if (answer.verdict.plies) {
        EXPECT_EQ(after_line(game, answer.line).outcome().winner, answer.verdict.winner);
        EXPECT_TRUE(!answer.verdict.is_shortest || std::ssize(answer.line) == answer.verdict.plies);
      }
    }
  }
  if (!kRunsInFull) return;
  EXPECT_GT(changed_by_history, 20);
  EXPECT_GT(changed_by_limit, 20);
  EXPECT_GT(settled_by_search, 20);
}

}  // namespace
}  // namespace tafl::test
