#include "claims.hpp"

#include <gmock/gmock.h>

#include <set>

#include "notation/json/json.hpp"
#include "notation/move_text.hpp"
#include "notation/rules_string.hpp"
#include "rules/moves.hpp"
#include "search/prover.hpp"
#include "study/lines.hpp"
#include "support/games.hpp"

namespace tafl::test {
namespace {

using Squares = std::set<Square>;
using testing::IsSubsetOf;

/// The board as a new game, with `side` to move and nothing to end it but the board.
Game turned(const Game& game, Side side) {
  RuleSet rules = game.rule_set();
  rules.start = game.position().setup();
  rules.start.turn = side;
  rules.repetition = {};
  rules.move_limit = kNoMoveLimit;
  return must(Game::start(rules));
}

std::vector<Move> moves_of(const Game& game, Side side) {
  Position position = game.position();
  if (position.turn() != side) position.switch_turn();
  std::vector<Move> moves;
  for (const Square from : position.pieces(side).squares().squares()) {
    for (const Square to : game.rules().board().squares()) {
      if (is_possible(position, {from, to})) moves.push_back({from, to});
    }
  }
  return moves;
}

bool wins_with(Game game, Move move) {
  const Side side = game.turn();
  return game.play(move) && game.outcome().winner == win_for(side);
}

Squares victims(const Game& game, Side side) {
  Squares taken;
  for (const Move move : moves_of(game, side)) {
    Position position = game.position();
    if (position.turn() != side) position.switch_turn();
    MoveEffect effect;
    position.play(move, effect);
    for (const Capture& capture : effect.captures) {
      if (capture.piece != Piece::King) taken.insert(capture.square);
    }
  }
  return taken;
}

/// Where the king could stand after so many slides or fewer, if nothing else moved.
Squares king_reach(const Game& game, int slides) {
  const Position& position = game.position();
  Squares reached{position.king()};
  while (slides-- > 0) {
    for (const Square from : Squares(reached)) {
      for (const Direction way : kDirections) {
        for (Square to = from + way; to.on_board(position.size()) && position.at(to) == Piece::None;
             to = to + way) {
          const Cross range = game.rules().range(Piece::King, from);
          if ((to.rank() == from.rank() ? range.rank & bit(to.file())
                                        : range.file & bit(to.rank())) != 0)
            reached.insert(to);
        }
      }
    }
  }
  reached.erase(position.king());
  return reached;
}

bool gets_out(const Game& game, int slides) {
  return std::ranges::any_of(king_reach(game, slides), [&](Square square) {
    return game.rules().escapes().contains(square);
  });
}

/// Where the king could walk if only attackers, and `wall`, stood in his way.
Squares pen(const Game& game, Square wall = Move::kNowhere) {
  std::vector<Square> open{game.position().king()};
  Squares inside;
  while (!open.empty()) {
    const Square square = open.back();
    open.pop_back();
    if (!square.on_board(game.rules().size()) || square == wall ||
        game.position().pieces(Side::Attackers).contains(square) || !inside.insert(square).second)
      continue;
    for (const Direction way : kDirections) open.push_back(square + way);
  }
  return inside;
}

bool is_penned(const Game& game, Square wall = Move::kNowhere) {
  int men = 0;
  for (const Square square : pen(game, wall)) {
    if (square.on_edge(game.rules().size())) return false;
    men += game.position().at(square) == Piece::None ? 0 : 1;
  }
  return 2 * men > game.position().count(Side::Defenders);
}

bool reaches_edge(const Game& game) {
  return std::ranges::any_of(pen(game),
                             [&](Square square) { return square.on_edge(game.rules().size()); });
}

std::size_t room(const Game& game) {
  Squares squares;
  for (const Move move : moves_of(game, Side::Defenders)) squares.insert(move.to);
  return squares.size();
}

int men_taken(const Game& game, std::span<const Move> line) {
  const Game end = after_line(game, line);
  int taken = 0;
  for (int ply = game.ply(); ply < end.ply(); ++ply)
    taken += (end.moves()[ply].mover() == game.turn() ? 1 : -1) *
             static_cast<int>(end.moves()[ply].captured_soldiers().size());
  return taken;
}

void expect_route(const Game& with, const Game& without, const Deed& deed, const Json& said) {
  const int slides = said["moves"];
  ASSERT_EQ(std::ssize(deed.path), slides);
  EXPECT_EQ(said["exit"], square_name(deed.path.back().to));
  EXPECT_TRUE(with.rules().escapes().contains(deed.path.back().to));
  for (int step = 0; step < slides; ++step)
    EXPECT_TRUE(king_reach(with, step + 1).contains(deed.path[step].to));
  EXPECT_FALSE(gets_out(with, slides - 1));
  EXPECT_FALSE(gets_out(without, slides));
}

void expect_forced_win(const Game& from, Side winner, std::span<const Move> line) {
  EXPECT_EQ(after_line(from, line).outcome().winner, win_for(winner));
  Prover prover;
  prover.set_means(Prover::Means::Threats);
  if (prover.wins_within(from, winner, static_cast<int>(line.size()))) return;
  prover.set_means(Prover::Means::AnyMove);
  EXPECT_TRUE(prover.wins_within(from, winner, static_cast<int>(line.size())));
}

}  // namespace

void expect_true(const Game& game, Move move, const Deed& deed) {
  SCOPED_TRACE(rules_string(game.rule_set()) + " " + line_text(line_of(game)) + ": " +
               move_text(move) + " " + english(deed.words));
  const Game after = after_line(game, {&move, 1});
  const Position& board = after.position();
  const Side side = game.turn();
  const Side enemy = opponent(side);
  const Json said = Json(deed.words)["args"];
  const std::vector<Square>& squares = deed.squares;
  const auto steps_to_king = [&](Square square) { return Move{square, board.king()}.length(); };
  using enum Motif;
  switch (deed.motif) {
    case Threatens: EXPECT_TRUE(wins_with(turned(after, side), deed.path.at(0))); break;
    case Parries: {
      EXPECT_TRUE(wins_with(turned(game, enemy), deed.path.at(0)));
      const Game next = turned(after, enemy);
      for (const Move reply : next.legal_moves()) EXPECT_FALSE(wins_with(next, reply));
      break;
    }
    case Captures:
      EXPECT_THAT(squares,
                  testing::UnorderedElementsAreArray(after.moves().back().captured_soldiers()));
      break;
    case Attacks: EXPECT_THAT(squares, IsSubsetOf(victims(after, side))); break;
    case Exposes: EXPECT_THAT(squares, IsSubsetOf(victims(after, enemy))); break;
    case Rescues:
      EXPECT_THAT(squares, IsSubsetOf(victims(game, enemy)));
      EXPECT_TRUE(victims(after, enemy).empty());
      break;
    case ClosesCordon: EXPECT_TRUE(reaches_edge(game) && is_penned(after)); break;
    case BreaksCordon:
    case OpensCordon: EXPECT_TRUE(is_penned(game) && reaches_edge(after)); break;
    case NarrowsCordon: EXPECT_TRUE(!is_penned(after) && is_penned(after, squares.at(0))); break;
    case HoldsGap:
      EXPECT_TRUE(is_penned(game, squares.at(0)));
      EXPECT_TRUE(board.at(squares[0]) != Piece::None || !is_penned(after, squares[0]));
      break;
    case ShutsRoute: expect_route(game, after, deed, said); break;
    case OpensRoute:
    case LeavesRoute: expect_route(after, game, deed, said); break;
    case SealsCorner:
    case OpensCorner:
      for (const Square corner : squares) {
        EXPECT_EQ(pen(game).contains(corner), deed.motif == SealsCorner);
        EXPECT_EQ(pen(after).contains(corner), deed.motif == OpensCorner);
      }
      break;
    case BuildsFort:
    case CrowdsKing: {
      const bool is_fort = deed.motif == BuildsFort;
      EXPECT_EQ(said[is_fort ? "men" : "sides"], squares.size());
      EXPECT_TRUE(!is_fort || (game.rule_set().exit_fort && board.king().on_edge(board.size())));
      for (const Square square : squares)
        EXPECT_TRUE(board.pieces(side).contains(square) &&
                    steps_to_king(square) <= (is_fort ? 2 : 1));
      break;
    }
    case ReachesEdge:
    case BreaksOut:
      EXPECT_TRUE(move.to.on_edge(board.size()) && !move.from.on_edge(board.size()));
      EXPECT_EQ(board.king() == move.to, deed.motif == ReachesEdge);
      break;
    case GuardsLine:
      EXPECT_THAT(squares, testing::Contains(move.to));
      for (const Square square : squares)
        EXPECT_FALSE(game.position().pieces(side).contains(square));
      break;
    case CrampsKing:
    case FreesKing:
      EXPECT_EQ(said["from"], king_reach(game, 2).size());
      EXPECT_EQ(said["to"], king_reach(after, 2).size());
      break;
    case TakesRoom:
    case WinsRoom:
      EXPECT_EQ(said["from"], room(game));
      EXPECT_EQ(said["to"], room(after));
      break;
  }
}

void expect_true(const Game& game, const ReviewedMove& error) {
  const Explanation& reason = *error.reason;
  SCOPED_TRACE(line_text(line_of(game)) + ": " + move_text(error.move) + " " +
               english(reason.words));
  const std::span<const Move> line = reason.line;
  const std::string_view id = reason.words.id.substr(reason.words.id.find('.') + 1);
  const Game end = after_line(game, line);
  const Side enemy = opponent(error.mover);
  ASSERT_EQ(end.ply(), game.ply() + std::ssize(line));
  if (id != "costs-men" && id != "misses-win") {
    EXPECT_EQ(line.front(), id.starts_with("misses") ? error.best() : error.move);
  }

  if (reason.motif) {
    const auto deed = std::ranges::find(*reason.words.arguments, "deed", &MessageArgument::name);
    expect_true(
        after_line(game, line.first(line.size() - 1)), line.back(),
        {*reason.motif, std::get<Message>(deed->phrase.value), reason.squares, reason.path});
  } else if (id == "allows-win" || id == "allows-fork") {
    expect_forced_win(after_line(game, line.first(1)), enemy, line.subspan(1));
  } else if (id == "misses-win") {
    expect_forced_win(game, error.mover, line);
  } else if (id == "allows-seen-win" || id == "misses-seen-win") {
    EXPECT_TRUE(id == "allows-seen-win" ? error.after.forced_win_for(enemy)
                                        : error.before.forced_win_for(error.mover));
  } else if (id == "loses-men" || id == "misses-men") {
    EXPECT_EQ(end.moves().back().captured_soldiers(), reason.squares);
    if (id == "loses-men" && error.before.line.size() > 1) {
      EXPECT_NE(after_line(game, std::span(error.before.line).first(2))
                    .moves()
                    .back()
                    .captured_soldiers(),
                reason.squares);
    }
  } else if (id == "costs-men") {
    std::vector<Move> played = error.after.line;
    played.insert(played.begin(), error.move);
    EXPECT_EQ(Json(reason.words)["args"]["count"],
              men_taken(game, std::span(error.before.line).first(line.size())) -
                  men_taken(game, std::span(played).first(line.size())));
  } else {
    EXPECT_EQ(end.outcome().winner, id == "draws" ? Winner::Draw : win_for(enemy));
  }
}

}  // namespace tafl::test
