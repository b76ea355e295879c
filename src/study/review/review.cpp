#include "study/review/review.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/move_text.hpp"
#include "study/lines.hpp"
#include "study/reasons/errors.hpp"
#include "study/review/proved_search.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

/// The win chance that a move must give up to earn each of kJudgements.
constexpr std::array kLeastLoss{0.05, 0.10, 0.15};
/// A forced win this short is there to be seen, so allowing it or missing it is an error even where
/// the game was lost or won already.
constexpr int kPlainToSeePlies = 3;
/// Long enough for what an error costs to show on the board.
constexpr std::size_t kLinePlies = 10;
constexpr std::uint64_t kMendingShare = 25;

bool is_plain_win(const Appraisal& appraisal, Side side) {
  return appraisal.forced_win_for(side).value_or(kMaxPly) <= kPlainToSeePlies;
}

Judgement judge(const ReviewedMove& move, const Appraisal& played) {
  if (move.move == move.best()) return Judgement::None;
  // Searches of successive positions end on different sides' moves, which makes the chance zigzag.
  // So a loss must also show between two searches of the same depth, unless it is a forced one.
  const double level_loss = move.before.chance_for(move.mover) - played.chance_for(move.mover);
  const double loss = is_forced(move.after.score) ? move.loss() : std::min(move.loss(), level_loss);
  Judgement judgement = Judgement::None;
  for (std::size_t grade = 0; grade < kJudgements.size(); ++grade) {
    if (loss >= kLeastLoss[grade]) judgement = kJudgements[grade];
  }
  const Side enemy = opponent(move.mover);
  if (is_plain_win(move.after, enemy) && !move.before.forced_win_for(enemy))
    return judgement == Judgement::None ? Judgement::Mistake : Judgement::Blunder;
  if (is_plain_win(move.before, move.mover) && !move.after.forced_win_for(move.mover))
    return std::max(judgement, Judgement::Mistake);
  return judgement;
}

/// The search's line may run through a repetition that ends the real game, or be cut short by the
/// table.
void mend_line(std::vector<Move>& line, const Game& game, std::uint64_t nodes, Searcher& searcher) {
  line.resize(std::min(line.size(), kLinePlies));
  Game end = after_line(game, line);
  line.resize(end.ply() - game.ply());
  while (line.size() < kLinePlies && !end.is_over()) {
    line.push_back(searcher.search(end, {.nodes = nodes / kMendingShare + 1}).best_move());
    end.play(line.back());
  }
}

}  // namespace

Result<Review> Review::begin(const Game& game) {
  if (game.ply() == 0) return fail(words::review::no_moves());
  return Review(game);
}

Game Review::position(int number) const {
  Game game = start_of(game_);
  for (int ply = 0; ply < number; ++ply) play_recorded(game, game_.moves()[ply].move);
  if (number < game_.ply()) game.play_on();
  return game;
}

Examination Review::examine(int number, std::uint64_t nodes, Searcher& searcher) const {
  const Game game = position(number);
  searcher.forget();
  const SearchReport report = proved_search(game, nodes, searcher);
  const Appraisal best = appraisals(game, report).front();
  Examination found{best, best};
  if (number < game_.ply() && game_.moves()[number].move != report.best_move()) {
    MoveList played;
    played.push_back(game_.moves()[number].move);
    const SearchLimits as_deep{.depth = report.depth, .nodes = nodes / 2 + 1};
    found.played = appraisals(game, searcher.search_among(game, played, as_deep)).front();
  }
  mend_line(found.best.line, game, nodes, searcher);
  return found;
}

ReviewedMove Review::judged(int ply, const Examination& before, const Examination& after) const {
  const PlayedMove& played = game_.moves()[ply];
  ReviewedMove move{played.move, played.mover(), before.best, after.best};
  move.judgement = judge(move, before.played);
  if (move.judgement != Judgement::None)
    move.reason = explain_error(position(ply), move.move, move.before, move.after);
  return move;
}

void Review::add(Examination examination) {
  if (latest_) moves_.push_back(judged(static_cast<int>(moves_.size()), *latest_, examination));
  latest_ = std::move(examination);
}

ReviewedMove Review::last_move(std::uint64_t nodes, Searcher& searcher) const {
  const int ply = game_.ply() - 1;
  const Examination before = examine(ply, nodes, searcher);
  return judged(ply, before, examine(ply + 1, nodes, searcher));
}

int Review::count(Side side, Judgement judgement) const {
  return static_cast<int>(std::ranges::count_if(moves_, [&](const ReviewedMove& move) {
    return move.mover == side && move.judgement == judgement;
  }));
}

std::optional<int> Review::turning_point() const {
  if (moves_.empty()) return std::nullopt;
  const Score last = moves_.back().after.score;
  const Winner ahead = last > 0 ? Winner::Defenders : last < 0 ? Winner::Attackers : Winner::Draw;
  const Winner winner = is_complete() && game_.is_over() ? game_.outcome().winner : ahead;

  std::optional<int> costliest;
  for (int ply = static_cast<int>(moves_.size()) - 1; ply >= 0; --ply) {
    const ReviewedMove& move = moves_[ply];
    if (winner == win_for(move.mover)) continue;
    if (move.judgement != Judgement::None &&
        (!costliest || move.loss() > moves_[*costliest].loss()))
      costliest = ply;
    if (costliest && winner != Winner::Draw && move.before.score_for(move.mover) >= 0) break;
  }
  return costliest;
}

Message verdict_message(const ReviewedMove& move) {
  if (move.judgement == Judgement::None) return {};
  return words::review::verdict({.best = move_text(move.best()),
                                 .has_reason = move.reason.has_value(),
                                 .judgement = judgement_name(move.judgement),
                                 .reason = move.reason ? move.reason->words : Message{}});
}

}  // namespace tafl
