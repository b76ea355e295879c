#include "solver/exact.hpp"

#include <fmt/core.h>

#include "rules/endings.hpp"
#include "search/prover.hpp"
#include "solver/repetitions.hpp"
#include "solver/tables/cost.hpp"
#include "solver/tables/retrograde.hpp"
#include "study/lines.hpp"
#include "study/solve.hpp"

namespace tafl {
namespace {

constexpr int kShortestCycle = 4;

void put_best_first(std::vector<std::pair<Move, Worth>>& moves) {
  std::ranges::sort(moves, {},
                    [](const auto& move) { return std::pair(-move.second.code(), move.first); });
}

Json verdict_json(const Verdict& verdict) {
  return {{"winner", verdict.winner},
          {"plies", verdict.plies},
          {"shortest", verdict.plies ? Json(verdict.is_shortest) : Json()}};
}

}  // namespace

Result<void> check_rules_for_exact_answer(const Rules& rules) {
  const RuleSet& set = rules.set();
  const Winner endless = set.repetition.winner_of_endless_play();
  if (endless == Winner::None) {
    return fail(
        fmt::format("under this repetition rule the worth of a position depends on the way to it, "
                    "which no table holds. Solve it --with repetition-draw{}",
                    set.repetition.rule == RepetitionRule::DefendersVary
                        ? ""
                        : ", or look for a win with tafl prove"));
  }
  if (set.move_limit != kNoMoveLimit && endless != Winner::Draw) {
    return fail(
        "tables do not say whether a repetition, which wins for the attackers, comes before the "
        "move limit, "
        "which draws. Solve it with --move-limit 0");
  }
  if (set.move_limit != kNoMoveLimit && set.berserk != Berserk::Off) {
    return fail(
        "tables count each step of a berserk run, and the move limit counts whole turns. Solve it "
        "with --move-limit 0");
  }
  return check_pieces_for_tables(rules);
}

ExactAnswer answer_of_finished(const Game& game) {
  const Winner winner = game.outcome().winner;
  return {{winner, winner == Winner::Draw ? std::nullopt : std::optional(0)}};
}

std::optional<ExactAnswer> answer_by_search(const Game& game) {
  constexpr int kDeepest = 6;
  constexpr std::uint64_t kMostNodes = 1'000'000;
  Prover prover;
  prover.stop_after(kMostNodes);
  const auto worth_of = [&](Move move) {
    const Game after = after_line(game, {&move, 1});
    for (const Side side : kSides) {
      const std::optional<int> plies =
          after.outcome().winner == win_for(side) ? 0 : prover.shortest_win(after, side, kDeepest);
      if (plies)
        return side == game.turn() ? Worth::win_in(*plies + 1) : Worth::loss_in(*plies + 1);
    }
    return Worth();
  };
  std::vector<std::pair<Move, Worth>> moves;
  for (const Move move : game.legal_moves()) {
    if (moves.emplace_back(move, worth_of(move)).second.is_endless()) return std::nullopt;
  }
  put_best_first(moves);

  ExactAnswer answer;
  for (const auto& [move, worth] : moves)
    answer.moves.emplace_back(move, Verdict{worth.winner(game.turn()), worth.plies()});
  answer.verdict = answer.moves.front().second;
  const Worth best = moves.front().second;
  answer.line =
      prover.winning_line(game, best.is_win() ? game.turn() : opponent(game.turn()), best.plies());
  return prover.has_stopped() ? std::nullopt : std::optional(answer);
}

ExactSolver::ExactSolver(Game game, TableSet tables)
    : game_(std::move(game)),
      tables_(std::move(tables)),
      dead_ends_(positions_at_repetition_limit(game_)) {
  // A start is not judged. If play comes back to one that shows an ending, the ending comes first.
  std::erase_if(dead_ends_, [this](const Position& position) {
    return tables_.table_of(position) == nullptr ||
           judge_board(position, opponent(position.turn())).is_over();
  });
}

bool ExactSolver::history_matters() const {
  const std::vector<Choice> moves = choices(game_.position());
  return std::ranges::any_of(dead_ends_, [&](Position dead_end) {
    const Worth worth = tables_.worth_of(dead_end);
    return !worth.is_endless() && std::ranges::any_of(moves, [&](const Choice& move) {
      return move.second.winner(game_.turn()) == worth.winner(dead_end.turn()) &&
             move.second.plies() > worth.plies();
    });
  });
}

Cells ExactSolver::cells_for_history() const {
  return {game_.rules(), {Symmetry(0, game_.rules().size())}};
}

void ExactSolver::build_table_for_history(const TableWork& work) {
  const Material material(game_.position());
  const auto numbering =
      std::make_shared<Numbering>(std::make_shared<Cells>(cells_for_history()), material);
  tables_.put(material, audited_table(tables_, material, numbering, work, dead_ends_));
}

std::vector<ExactSolver::Choice> ExactSolver::choices(Position position) const {
  MoveList moves;
  generate_moves(position, moves);
  std::vector<Choice> found;
  for (const Move move : moves) found.emplace_back(move, tables_.worth_of(position, move));
  put_best_first(found);
  return found;
}

Verdict ExactSolver::verdict_of(Worth worth) const {
  const Repetition& repetition = game_.rule_set().repetition;
  const Winner endless = repetition.winner_of_endless_play();
  if (worth.is_endless()) return {endless};
  if (!game_.history().has_turns_left(worth.plies())) return {Winner::Draw};
  const Winner winner = worth.winner(game_.turn());
  // Positions that have occurred already can be repeated at any time.
  const int soonest_repetition = game_.ply() > 0 ? 1 : (repetition.occurrence - 1) * kShortestCycle;
  return {winner, worth.plies(), winner != endless || worth.plies() <= soonest_repetition};
}

ExactAnswer ExactSolver::answer(const TableWork& work) {
  if (history_matters()) build_table_for_history(work);

  std::vector<Choice> moves = choices(game_.position());
  for (auto& [move, worth] : moves) {
    const Outcome outcome = after_line(game_, {&move, 1}).outcome();
    if (outcome.reason == Reason::Repetition && outcome.winner != Winner::Draw)
      worth = Worth::of_ending(outcome.winner, game_.turn()).of_move(/*keeps_turn=*/true);
  }
  put_best_first(moves);

  ExactAnswer answer;
  for (const auto& [move, worth] : moves) answer.moves.emplace_back(move, verdict_of(worth));
  answer.verdict = answer.moves.front().second;
  if (!answer.verdict.plies) return answer;
  Game game = game_;
  for (Move move = moves.front().first; game.play(move);
       move = choices(game.position()).front().first) {
    answer.line.push_back(move);
    if (game.is_over()) break;
  }
  return answer;
}

std::string verdict_text(const Game& game, const ExactAnswer& answer) {
  const Verdict& verdict = answer.verdict;
  if (game.is_over()) return english(proof_message(game, {}));
  if (verdict.winner == Winner::Draw) return "A draw: neither side can force a win.";
  if (!verdict.plies)
    return "The attackers win: the defenders cannot force a win, and lose by repetition.";
  if (!verdict.is_shortest)
    return fmt::format("The attackers win in {} plies, or sooner by a repetition.", *verdict.plies);
  return english(proof_message(game, {verdict.winner, answer.line, *verdict.plies}));
}

std::string short_verdict_text(const Verdict& verdict) {
  if (verdict.winner == Winner::Draw) return "draw";
  if (!verdict.plies) return fmt::format("{} by repetition", winner_name(verdict.winner));
  return fmt::format("{} in {}{} {}", winner_name(verdict.winner),
                     verdict.is_shortest ? "" : "at most ", *verdict.plies,
                     verdict.plies == 1 ? "ply" : "plies");
}

Json exact_json(const Game& game, const ExactAnswer& answer) {
  Json json = verdict_json(answer.verdict);
  json["line"] = answer.line;
  json["text"] = verdict_text(game, answer);
  json["moves"] = Json::array();
  for (const auto& [move, verdict] : answer.moves)
    json["moves"].emplace_back(verdict_json(verdict))["move"] = move;
  return json;
}

}  // namespace tafl
