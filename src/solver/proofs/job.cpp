#include "solver/proofs/job.hpp"

#include <set>
#include <stdexcept>

#include "solver/proofs/ending.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {

constexpr std::size_t kJobTableMegabytes = 4;

// A job's nodes are divided by these: for ordering replies, for a proof of one, and for a score.
constexpr int kGlancesAJob = 2000;
constexpr int kAttemptsAJob = 8;
constexpr int kRatingsAJob = 200;
constexpr int kMostFailedAttempts = 2;
/// No proof is tried for a side that the engine rates lower.
constexpr Score kPromising = 2 * kScorePerLogit;

}  // namespace

Result<void> walk_job(const JobResult& result, const TableSet& tables,
                      const StrategyWalk::Strategy& ask) {
  const Game game = after_line(tables.start(), result.line);
  const auto is_won_in_table = [&](const Position& position) {
    if (tables.table_of(position) == nullptr) return false;
    Position asked = position;
    return tables.worth_of(asked).winner(position.turn()) == win_for(result.winner);
  };
  StrategyWalk walk(tables.rules(), {result.winner, Claim::Goal::Win}, ask, is_won_in_table);
  for (const Move move : result.won) {
    Position position = game.position();
    MoveEffect effect;
    position.play(move, effect);
    if (judge_board(position, effect.mover).winner == win_for(result.winner)) continue;
    if (auto walked = walk.follow(position); !walked) return walked;
  }
  return {};
}

Result<void> replay_job(const JobResult& result, const TableSet& tables,
                        const std::function<void(const Picture&, Move)>& see) {
  std::size_t next = 0;
  return walk_job(result, tables,
                  [&](const Position&, const Picture& picture) -> std::optional<Move> {
                    if (next == result.strategy.size()) return std::nullopt;
                    see(picture, result.strategy[next]);
                    return result.strategy[next++];
                  });
}

JobWorker::JobWorker(const TableSet& tables, NetLibrary nets, std::uint64_t nodes_a_job)
    : tables_(tables),
      nodes_a_job_(nodes_a_job),
      searcher_(std::move(nets), kJobTableMegabytes),
      win_search_(tables, searcher_.nets().find(tables.rules()).get()) {}

std::vector<JobWorker::Branch> JobWorker::open_branches(const Game& game) const {
  const std::vector<Symmetry> symmetries = symmetries_of(game.rule_set());
  std::set<std::string> seen;
  std::vector<Branch> branches;
  for (const Move move : game.legal_moves()) {
    Game next = after_line(game, {&move, 1});
    Position position = next.position();
    if (next.is_over() || known_ending(position, game.turn(), tables_) != Winner::None) continue;
    if (seen.insert(Picture::of(position, symmetries).letters).second)
      branches.push_back({move, std::move(next)});
  }
  return branches;
}

SearchReport JobWorker::search(const Game& game, std::uint64_t nodes) {
  SearchReport report = searcher_.search(game, {.nodes = std::max<std::uint64_t>(nodes, 1)});
  searched_ += report.nodes;
  return report;
}

void JobWorker::rate(Branch& branch, std::uint64_t nodes) {
  const bool keeps_turn = branch.game.turn() == branch.game.moves().back().mover();
  branch.score = search(branch.game, nodes).score() * (keeps_turn ? 1 : -1);
}

void JobWorker::prove_a_move(const Game& game, JobResult& result) {
  if (win_search_.prove(game.position(), nodes_a_job_ / kAttemptsAJob))
    result.won = {*win_search_.winning_move_in(game.position())};
}

void JobWorker::prove_replies(std::vector<Branch>& branches, JobResult& result) {
  for (Branch& branch : branches) rate(branch, nodes_a_job_ / kGlancesAJob);
  // The easiest first, since their proofs are parts of the others'.
  std::ranges::sort(branches, {},
                    [](const Branch& branch) { return std::pair(branch.score, branch.move); });
  int failures = 0;
  for (const Branch& branch : branches) {
    if (failures == kMostFailedAttempts || -branch.score < kPromising) break;
    if (win_search_.prove(branch.game.position(), nodes_a_job_ / kAttemptsAJob)) {
      result.won.push_back(branch.move);
    } else {
      ++failures;
    }
  }
  std::erase_if(branches, [&](const Branch& branch) {
    return std::ranges::count(result.won, branch.move) > 0;
  });
}

JobResult JobWorker::work_on(std::span<const Move> line) {
  const Game game = after_line(tables_.start(), line);
  // A game can end by its history, where all moves are barred. The graph goes by the board alone.
  if (game.is_over()) return {.line = {line.begin(), line.end()}};
  searcher_.forget();
  searched_ = 0;
  const Score score = search(game, nodes_a_job_ / kRatingsAJob).score();
  JobResult result{.line = {line.begin(), line.end()},
                   .winner = score > 0 ? game.turn() : opponent(game.turn())};
  win_search_.begin(result.winner);

  std::vector<Branch> branches = open_branches(game);
  if (score >= kPromising) {
    prove_a_move(game, result);
    if (!result.won.empty()) branches.clear();
  } else if (score <= -kPromising) {
    prove_replies(branches, result);
  }
  for (Branch& branch : branches) {
    rate(branch, nodes_a_job_ / kRatingsAJob);
    result.scores.emplace_back(branch.move, branch.score);
  }

  const auto record = [&](const Position& position, const Picture&) {
    const std::optional<Move> move = win_search_.winning_move_in(position);
    if (move) result.strategy.push_back(*move);
    return move;
  };
  // The search goes by hashes, and the walk does not. If two ever collide, nothing is claimed.
  if (!walk_job(result, tables_, record)) result.won = result.strategy = {};
  result.nodes = searched_ + win_search_.nodes();
  return result;
}

}  // namespace tafl
