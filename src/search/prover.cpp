#include "search/prover.hpp"

#include <algorithm>
#include <bit>

#include "search/tactics.hpp"

namespace tafl {
namespace {

constexpr std::uint64_t kNodesBetweenStopChecks = 1024;
/// Each side must move away and back.
constexpr int kShortestCycle = 4;

int repeats_since_capture(const Game& game) {
  std::vector<Hash> seen{game.position().hash()};
  for (int ply = game.ply() - 1; ply >= 0 && game.moves()[ply].effect.captures.empty(); --ply) {
    seen.push_back(game.moves()[ply].effect.hash_before);
  }
  std::ranges::sort(seen);
  return static_cast<int>(seen.end() - std::unique(seen.begin(), seen.end()));
}

/// Appends the moves most likely to decide a position: parries, or else threats and captures.
void append_forcing_moves(const Position& position, MoveList& moves) {
  if (position.in_run()) return;
  const Threat threat = threat_of(position, opponent(position.turn()));
  if (threat && !threat.is_quiet) {
    list_parries(position, threat, moves);
    return;
  }
  append_captures(position, moves);
  if (threat) append_blocks(position, threat.move, moves);
  if (position.turn() == Side::Defenders) append_king_threats(position, moves);
}

}  // namespace

Prover::Prover(std::size_t table_megabytes)
    : table_(std::bit_floor((table_megabytes << 20) / sizeof(Entry))) {}

void Prover::stop_when(ShouldStop should_stop) {
  stop_after(kNoLimit, std::move(should_stop));
}

void Prover::stop_after(std::uint64_t nodes, ShouldStop should_stop) {
  should_stop_ = std::move(should_stop);
  most_nodes_ = nodes;
  nodes_ = 0;
  has_stopped_ = nodes == 0;
}

void Prover::turn_to(const Game& game) {
  if (!game_ || game_->shared_rules() != game.shared_rules()) {
    std::ranges::fill(table_, Entry{});
    killers_.fill({Move::pass(), Move::pass()});
  }
  game_ = game;
  repeats_ = repeats_since_capture(game);
}

void Prover::begin(const Game& game, Side side) {
  turn_to(game);
  side_ = side;
}

/// If false, no line of so many plies can meet the repetition rule or the move limit, so the answer
/// holds for the position however it was reached.
bool Prover::history_might_matter(int plies) const {
  const RuleSet& rules = game_->rule_set();
  if (rules.move_limit != kNoMoveLimit && game_->history().turns() + plies >= 2 * rules.move_limit)
    return true;
  if (rules.repetition.rule == RepetitionRule::Ignore) return false;
  // The count of repeats misses a board that came back with the other side to move.
  if (rules.repetition.rule == RepetitionRule::DefendersVary) return true;
  // A player who must vary can be left with no move by what his next move would repeat.
  const int horizon = plies + (rules.repetition.rule == RepetitionRule::Vary ? 1 : 0);
  return repeats_ > 0 || horizon > kShortestCycle * (rules.repetition.occurrence - 2);
}

/// Drops a last ply that is the opponent's, where no move of his can lose the game on the spot.
int Prover::plies_that_can_win(int plies) const {
  const bool last_is_own = (game_->turn() == side_) == (plies % 2 == 1);
  if (last_is_own || !game_->rules().is_plain()) return plies;
  if (game_->rule_set().no_escape && side_ == Side::Attackers) return plies;
  const RepetitionRule rule = game_->rule_set().repetition.rule;
  const bool repeating_loses = rule == RepetitionRule::MoverLoses ||
                               (rule == RepetitionRule::DefendersLose && side_ == Side::Attackers);
  return repeating_loses && history_might_matter(plies) ? plies : plies - 1;
}

bool Prover::wins(int plies) {
  if (game_->is_over()) return game_->outcome().winner == win_for(side_);
  if (plies > 0) plies = plies_that_can_win(plies);
  if (plies <= 0 || has_stopped_) return false;

  const Position& position = game_->position();
  const bool to_move = position.turn() == side_;
  if (threat_of(position, position.turn())) return to_move;
  if (to_move && plies == 1 && !history_might_matter(1)) return false;
  if (!to_move && means_ == Means::Threats && !threat_of(position, side_)) return false;

  Move decider = Move::pass();
  // So near the end, a search costs less than a look at the table.
  if (plies <= 2) return wins_by_search(plies, decider);

  const Hash question = 1 + index_of(side_) + 2 * static_cast<Hash>(means_);
  const Hash key = position.hash() ^ question;
  Entry& slot = table_[key & (table_.size() - 1)];
  Entry entry = slot.key == key ? slot : Entry{.key = key};
  const bool is_timeless = !history_might_matter(plies);
  if (is_timeless && plies >= entry.wins_within) return true;
  if (is_timeless && plies <= entry.fails_within) return false;

  const bool won = wins_by_search(plies, entry.move);
  if (has_stopped_) return false;
  if (is_timeless) (won ? entry.wins_within : entry.fails_within) = static_cast<std::int8_t>(plies);
  slot = entry;
  return won;
}

/// Nothing if the move is not legal.
std::optional<bool> Prover::wins_after(Move move, int plies) {
  if (has_stopped_) return false;
  if (!game_->play(move)) return std::nullopt;
  ++nodes_;
  has_stopped_ = nodes_ >= most_nodes_ ||
                 (nodes_ % kNodesBetweenStopChecks == 0 && should_stop_ && should_stop_(nodes_));
  const int repeat = game_->history().recurrence().occurrence > 1 ? 1 : 0;
  repeats_ += repeat;
  const bool won = wins(plies - 1);
  repeats_ -= repeat;
  game_->undo();
  return won;
}

/// One winning move decides the winner's turn, and one that holds decides the opponent's. `decider`
/// is tried first, and is set to the move that decides.
bool Prover::wins_by_search(int plies, Move& decider) {
  const Position& position = game_->position();
  const bool to_move = position.turn() == side_;
  std::array<Move, 2>& killers = killers_[plies];
  const auto decides = [&](Move move) {
    if (wins_after(move, plies) != to_move) return false;
    decider = move;
    if (killers[0] != move) killers = {move, killers[0]};
    return true;
  };

  const std::array guesses{decider, killers[0], killers[1]};
  for (auto guess = guesses.begin(); guess != guesses.end(); ++guess) {
    if (std::find(guesses.begin(), guess, *guess) == guess && decides(*guess)) return to_move;
  }
  const auto is_new = [&](Move move) { return std::ranges::find(guesses, move) == guesses.end(); };

  MoveList forcing;
  append_forcing_moves(position, forcing);
  for (const Move move : forcing) {
    if (is_new(move) && decides(move)) return to_move;
  }
  // Attackers who do not block the king's way out lose at once, unless their move ends the game.
  const bool must_block = position.turn() == Side::Attackers && plies >= 2 &&
                          threatens_by_king(position, Side::Defenders) &&
                          !history_might_matter(1) && !position.in_run();
  if (must_block) return !to_move;

  MoveList moves;
  generate_moves(position, moves);
  for (const Move move : moves) {
    if (is_new(move) && !forcing.contains(move) && decides(move)) return to_move;
  }
  return !to_move;
}

bool Prover::wins_within(const Game& game, Side side, int plies) {
  begin(game, side);
  return wins(std::min(plies, kDeepestProof));
}

bool Prover::wins_after(Move move, Side side, int plies_after) {
  side_ = side;
  return wins_after(move, plies_after + 1) == true;
}

std::optional<int> Prover::shortest_win(const Game& game, Side side, int plies) {
  begin(game, side);
  for (int depth = 0; depth <= std::min(plies, kDeepestProof) && !has_stopped_; ++depth) {
    if (wins(depth)) return depth;
  }
  return std::nullopt;
}

std::vector<Move> Prover::best_moves(const Game& game, Side side, int plies, int most) {
  begin(game, side);
  MoveList moves;
  append_forcing_moves(game.position(), moves);
  for (const Move move : game.legal_moves()) {
    if (!moves.contains(move)) moves.push_back(move);
  }
  const bool to_move = game.turn() == side;
  std::vector<Move> best;
  for (const Move move : moves) {
    if (std::ssize(best) == most || has_stopped_) break;
    const bool keeps_length = to_move     ? wins_after(move, plies) == true
                              : plies > 1 ? wins_after(move, plies - 1) == false
                                          : !game.refusal(move);
    if (keeps_length && !has_stopped_) best.push_back(move);
  }
  return best;
}

std::vector<Move> Prover::winning_line(Game game, Side side, int plies) {
  std::vector<Move> line;
  for (; plies > 0; --plies) {
    const std::vector<Move> best = best_moves(game, side, plies, 1);
    if (best.empty()) break;
    line.push_back(best.front());
    game.play(best.front());
  }
  return line;
}

}  // namespace tafl
