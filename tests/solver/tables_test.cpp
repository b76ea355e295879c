#include <gmock/gmock.h>

#include <deque>
#include <map>

#include "notation/rules_string.hpp"
#include "small_games.hpp"
#include "solver/tables/audit.hpp"
#include "solver/tables/cost.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/oracle.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

/// Every position that play can reach, solved by the oracle's moves and the definition of a win.
class PlainSolution {
 public:
  struct Node {
    OracleGame game;
    Position position;  // Only for asking the tables.
    std::vector<int> next;
    Winner winner = Winner::None;
    int plies = 0;
  };

  explicit PlainSolution(const Rules& rules) {
    nodes.push_back({OracleGame(rules.set()), Position(rules)});
    std::size_t opened = 0;
    while (opened < nodes.size()) open(nodes[opened++]);
    for (int plies = 1; settle(plies); ++plies) {
    }
  }

  std::deque<Node> nodes;

 private:
  void open(Node& node) {
    for (const OracleMove move : node.game.legal_moves()) {
      Node after{node.game, node.position};
      after.game.play(move);
      MoveEffect effect;
      after.position.play(move == kOraclePass
                              ? Move::pass()
                              : Move{{move.from.x, move.from.y}, {move.to.x, move.to.y}},
                          effect);
      after.winner = after.game.outcome().winner;
      const auto [place, is_new] = places_.try_emplace(after.position.hash(), nodes.size());
      if (is_new) nodes.push_back(std::move(after));
      node.next.push_back(place->second);
    }
  }

  bool settle(int plies) {
    bool found = false;
    for (Node& node : nodes) {
      if (node.winner != Winner::None) continue;
      const Side side = node.game.board().turn();
      const auto won_by = [&](Side winner) {
        return std::ranges::count_if(node.next, [&](int next) {
          return nodes[next].winner == win_for(winner) && nodes[next].plies < plies;
        });
      };
      if (won_by(side) == 0 && won_by(opponent(side)) < std::ssize(node.next)) continue;
      node.winner = win_for(won_by(side) > 0 ? side : opponent(side));
      node.plies = plies;
      found = true;
    }
    return found;
  }

  std::map<Hash, int> places_;
};

TEST(Tables, AgreeWithTheOracleOnEveryPositionUnderRandomRules) {
  std::map<Winner, int> winners;
  int longest = 0;
  int in_runs = 0;
  for (int seed = 0; seed < cases(8); ++seed) {
    Random random(seed);
    RuleSet set = small_random_rules(random, 5, 2);
    if (seed < 2) {  // With so few men, chance seldom gives a run.
      set = game_from("/1t3/5/2K2/5/3t1/", Side::Attackers, {"hostile-squares"}).rule_set();
      set.berserk = seed == 0 ? Berserk::MustMove : Berserk::MayCapture;
    }
    const auto rules = must(Rules::compile(set));
    const TableSet tables = all_tables(rules);
    PlainSolution plain(*rules);
    // The start is not judged as a position after a move is.
    for (auto node = plain.nodes.begin() + 1; node != plain.nodes.end(); ++node) {
      if (node->game.outcome().is_over() || tables.table_of(node->position) == nullptr) continue;
      const Worth worth = tables.worth_of(node->position);
      ASSERT_EQ(
          std::pair(worth.winner(node->position.turn()), worth.is_endless() ? 0 : worth.plies()),
          std::pair(node->winner, node->plies))
          << position_text(node->position.setup()) << " under " << rules_string(rules->set());
      ++winners[node->winner];
      longest = std::max(longest, node->plies);
      in_runs += node->position.in_run() ? 1 : 0;
    }
  }
  if (!kRunsInFull) return;
  EXPECT_EQ(winners.size(), 3);
  EXPECT_GE(longest, 10);
  EXPECT_GT(in_runs, 0);
}

// Building a table audits it, so this tries the numbering and the backward moves on more men and
// larger boards than the oracle has time for.
TEST(Tables, PassTheirAuditAndDoNotDependOnTheThreads) {
  const std::array shapes{std::pair{5, 3}, std::pair{5, 3}, std::pair{7, 2}, std::pair{19, 1}};
  for (int seed = 0; seed < cases(12); ++seed) {
    Random random(seed + 1000);
    const auto [size, soldiers] = shapes[seed % shapes.size()];
    const auto rules = must(Rules::compile(small_random_rules(random, size, soldiers)));
    const Material most{Position(*rules)};
    EXPECT_TRUE(all_tables(rules).table_of(most).bytes() ==
                all_tables(rules, 3).table_of(most).bytes())
        << rules_string(rules->set());
  }
}

