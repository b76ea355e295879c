#include "search/searcher.hpp"

#include <algorithm>
#include <utility>

#include "rules/rules_key.hpp"
#include "search/root_proofs.hpp"
#include "search/tree_search.hpp"

namespace tafl {

struct Searcher::RootMove {
  Move move;
  Score score = -kInfiniteScore;   // From the latest search in which it was best.
  Score first_look = 0;            // At depth 1, which orders the moves that have never been best.
  Score ceiling = kInfiniteScore;  // Lower once it is known to lose.
  TreeSearch::Variation reply;
  bool is_proved = false;  // If so, the score and the reply are final.

  void take(const ProvedLine& proof) {
    score = first_look = ceiling = proof.score;
    reply.clear();
    for (const Move later : std::span(proof.moves).subspan(1)) reply.push_back(later);
    is_proved = true;
  }
};

namespace {

bool is_enough(const SearchReport& report, const SearchLimits& limits, std::size_t move_count) {
  // Reductions can hide a shorter win for a while, so a win is trusted only well past its length.
  constexpr int kDepthPastForcedEnd = 4;
  const auto is_settled = [&](const SearchLine& line) {
    return is_forced(line.score) && report.depth >= plies_to_end(line.score) + kDepthPastForcedEnd;
  };
  return (limits.soft_nodes != 0 && report.nodes >= limits.soft_nodes) ||
         (limits.soft_milliseconds != 0 &&
          (report.milliseconds >= limits.soft_milliseconds || move_count == 1)) ||
         std::ranges::all_of(report.lines, is_settled);
}

}  // namespace

Searcher::Searcher(NetLibrary nets, std::size_t table_megabytes)
    : Searcher(std::move(nets), std::make_shared<TranspositionTable>(table_megabytes)) {
  owns_table_ = true;
}

Searcher::Searcher(NetLibrary nets, std::shared_ptr<TranspositionTable> shared_table)
    : nets_(std::move(nets)),
      table_(std::move(shared_table)),
      tree_(std::make_unique<TreeSearch>(*table_)) {}

Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::set_nets(NetLibrary nets) {
  nets_ = std::move(nets);
  forget();
}

void Searcher::stop_when(std::function<bool()> is_cancelled) {
  tree_->stop_when(std::move(is_cancelled));
}

bool Searcher::is_cancelled() const {
  return tree_->is_cancelled();
}

void Searcher::prepare(const Game& game, const SearchLimits& limits) {
  const bool same_rules =
      known_rules_ == game.shared_rules() ||
      (known_rules_ && RulesKey(known_rules_->set()).ends_like(RulesKey(game.rule_set())));
  if (!same_rules || known_handicap_ != limits.handicap) {
    if (owns_table_ && table_is_used_) table_->clear();
    tree_->prepare(game.rules(),
                   limits.handicap.uses_net ? nets_.find(game.rules()).get() : nullptr);
    proofs_.reset();
  }
  const auto is_near = [&](Side side) { return quiet_win_is_near(game.position(), side); };
  proof_share_ = limits.handicap.short_sighted          ? 0
                 : std::ranges::any_of(kSides, is_near) ? tuning::kProofShareNearEnding
                                                        : tuning::kProofShare;
  proof_nodes_ = 0;
  proofs_have_begun_ = false;
  known_rules_ = game.shared_rules();
  known_handicap_ = limits.handicap;
  table_is_used_ = true;
  if (owns_table_) table_->begin_search();
  tree_->begin(game, limits);
}

/// Searches the moves, and brings the best to the front if it beats `alpha`. Once a win or a loss
/// is in sight it searches them all, for the shortest win or any way out.
Score Searcher::search_root(std::span<RootMove> moves, int depth, Score alpha, Score beta) {
  const int quota = tuning::kRootMoveBase + tuning::kRootMovePerDepthSquared * depth * depth;
  Score best = -kInfiniteScore;
  for (auto current = moves.begin(); current != moves.end() && alpha < beta; ++current) {
    const int number = static_cast<int>(current - moves.begin()) + 1;
    if (depth > 1 && number > quota && is_estimate(best)) break;
    const Score score = current->is_proved
                            ? current->score
                            : tree_->search_root_move(current->move, number, depth, alpha, beta);
    if (tree_->has_stopped()) break;
    if (depth == 1) current->first_look = score;
    if (score < -kLargestEstimate && score < beta) current->ceiling = score;
    best = std::max(best, score);
    if (score > alpha) {
      alpha = current->score = score;
      if (!current->is_proved) current->reply = tree_->reply();
      std::rotate(moves.begin(), current, current + 1);
    }
  }
  return best;
}

void Searcher::find_line(std::span<RootMove> moves, int depth) {
  const Score expected = moves.front().score;
  const bool aspires = depth >= tuning::kAspirationFromDepth && is_estimate(expected);
  Score window = tuning::kAspirationWindow;
  Score alpha = aspires ? expected - window : -kInfiniteScore;
  Score beta = aspires ? expected + window : kInfiniteScore;
  for (;; window *= 2) {
    const Score score = search_root(moves, depth, alpha, beta);
    if (tree_->has_stopped() || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      alpha = is_estimate(score - window) ? score - window : -kInfiniteScore;
    } else {
      beta = is_estimate(score + window) ? score + window : kInfiniteScore;
    }
  }
}

void Searcher::search_depth(std::span<RootMove> moves, int depth, std::size_t line_count) {
  for (std::size_t line = 0; line < line_count && !tree_->has_stopped(); ++line)
    find_line(moves.subspan(line), depth);
  if (depth > 1) return;
  if (tree_->has_stopped()) glance(moves);
  const auto rest = moves.subspan(tree_->has_stopped() ? 0 : line_count);
  std::ranges::sort(rest, [](const RootMove& a, const RootMove& b) {
    return std::pair(b.first_look, a.move) < std::pair(a.first_look, b.move);
  });
}

void Searcher::glance(std::span<RootMove> moves) {
  for (RootMove& root : moves) {
    if (root.is_proved) continue;
    root.score = root.first_look = tree_->glance_at_root_move(root.move);
    root.reply.clear();
  }
}

/// Half a depth may have shown that the best move so far loses, but not that the others do.
void Searcher::put_hope_first(std::span<RootMove> moves, Score expected) {
  if (moves.front().score >= -kLargestEstimate) return;
  const auto best = std::ranges::max_element(moves, {}, &RootMove::ceiling);
  if (best == moves.begin()) return;
  best->score =
      best->ceiling < kInfiniteScore ? best->ceiling : std::min(expected, best->first_look);
  best->reply.clear();
  std::rotate(moves.begin(), best, best + 1);
}

/// The count of nodes at which a depth is to pause. To prove a long win by a fort can take the tree
/// for ever, while the prover, if it gets its turn, finds a short one at once.
std::uint64_t Searcher::next_turn_of_prover() const {
  const std::uint64_t latest = tree_->nodes() * tuning::kPauseGrowth + tuning::kPauseNodes;
  // The last depth is never finished, and must not use up what the limit leaves for the prover.
  const std::uint64_t limit = tree_->node_limit();
  const std::uint64_t provers_part = limit / (tuning::kTreeShare + proof_share_) * proof_share_;
  if (provers_part < proof_nodes_ + tuning::kFewestLongProofNodes) return latest;
  const std::uint64_t last_chance = limit - (provers_part - proof_nodes_);
  return last_chance > tree_->nodes() ? std::min(latest, last_chance) : latest;
}

/// Gives the prover its share of the nodes. Returns true if that has put another move in front.
bool Searcher::consult_prover(const Game& game, std::span<RootMove> moves) {
  const std::uint64_t searched = tree_->nodes() - proof_nodes_;
  // A short search gains more from its nodes than the prover would.
  const std::uint64_t share =
      searched * std::min<std::uint64_t>(proof_share_, searched / tuning::kNodesPerProofShare) /
      tuning::kTreeShare;
  const std::uint64_t allowance = share - std::min(share, proof_nodes_);
  RootMove& best = moves.front();
  if (allowance < tuning::kFewestProofNodes || best.is_proved ||
      best.score >= win_in(RootProofs::kLongestPlies - 2)) {
    return false;
  }
  if (!proofs_) proofs_ = std::make_unique<RootProofs>();
  if (!std::exchange(proofs_have_begun_, true)) {
    MoveList in_order;
    for (const RootMove& root : moves) in_order.push_back(root.move);
    proofs_->begin(game, in_order);
  }
  const int longest = RootProofs::kLongestPlies - (share < tuning::kFewestLongProofNodes ? 2 : 0);
  proofs_->allow(std::min(allowance, tree_->nodes_left()),
                 [this](std::uint64_t nodes) { return tree_->would_stop_after(nodes); });
  std::optional<ProvedLine> proof;
  for (int plies = RootProofs::kLongestPlies - 2; plies <= longest && !proof; plies += 2) {
    if (best.score < win_in(plies)) proof = proofs_->find_win(plies);
    if (!proof && !is_forced(best.score)) proof = proofs_->refute(best.move, plies);
  }
  proof_nodes_ += proofs_->nodes();
  tree_->count_nodes(proofs_->nodes());
  if (!proof) return false;

  const Score expected = best.score;
  const auto proved = std::ranges::find(moves, proof->moves.front(), &RootMove::move);
  proved->take(*proof);
  if (proof->score > 0) {
    std::rotate(moves.begin(), proved, proved + 1);
    return true;
  }
  std::rotate(moves.begin(), moves.begin() + 1, moves.end());
  // The next move stands in until it has been searched.
  if (!best.is_proved) best = {best.move, std::min(expected, best.first_look), best.first_look};
  return true;
}

SearchReport Searcher::search(const Game& game, const SearchLimits& limits,
                              const Progress& progress) {
  return search_among(game, game.legal_moves(), limits, progress);
}

SearchReport Searcher::search_among(const Game& game, const MoveList& moves,
                                    const SearchLimits& limits, const Progress& progress) {
  SearchReport report;
  if (moves.empty()) return report;
  prepare(game, limits);
  report.drawishness = tree_->drawishness();
  std::vector<RootMove> roots;
  roots.reserve(moves.size());
  for (const Move move : moves) roots.push_back({.move = move});
  const std::size_t line_count = std::clamp(limits.lines, 1, moves.size());
  report.lines.resize(line_count);
  for (SearchLine& line : report.lines) line.moves.reserve(kMaxPly);

  for (int depth = 1; depth <= std::clamp(limits.depth, 1, kMaxDepth); ++depth) {
    bool is_whole = false;
    for (bool goes_again = true; goes_again;) {
      if (depth > 1) tree_->pause_at(next_turn_of_prover());
      search_depth(roots, depth, line_count);
      is_whole = !tree_->has_stopped();
      const bool was_paused = tree_->resume();
      if (!is_whole && depth > 1) put_hope_first(roots, report.score());
      // Half a depth can have found a better move, but not a consistent list of several.
      if (is_whole || line_count == 1 || depth == 1) copy_lines(roots, report);
      if (is_whole) report.depth = depth;
      goes_again = ((is_whole || was_paused) && consult_prover(game, roots)) || was_paused;
    }
    report.nodes = tree_->nodes();
    report.milliseconds = tree_->elapsed_milliseconds();
    if (!is_whole) break;
    if (progress) progress(report);
    if (tree_->has_stopped() || is_enough(report, limits, roots.size())) break;
  }
  return report;
}

void Searcher::copy_lines(std::span<const RootMove> moves, SearchReport& report) {
  for (std::size_t index = 0; index < report.lines.size(); ++index) {
    SearchLine& line = report.lines[index];
    line.score = moves[index].score;
    line.moves.assign(1, moves[index].move);
    line.moves.insert(line.moves.end(), moves[index].reply.begin(), moves[index].reply.end());
    for (std::size_t place = index;
         place > 0 && report.lines[place].score > report.lines[place - 1].score; --place) {
      std::swap(report.lines[place], report.lines[place - 1]);
    }
  }
}

}  // namespace tafl
