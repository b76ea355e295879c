#include "study/review/reasons.hpp"

#include <fmt/core.h>

#include "notation/move_text.hpp"
#include "notation/phrases.hpp"
#include "search/prover.hpp"
#include "study/lines.hpp"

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

/// "the king escape", to follow "lets".
std::string deed_phrase(const Game& ended, Side winner) {
  switch (ended.outcome().reason) {
    case Reason::KingEscaped: return "the king escape";
    case Reason::KingCaptured: return "the attackers take the king";
    case Reason::ExitFort: return "the defenders build a fort";
    case Reason::Encircled: return "the attackers close the ring";
    case Reason::NoEscape: return "the attackers shut the king in";
    case Reason::NoMoves: return fmt::format("the {} block every move", side_name(winner));
    default: return fmt::format("the {} win by repetition", side_name(winner));
  }
}

/// "the edge at c1", or the square alone.
std::string place_phrase(const Game& game, Square square) {
  return (square.on_edge(game.rules().size()) ? "the edge at " : "") + square_name(square);
}

std::string allowed_win(const Game& game, Side winner, std::span<const Move> line) {
  const Move reply = line.front();
  const std::string deed = deed_phrase(after_line(game, line), winner);
  if (line.size() == 1) return fmt::format("lets {} with {}", deed, move_text(reply));

  const Game replied = after_line(game, line.first(1));
  const int ways = ways_to_win(replied.position(), winner);
  if (reply.from == game.position().king() && winner == Side::Defenders && ways > 1) {
    constexpr std::array<std::string_view, 3> kWays{"two", "three", "four"};
    return fmt::format("lets the king reach {} with {} ways out", place_phrase(game, reply.to),
                       kWays[ways - 2]);
  }
  return fmt::format("lets {} by force in {}, beginning with {}", deed,
                     counted(moves_by(winner, game, line), "move"), move_text(reply));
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

std::string men_phrase(const std::vector<Square>& squares) {
  return fmt::format("the {} on {}", squares.size() == 1 ? "man" : "men", squares_phrase(squares));
}

std::string material_reason(const Game& before, const Game& after, const ReviewedMove& move) {
  const std::size_t taken = after.moves().back().captured_soldiers().size();
  if (after.turn() != move.mover) {
    const std::vector<Square> lost = men_won(after, move.after.line);
    if (lost.size() > taken)
      return fmt::format("loses {} to {}", men_phrase(lost), move_text(move.after.line.front()));
  }
  const std::vector<Square> spared = men_won(before, move.before.line);
  return spared.size() > taken ? "misses the capture of " + men_phrase(spared) : "";
}

}  // namespace

std::string plain_reason(const Game& game, const ReviewedMove& move) {
  const Side enemy = opponent(move.mover);
  const Game after = after_line(game, {&move.move, 1});
  if (after.outcome().winner == win_for(enemy)) return "repeats the position and loses by it";

  if (const auto line = proved_win(after, enemy, move.after); !line.empty())
    return allowed_win(after, enemy, line);
  if (const auto line = proved_win(game, move.mover, move.before); !line.empty())
    return "misses a win in " + counted(moves_by(move.mover, game, line), "move");
  if (move.after.forced_win_for(enemy))
    return fmt::format("lets the {} force a win, as the engine sees it", side_name(enemy));
  if (move.before.forced_win_for(move.mover)) return "misses a forced win that the engine sees";
  if (after.outcome().winner == Winner::Draw) return "ends the game in a draw";
  if (std::string reason = material_reason(game, after, move); !reason.empty()) return reason;

  if (move.mover != Side::Attackers || move.after.line.empty()) return "";
  const Move reply = move.after.line.front();
  const int size = game.rules().size();
  const bool king_gets_out =
      reply.from == after.position().king() && !reply.from.on_edge(size) && reply.to.on_edge(size);
  return king_gets_out ? "lets the king reach " + place_phrase(game, reply.to) : "";
}

}  // namespace tafl