TEST(Numbering, GivesEachArrangementItsOwnNumberAndCostsWhatWasSaid) {
  for (int seed = 0; seed < cases(60); ++seed) {
    Random random(seed);
    const int size = 5 + 2 * random.below(3);
    const auto rules =
        must(Rules::compile(small_random_rules(random, size, 1 + random.below(size == 5 ? 8 : 4))));
    const Material material{Position(*rules)};
    const auto cells = std::make_shared<Cells>(*rules, symmetries_of(rules->set()));
    const Numbering numbering(cells, material);
    EXPECT_NEAR(cost_of(*cells, {&material, 1}).positions, 2.0 * numbering.size(),
                1e-9 * numbering.size());
    Cursor cursor(*rules, numbering);
    for (int trial = 0; trial < 200; ++trial) {
      const PositionNumber number =
          trial == 0 ? numbering.size() - 1 : random.next() % numbering.size();
      cursor.go_to(number, Side::Attackers);
      ASSERT_EQ(Material(cursor.position()), material);
      ASSERT_EQ(numbering.number(cursor.position()), number) << rules_string(rules->set());
    }
  }
}

class SmallTable : public testing::Test {
 protected:
  Game game_ = game_from("/1t3/5/2K2/5/3t1/", Side::Attackers, {"weak-king"});
  Material material_{game_.position()};
  TableSet tables_ = all_tables(game_.shared_rules());
  std::shared_ptr<Numbering> numbering_ = std::make_shared<Numbering>(tables_.cells(), material_);
  std::string title_ = tables_.title_of(material_);

  [[nodiscard]] std::vector<Worth::Code> codes() const {
    std::vector<Worth::Code> all;
    for (const Side turn : kSides) {
      for (PositionNumber number = 0; number < numbering_->size(); ++number)
        all.push_back(tables_.table_of(material_).at(turn, number).code());
    }
    return all;
  }
};

TEST_F(SmallTable, FailsItsAuditWithAnyOneWrongEntry) {
  audit_table(tables_, Table(numbering_, title_, codes()), {});
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    std::vector<Worth::Code> wrong = codes();
    Worth::Code& code = wrong[random.below(static_cast<int>(wrong.size()))];
    code = code == 0        ? Worth::win_in(9).code()
           : trial % 2 == 0 ? Worth().code()
                            : Worth(code).of_move().of_move().code();
    EXPECT_THROW(audit_table(tables_, Table(numbering_, title_, wrong), {}), std::logic_error);
  }
}

TEST_F(SmallTable, HoldsMoreWorthsThanAByteCan) {
  std::vector<Worth::Code> many = codes();
  for (int place = 0; place < std::ssize(many); ++place)
    many[place] = Worth::loss_in(place % 1000).code();
  const Table table(numbering_, title_, many);
  EXPECT_EQ(table.at(Side::Attackers, 777), Worth::loss_in(777));
  EXPECT_EQ(table.at(Side::Defenders, numbering_->size() - 1).code(), many.back());
}

TEST_F(SmallTable, IsRefusedWhenDamagedOrMistaken) {
  const std::string whole(tables_.table_of(material_).bytes());
  const auto complaint = [&](const std::string& bytes, const std::string& title) {
    const Result<Table> table = Table::read(numbering_, title, {bytes});
    return table ? "" : table.error().message;
  };
  EXPECT_EQ(complaint(whole, title_), "");
  EXPECT_THAT(complaint(whole, title_ + "x"), HasSubstr("not this table"));
  EXPECT_THAT(complaint(whole.substr(0, whole.size() - 1), title_), HasSubstr("checksum"));
  std::string flipped = whole;
  flipped[whole.size() / 2] ^= 1;
  EXPECT_THAT(complaint(flipped, title_), HasSubstr("checksum"));
}

TEST(Tables, AreWrittenAsInVersion1) {
  const Game game = game_from("/1t3/1T3/2K2/5/5/", Side::Attackers);
  EXPECT_TRUE(all_tables(game.shared_rules()).table_of(Material(game.position())).bytes() ==
              file_text(source_path("tests/solver/data/version-1.table")));
}

}  // namespace
}  // namespace tafl::test
