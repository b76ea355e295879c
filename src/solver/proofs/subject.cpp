#include "solver/proofs/subject.hpp"

#include <fmt/core.h>

#include "checker/certificate.hpp"
#include "solver/repetitions.hpp"
#include "solver/tables/cost.hpp"
#include "solver/tables/numbering.hpp"

namespace tafl {

Result<std::shared_ptr<const Rules>> rules_to_prove(const Game& game) {
  RuleSet rules = game.rule_set();
  rules.start = game.position().setup();
  if (game.is_over()) return fail("the game is over, so there is nothing to prove");
  if (game.position().in_run()) return fail("a proof cannot start in the middle of a berserk run");
  if (rules.move_limit != kNoMoveLimit)
    return fail("a proof knows no move limit: give --move-limit 0");
  if (claims_for(Winner::Defenders, rules).empty())
    return fail(
        "this repetition rule can bar a move to a new position, which no proof foresees. Prove it "
        "--with repetition-defenders-lose");
  // No strategy comes back to where it began, unless it is content with endless play.
  const auto is_earlier = [&](const Position& position) {
    return position.hash() != game.position().hash();
  };
  if (std::ranges::any_of(positions_at_repetition_limit(game), is_earlier)) {
    return fail(fmt::format(
        "a proof knows nothing of earlier positions, and this game may not repeat some of its own. "
        "To prove it as a new game, give --position {} --turn {}",
        position_text(rules.start), side_name(game.turn())));
  }
  return Rules::compile(std::move(rules))
      .and_then([](const std::shared_ptr<const Rules>& compiled) {
        return check_start_of_proof(*compiled).map([&] { return compiled; });
      });
}

std::vector<Material> table_materials(const Rules& rules, int soldiers) {
  std::vector<Material> materials = Material(Position(rules)).with_remnants();
  std::erase_if(materials,
                [&](const Material& material) { return material.soldiers() > soldiers; });
  return materials;
}

int cheap_table_soldiers(const Rules& rules) {
  constexpr double kMostSeconds = 6.5;
  if (!check_pieces_for_tables(rules)) return 0;
  const Cells cells(rules, symmetries_of(rules.set()));
  const int most = std::min(Material(Position(rules)).soldiers(), kMostMen - 1);
  int soldiers = 0;
  while (soldiers < most &&
         cost_of(cells, table_materials(rules, soldiers + 1)).core_seconds <= kMostSeconds)
    ++soldiers;
  return soldiers;
}

}  // namespace tafl
