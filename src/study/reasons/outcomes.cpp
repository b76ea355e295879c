#include "study/reasons/outcomes.hpp"

#include "search/prover.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {
constexpr std::uint64_t kReasonNodes = 200'000;
/// A capture counts as a loss of material unless it is paid back within so many plies.
constexpr std::size_t kExchangePlies = 4;

}  // namespace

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

int men_gained(const Game& game, std::span<const Move> line, Side side) {
  const Game later = after_line(game, line);
  int gain = 0;
  for (const PlayedMove& played : std::span(later.moves()).subspan(game.ply()))
    gain += (played.mover() == side ? 1 : -1) * static_cast<int>(played.captured_soldiers().size());
  return gain;
}

std::vector<Square> men_won(const Game& game, std::span<const Move> line) {
  if (men_gained(game, line.first(std::min(line.size(), kExchangePlies)), game.turn()) <= 0)
    return {};
  return after_line(game, line.first(1)).moves().back().captured_soldiers();
}

}  // namespace tafl
