#include "small_games.hpp"

#include "solver/tables/retrograde.hpp"
#include "support/random_rules.hpp"

namespace tafl::test {

RuleSet small_random_rules(Random& random, int size, int soldiers) {
  while (true) {
    RuleSet rules = random.chance(0.5) ? random_borrowed_rules(random) : random_house_rules(random);
    if (rules.size() != size) continue;
    std::vector<Square> men;
    for (const Square square : SquareSet::whole_board(size).squares()) {
      const Piece piece = rules.start.pieces[square];
      if (piece != Piece::None && piece != Piece::King) men.push_back(square);
    }
    while (std::ssize(men) > soldiers) {
      const auto spare = men.begin() + random.below(static_cast<int>(men.size()));
      rules.start.pieces[*spare] = Piece::None;
      men.erase(spare);
    }
    rules.repetition = {};
    rules.move_limit = kNoMoveLimit;
    const Result<Game> game = Game::start(rules);
    if (game && !game->is_over() && !game->rules().has_mercenaries() &&
        std::ssize(men) == soldiers && game->position().count(Side::Attackers) > 0)
      return rules;
  }
}

TableSet all_tables(const std::shared_ptr<const Rules>& rules, int threads) {
  const Material most{Position(*rules)};
  TableSet tables(rules, most);
  for (const Material& material : most.with_remnants())
    tables.put(material,
               audited_table(tables, material,
                             std::make_shared<Numbering>(tables.cells(), material), {threads}));
  return tables;
}

}  // namespace tafl::test
