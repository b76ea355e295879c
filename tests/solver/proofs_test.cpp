#include <gmock/gmock.h>

#include <map>

#include "checker/certificate.hpp"
#include "engine/built_in_nets.hpp"
#include "notation/rules_string.hpp"
#include "small_games.hpp"
#include "solver/exact.hpp"
#include "solver/proofs/proof_files.hpp"
#include "solver/proofs/strategy.hpp"
#include "solver/proofs/subject.hpp"
#include "solver/yardstick.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

/// Grows a proof to its end, with each result passing through its line of text.
ProofPlan grown(ProofGraph& graph, std::uint64_t nodes_a_job) {
  JobWorker worker(graph.tables(), built_in_nets(), nodes_a_job);
  while (true) {
    ProofPlan plan = cheapest_plan(graph);
    if (plan.open().empty()) return plan;
    for (const ProofGraph::Id id : plan.open())
      must(graph.add(must(parse_job_result(line_of(worker.work_on(graph.line_to(id)))))));
  }
}

Result<std::uint64_t> checked(const std::shared_ptr<const Rules>& rules, Winner result,
                              const std::string& lines) {
  CertificateChecker checker(rules, result);
  for (const std::string& line : lines_of(lines)) must(checker.read_line(line));
  return checker.check([](std::uint64_t) {});
}

/// Random rules and a start in which the side to move has that at stake.
RuleSet rules_with(Stake stake, int soldiers, Random& random) {
  while (true) {
    RuleSet set = small_random_rules(random, 5, soldiers);
    const auto rules = must(Rules::compile(set));
    const Material material{Position(*rules)};
    if (const auto trial =
            random_trial(all_tables(rules), {&material, 1}, stake, Random(random.next()))) {
      set.start = trial->setup;
      return set;
    }
  }
}

TEST(ProofSearch, ComesToTheTablesVerdictWithACertificateOfItAndOfNoOther) {
  std::map<std::pair<Winner, bool>, int> verdicts;
  for (int seed = 0; seed < cases(24); ++seed) {
    Random random(seed);
    const int soldiers = seed % 8 == 0 ? 3 : 2;
    RuleSet set =
        rules_with(seed % 2 == 0 ? Stake::ShortWin : Stake::EndlessPlay, soldiers, random);
    set.repetition.rule = std::array{RepetitionRule::Ignore, RepetitionRule::Draw,
                                     RepetitionRule::DefendersLose}[random.below(3)];
    SCOPED_TRACE(rules_string(set));
    const auto rules = must(Rules::compile(set));
    const TableSet whole = all_tables(rules);
    const Verdict verdict = ExactSolver(Game(rules), whole).answer({}).verdict;
    const int table_soldiers = random.below(soldiers + 1);

    TableSet tables(rules, Material(Position(*rules)));
    for (const Material& material : table_materials(*rules, table_soldiers))
      tables.put(material, whole.table_of(material));
    ProofGraph graph(tables);
    const ProofPlan plan = grown(graph, 2000);
    ASSERT_EQ(plan.result, verdict.winner);
    const std::string lines = must(certificate_lines(graph, plan, [](std::uint64_t) {}));
    for (const Winner result : {Winner::Attackers, Winner::Defenders, Winner::Draw})
      EXPECT_EQ(checked(rules, result, lines).has_value(), result == verdict.winner);
    if (table_soldiers < soldiers) ++verdicts[{verdict.winner, verdict.plies.has_value()}];
  }
  // Each side's win on the board, a draw, and the attackers' win by repetition, all by search.
  if (kRunsInFull) {
    EXPECT_EQ(verdicts.size(), 4);
  }
}

TEST(ProofSearch, ClaimsNothingWhereEndlessPlayHasNoFixedWorth) {
  Random random(1);
  RuleSet set = rules_with(Stake::EndlessPlay, 2, random);
  set.repetition.rule = RepetitionRule::Vary;
  const TableSet tables = all_tables(must(Rules::compile(set)));
  ProofGraph graph(tables);
  EXPECT_EQ(grown(graph, 2000).result, Winner::None);
}

TEST(ProofGraph, RefusesAResultThatIsNotOfItsTree) {
  const Game game = game_from("/1t3/5/2K2/5/3t1/", Side::Attackers);
  const TableSet tables(game.shared_rules(), Material(game.position()));
  ProofGraph graph(tables);
  EXPECT_FALSE(graph.add({.line = {move_of("b1-c1")}}));
  EXPECT_FALSE(graph.add({.won = {move_of("c3-c1")}}));
  EXPECT_FALSE(graph.add({.scores = {{move_of("s19-s1"), 0}}}));
  EXPECT_EQ(graph.nodes().size(), 1);

  // A false win is taken on trust until the certificate is put together.
  must(graph.add({.winner = Side::Attackers, .won = {move_of("b1-c1")}}));
  const ProofPlan plan = cheapest_plan(graph);
  EXPECT_EQ(plan.result, Winner::Attackers);
  EXPECT_FALSE(certificate_lines(graph, plan, [](std::uint64_t) {}));
}

TEST(JobResult, MayEndInATableOnlyWhereThatIsWon) {
  const TableSet tables =
      all_tables(game_from("/1t3/5/2K2/5/3t1/", Side::Attackers).shared_rules());
  const auto replays = [&](Side winner) {
    return replay_job({.winner = winner, .won = {move_of("b1-c1")}}, tables,
                      [](const Picture&, Move) {})
        .has_value();
  };
  EXPECT_TRUE(replays(Side::Defenders));
  EXPECT_FALSE(replays(Side::Attackers));
}

TEST(ProofSubject, IsRefusedWhereTheProofWouldNotHoldInTheGame) {
  Game game = game_from("/1t3/5/2K2/5/3t1/", Side::Attackers, {"repetition-draw"});
  play_moves(game, "b1-c1 c3-c2 c1-b1 c2-c3");
  EXPECT_TRUE(rules_to_prove(game));
  play_moves(game, "b1-c1");
  EXPECT_THAT(rules_to_prove(game).error().message,
              testing::HasSubstr("--position /2t2/5/2K2/5/3t1/ --turn defenders"));
}

}  // namespace
}  // namespace tafl::test
