#include "solver/proofs/strategy.hpp"

#include <set>

#include "checker/certificate.hpp"
#include "solver/proofs/ending.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {

/// One side's moves outside the tables.
class MoveBook {
 public:
  /// The first move for a position stands. A job's strategy is whole, so play can pass only from
  /// the graph to a job and from a later job to an earlier, and joining them makes no cycle.
  void add(const Picture& picture, Move move) {
    moves_.try_emplace(ProofGraph::key_of(picture), picture.symmetry(move));
  }

  [[nodiscard]] std::optional<Move> find(const Picture& picture) const {
    const auto found = moves_.find(ProofGraph::key_of(picture));
    return found == moves_.end() ? std::nullopt
                                 : std::optional(picture.symmetry.inverse()(found->second));
  }

 private:
  std::unordered_map<Hash, Move> moves_;
};

Result<MoveBook> book_of(const ProofGraph& graph, const ClaimPlan& plan,
                         const std::function<void()>& on_step) {
  const TableSet& tables = graph.tables();
  std::set<int> jobs;
  for (const ProofGraph::Id id : plan.won_by_jobs) jobs.insert(graph.nodes()[id].job);
  MoveBook book;
  for (const int job : jobs) {
    on_step();
    const auto walked =
        replay_job(graph.jobs()[job], tables,
                   [&](const Picture& picture, Move move) { book.add(picture, move); });
    if (!walked) return tl::unexpected(walked.error());
  }
  const std::vector<Symmetry> symmetries = symmetries_of(tables.rules().set());
  for (const auto& [id, move] : plan.choices)
    book.add(Picture::of(after_line(tables.start(), graph.line_to(id)).position(), symmetries),
             move);
  return book;
}

/// Chooses among the moves that the tables allow, so as to keep a certificate short.
class TableChooser {
 public:
  explicit TableChooser(const TableSet& tables)
      : tables_(tables), symmetries_(symmetries_of(tables.rules().set())) {}

  /// Of the best moves, the one after which the other side can lead to the fewest new positions.
  Move choose(Position position, const StrategyWalk& walk) const {
    MoveList all;
    generate_moves(position, all);
    MoveList moves;
    Worth best = Worth::loss_in(0);
    for (const Move move : all) {
      const Worth worth = tables_.worth_of(position, move);
      if (worth > best) moves.clear();
      if (worth >= best) moves.push_back(move);
      best = std::max(best, worth);
    }
    if (moves.size() == 1 || best == Worth::win_in(1)) return moves[0];

    std::pair least(std::numeric_limits<int>::max(), kNoMove);
    for (const Move move : moves) {
      MoveEffect effect;
      position.play(move, effect);
      least = std::min(least, {novelty(position, walk, least.first), move});
      position.undo(move, effect);
    }
    return least.second;
  }

 private:
  /// The count may stop once it is past `enough`.
  int novelty(Position& position, const StrategyWalk& walk, int enough) const {
    constexpr int kWeightOfEndless = 100;
    MoveList replies;
    generate_moves(position, replies);
    int count = 0;
    for (const Move reply : replies) {
      const Worth worth = tables_.worth_of(position, reply);
      if (!worth.is_endless() && worth.plies() <= 2) continue;
      MoveEffect effect;
      position.play(reply, effect);
      if (!walk.has_visited(Picture::of(position, symmetries_)))
        count += worth.is_endless() ? kWeightOfEndless : worth.plies();
      position.undo(reply, effect);
      if (count > enough) break;
    }
    return count;
  }

  const TableSet& tables_;
  std::vector<Symmetry> symmetries_;
};

}  // namespace

Result<std::string> certificate_lines(const ProofGraph& graph, const ProofPlan& plan,
                                      const std::function<void(std::uint64_t)>& on_line) {
  const TableSet& tables = graph.tables();
  const TableChooser chooser(tables);
  std::string lines;
  std::uint64_t count = 0;
  for (const ClaimPlan& part : plan.claims) {
    const Result<MoveBook> book = book_of(graph, part, [&] { on_line(count); });
    if (!book) return tl::unexpected(book.error());
    std::optional<StrategyWalk> walk;
    walk.emplace(tables.rules(), part.claim, [&](const Position& position, const Picture& picture) {
      // A berserk run may go on after the last attacker has fallen, where there is no table.
      const bool is_known =
          tables.table_of(position) != nullptr || position.count(Side::Attackers) == 0;
      const std::optional<Move> move =
          is_known ? chooser.choose(position, *walk) : book->find(picture);
      if (move) lines += CertificateChecker::line_of(position, *move) + '\n';
      on_line(++count);
      return move;
    });
    if (const auto walked = walk->follow(Position(tables.rules())); !walked)
      return tl::unexpected(walked.error());
  }
  return lines;
}

}  // namespace tafl
