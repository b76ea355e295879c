#include "study/reasons/hints.hpp"

#include "notation/move_text.hpp"
#include "rules/moves.hpp"
#include "rules/threats.hpp"
#include "study/lines.hpp"
#include "study/reasons/outcomes.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

std::vector<Move> threats_of(const Position& position, Side side) {
  MoveList moves;
  if (side == Side::Defenders) {
    append_slides(position.king(), king_exits(position), moves);
  } else if (const auto taking = king_taking_move(position)) {
    moves.push_back(*taking);
  }
  return {moves.begin(), moves.end()};
}

}  // namespace

std::optional<Explanation> explain_hint(const Game& game, const Decision& advice) {
  const Side side = game.turn();
  const Appraisal best{side == Side::Defenders ? advice.score : -advice.score, advice.line};
  const Game after = after_line(game, {&advice.move, 1});
  std::vector<Move> line{advice.move};
  if (after.outcome().winner == win_for(side))
    return {{Topic::WinMissed, words::hint::wins(1), line}};
  if (const auto win = proved_win(after, side, best); !win.empty()) {
    line.insert(line.end(), win.begin(), win.end());
    const int ways = ways_to_win(after.position(), side);
    const Message why =
        ways > 1 ? words::hint::forks(ways) : words::hint::wins(moves_by(side, game, line));
    return {{Topic::WinMissed, why, line, {}, threats_of(after.position(), side)}};
  }

  if (best.forced_win_for(opponent(side)))
    return {{Topic::WinAllowed, words::hint::is_lost(), line}};

  if (const std::vector<Deed> deeds = deeds_of(game, advice.move); !deeds.empty())
    return about_deed(deeds.front(), words::hint::does(deeds.front().words), line);
  if (best.forced_win_for(side)) return {{Topic::WinMissed, words::hint::sees_win(), best.line}};

  if (best.line.size() < 3) return std::nullopt;
  line.assign(best.line.begin(), best.line.begin() + 3);
  const Game later = after_line(game, std::span(line).first(2));
  if (later.ply() != game.ply() + 2 || later.turn() != side) return std::nullopt;
  // The hint prepares only what could not be done at once.
  const std::vector<Deed> now = deeds_of(game, line[2]);
  for (const Deed& deed : deeds_of(later, line[2])) {
    if (std::ranges::count(now, deed.motif, &Deed::motif) == 0)
      return about_deed(
          deed, words::hint::prepares({.deed = deed.words, .later = move_text(line[2])}), line);
  }
  return std::nullopt;
}

}  // namespace tafl
