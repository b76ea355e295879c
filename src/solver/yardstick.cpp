#include "solver/yardstick.hpp"

#include <numeric>

#include "rules/endings.hpp"
#include "rules/validation.hpp"
#include "solver/tables/cursor.hpp"

namespace tafl {
namespace {

constexpr PositionNumber kMostTries = 5'000'000;
constexpr PositionNumber kTriesAPosition = 4;

std::optional<Stake> stake_of(Worth worth) {
  if (worth.is_loss()) return std::nullopt;
  if (worth.is_endless()) return Stake::EndlessPlay;
  return worth.plies() <= kLongestShortWin ? Stake::ShortWin : Stake::LongWin;
}

Trial trial_of(const TableSet& tables, Position& position) {
  const Winner endless = tables.rules().set().repetition.winner_of_endless_play();
  const auto result_of = [&](Worth worth) {
    return worth.is_endless() ? endless : worth.winner(position.turn());
  };
  const Winner result = result_of(tables.worth_of(position));
  MoveList moves;
  generate_moves(position, moves);
  Trial trial{position.setup(), {}, moves.size()};
  std::ranges::copy_if(moves, std::back_inserter(trial.sound_moves), [&](Move move) {
    return result_of(tables.worth_of(position, move)) == result;
  });
  return trial;
}

}  // namespace

std::optional<Trial> random_trial(const TableSet& tables, std::span<const Material> materials,
                                  Stake stake, Random random) {
  std::vector<PositionNumber> ends;
  for (const Material& material : materials)
    ends.push_back(tables.table_of(material).numbering().size());
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  if (ends.empty()) return std::nullopt;
  for (PositionNumber left = std::min(kMostTries, kTriesAPosition * ends.back()); left > 0;
       --left) {
    const PositionNumber drawn = random.next() % ends.back();
    const auto end = std::ranges::upper_bound(ends, drawn);
    const Table& table = tables.table_of(materials[end - ends.begin()]);
    const PositionNumber number = *end - 1 - drawn;
    const Side turn = kSides[random.below(kSides.size())];
    if (stake_of(table.at(turn, number)) != stake) continue;

    Cursor cursor(tables.rules(), table.numbering());
    cursor.go_to(number, turn);
    if (judge_board(cursor.position(), opponent(turn)).is_over()) continue;
    Trial trial = trial_of(tables, cursor.position());
    RuleSet rules = tables.rules().set();
    rules.start = trial.setup;
    // The tables also hold men on squares that only another kind may stand on.
    if (std::ssize(trial.sound_moves) < trial.move_count && validate(rules)) return trial;
  }
  return std::nullopt;
}

bool passes(Searcher& searcher, const RuleSet& rules, const Trial& trial, std::uint64_t nodes) {
  RuleSet from_trial = rules;
  from_trial.start = trial.setup;
  searcher.forget();
  const Move move =
      searcher.search(Game::start(std::move(from_trial)).value(), {.nodes = nodes}).best_move();
  return std::ranges::count(trial.sound_moves, move) > 0;
}

}  // namespace tafl
