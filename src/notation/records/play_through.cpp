#include "notation/records/play_through.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/limits.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

/// In a record the opponent's next move ends a berserk run.
bool implies_pass(const Game& game, Move move) {
  const Position& position = game.position();
  if (!position.in_run() || move.is_pass() || !move.from.on_board(position.size())) return false;
  const Piece piece = position.at(move.from);
  return piece != Piece::None && side_of(piece) != game.turn() && !game.refusal(Move::pass());
}

/// How the captures of the last move differ from those that are written, if they do.
std::optional<Message> capture_doubt(const RecordedMove& recorded, const Game& game) {
  const CaptureList& made = game.moves().back().effect.captures;
  const std::vector<Square>& written = recorded.written_captures;
  if (recorded.counted_captures > 0) {
    // The king's capture need not be written.
    const int kings = static_cast<int>(std::ranges::count(made, Piece::King, &Capture::piece));
    const int all = static_cast<int>(made.size());
    if (recorded.counted_captures == all || recorded.counted_captures == all - kings)
      return std::nullopt;
    return words::record::capture_count({.made = all, .written = recorded.counted_captures});
  }
  for (const Square square : written) {
    if (std::ranges::count(made, square, &Capture::square) > 0) continue;
    return words::record::extra_capture(square_name(square));
  }
  if (written.size() == kMostOtgCaptures) return std::nullopt;
  for (const Capture& capture : made) {
    if (capture.piece == Piece::King || std::ranges::count(written, capture.square) > 0) continue;
    return words::record::missing_capture(square_name(capture.square));
  }
  return std::nullopt;
}

bool contradicts(Outcome stated, Outcome by_rule) {
  return stated.is_over() && by_rule.is_over() && stated.winner != by_rule.winner;
}

class LineChecker {
 public:
  LineChecker(Draft& draft, Game& game) : draft_(&draft), game_(&game) {}

  std::optional<Problem> play_line(MoveLine& line) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (implies_pass(*game_, line[i].move)) {
        line.insert(line.begin() + static_cast<std::ptrdiff_t>(i), {.move = Move::pass()});
      }
      if (auto fault = play_move(line[i])) return fault;
    }
    return std::nullopt;
  }

 private:
  std::optional<Problem> play_move(RecordedMove& recorded) {
    const int number = written_ply_ + 1;
    const auto problem = [&](Message reason) {
      return Problem{0, recorded.line, number, move_text(recorded.move), std::move(reason)};
    };
    if (game_->outcome().reason == Reason::Repetition && !std::exchange(has_played_on_, true)) {
      draft_->warnings.add(problem(words::record::plays_on()));
    }
    if (game_->is_over() && !game_->play_on()) {
      return problem(refusal_message(*game_, {Refusal::Kind::GameOver}));
    }
    if (auto fault = try_variations(recorded)) return fault;
    if (const auto played = game_->play(recorded.move); !played) {
      return problem(refusal_message(*game_, played.error()));
    }
    if (recorded.line != 0) ++written_ply_;
    if (auto doubt = draft_->writes_captures ? capture_doubt(recorded, *game_) : std::nullopt)
      draft_->warnings.add(problem(std::move(*doubt)));
    return std::nullopt;
  }

  std::optional<Problem> try_variations(RecordedMove& recorded) {
    const int ply = game_->ply();
    const int written_ply = written_ply_;
    for (MoveLine& variation : recorded.variations) {
      if (auto fault = play_line(variation)) return fault;
      while (game_->ply() > ply) game_->undo();
      written_ply_ = written_ply;
    }
    return std::nullopt;
  }

  Draft* draft_;
  Game* game_;
  int written_ply_ = 0;  // Without the passes that the text leaves out.
  bool has_played_on_ = false;
};

/// The side that made all the moves on the resigner's lines.
std::optional<Side> resigners_side(const Draft& draft, const Game& game) {
  std::optional<Side> side;
  for (int ply = 0; ply < game.ply(); ++ply) {
    if (!std::ranges::binary_search(draft.resigners_lines, draft.record.moves[ply].line)) continue;
    const Side mover = game.moves()[ply].mover();
    if (side.value_or(mover) != mover) return std::nullopt;
    side = mover;
  }
  return side;
}

/// Settles a doubtful winner by the moves, or else warns of the doubt.
void settle_doubt(Draft& draft, const Game& game) {
  Outcome& stated = draft.record.result;
  if (const auto loser = stated.is_over() ? std::nullopt : resigners_side(draft, game)) {
    stated.winner = win_for(opponent(*loser));
  } else if (game.is_over() && game.outcome().winner != Winner::Draw) {
    stated.winner = game.outcome().winner;
  } else {
    draft.warnings.add(*draft.result_doubt);
  }
}

/// Whoever "resigned" or had a "timeout" is the side to move. A game with no move was called off.
Outcome completed(Outcome stated, const Game& game) {
  if (!stated.is_over() && stated.reason != Reason::None && game.ply() > 0) {
    stated.winner = win_for(opponent(game.turn()));
  }
  const bool agrees = (stated.winner == Winner::Draw) == (stated.reason == Reason::Agreement);
  return {stated.winner, stated.is_over() && agrees ? stated.reason : Reason::None};
}

}  // namespace

Fit fit_of(const Draft& draft, const Game& start) {
  const MoveLine& moves = draft.record.moves;
  // Most presets fail here, which saves copying the game.
  if (!moves.empty() && start.refusal(moves[0].move)) return {};
  Game game = start;
  game.reserve(static_cast<int>(moves.size()));
  Fit fit;
  for (const RecordedMove& recorded : moves) {
    if (implies_pass(game, recorded.move)) static_cast<void>(game.play(Move::pass()));
    if (!play_recorded(game, recorded.move)) return fit;
    ++fit.legal_moves;
    for (const Capture& capture : game.moves().back().effect.captures)
      fit.captures +=
          fit.legal_moves * (1 + capture.square.file() * kMaxBoardSize + capture.square.rank());
    if (draft.writes_captures && capture_doubt(recorded, game)) ++fit.doubts;
  }
  fit.outcome = game.outcome();
  const Outcome stated = draft.record.result;
  if (!draft.result_doubt && contradicts(stated, fit.outcome)) ++fit.doubts;
  fit.explains_result =
      stated.is_over() && stated.reason == Reason::None && stated.winner == fit.outcome.winner;
  return fit;
}

std::optional<Problem> play_through(Draft& draft, Game& game) {
  Record& record = draft.record;
  game.reserve(static_cast<int>(record.moves.size()));
  if (auto fault = LineChecker(draft, game).play_line(record.moves)) return fault;
  if (draft.result_doubt) settle_doubt(draft, game);
  record.result = completed(record.result, game);
  if (contradicts(record.result, game.outcome())) {
    draft.warnings.add({.line = record.moves.empty() ? draft.line : record.moves.back().line,
                        .reason = words::record::other_result(
                            {.cause = cause_message(game),
                             .ruled = words::record::result(winner_name(game.outcome().winner)),
                             .stated = words::record::result(winner_name(record.result.winner))})});
  }
  return std::nullopt;
}

}  // namespace tafl::records
