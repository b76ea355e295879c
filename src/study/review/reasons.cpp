#include "study/review/reasons.hpp"

#include <fmt/core.h>

#include "notation/move_text.hpp"
#include "rules/names.hpp"
#include "search/prover.hpp"
#include "study/lines.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::uint64_t kReasonNodes = 200'000;
/// A capture counts as a loss of material unless it is paid back within so many plies.
constexpr std::size_t kExchangePlies = 4;

/// The line by which `side` wins, where the search saw a win and it can be proved quickly.
std::vector<Move> proved_win(const Game& game, Side side, const Appraisal& appraisal) {
  const std::optional<int> seen = appraisal.forced_win_for(side);
  if (!seen) return {};
  Prover prover;
  for (const Prover::Means means : {Prover::Means::Threats, Prover::Means::AnyMove}) {
    prover.set_means(means);
    prover.stop_after(kReasonNodes);
    const std::optional<int> plies = prover.shortest_win(game, side, *seen);
    if (!plies) continue;
    std::vector<Move> line = prover.winning_line(game, side, *plies);
    if (std::ssize(line) == *plies) return line;
  }
  return {};
}

std::string_view deed_name(Reason reason) {
  switch (reason) {
    case Reason::KingEscaped: return "escape";
    case Reason::KingCaptured: return "capture";
    case Reason::ExitFort: return "fort";
    case Reason::Encircled: return "ring";
    case Reason::NoEscape: return "shut_in";
    case Reason::NoMoves: return "block";
    default: return "repetition";
  }
}

Message allowed_win(const Game& game, Side winner, std::span<const Move> line) {
  const Move reply = line.front();
  const int ways =
      line.size() > 1 ? ways_to_win(after_line(game, line.first(1)).position(), winner) : 0;
  if (reply.from == game.position().king() && winner == Side::Defenders && ways > 1) {
    return words::review::allows_fork({.on_edge = reply.to.on_edge(game.rules().size()),
                                       .square = square_name(reply.to),
                                       .ways = ways});
  }
  return words::review::allows_win({.deed = deed_name(after_line(game, line).outcome().reason),
                                    .moves = std::max(moves_by(winner, game, line), 1),
                                    .reply = move_text(reply),
                                    .winner = side_name(winner)});
}

/// The soldiers that `line` takes with its first move, if its mover is still ahead by them a few
/// plies later.
std::vector<Square> men_won(const Game& game, std::span<const Move> line) {
  const Game later = after_line(game, line.first(std::min(line.size(), kExchangePlies)));
  if (later.ply() == game.ply()) return {};
  int gain = 0;
  for (const PlayedMove& played : std::span(later.moves()).subspan(game.ply())) {
    gain += (played.mover() == game.turn() ? 1 : -1) * played.effect.captures.size();
  }
  return gain > 0 ? later.moves()[game.ply()].captured_soldiers() : std::vector<Square>{};
}

Message material_reason(const Game& before, const Game& after, const ReviewedMove& move) {
  const std::size_t taken = after.moves().back().captured_soldiers().size();
  if (after.turn() != move.mover) {
    const std::vector<Square> lost = men_won(after, move.after.line);
    if (lost.size() > taken)
      return words::review::loses_men({.count = lost.size(),
                                       .reply = move_text(move.after.line.front()),
                                       .squares = squares_phrase(lost)});
  }
  const std::vector<Square> spared = men_won(before, move.before.line);
  if (spared.size() <= taken) return {};
  return words::review::misses_men({.count = spared.size(), .squares = squares_phrase(spared)});
}

}  // namespace

Message plain_reason(const Game& game, const ReviewedMove& move) {
  const Side enemy = opponent(move.mover);
  const Game after = after_line(game, {&move.move, 1});
  if (after.outcome().winner == win_for(enemy)) return words::review::repeats();

  if (const auto line = proved_win(after, enemy, move.after); !line.empty())
    return allowed_win(after, enemy, line);
  if (const auto line = proved_win(game, move.mover, move.before); !line.empty())
    return words::review::misses_win(moves_by(move.mover, game, line));
  if (move.after.forced_win_for(enemy)) return words::review::allows_seen_win(side_name(enemy));
  if (move.before.forced_win_for(move.mover)) return words::review::misses_seen_win();
  if (after.outcome().winner == Winner::Draw) return words::review::draws();
  if (Message reason = material_reason(game, after, move); !reason.empty()) return reason;

  if (move.mover != Side::Attackers || move.after.line.empty()) return {};
  const Move reply = move.after.line.front();
  const int size = game.rules().size();
  const bool king_gets_out =
      reply.from == after.position().king() && !reply.from.on_edge(size) && reply.to.on_edge(size);
  return king_gets_out ? words::review::allows_edge(square_name(reply.to)) : Message{};
}

}  // namespace tafl
