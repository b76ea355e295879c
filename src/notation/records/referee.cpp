#include "notation/records/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/limits.hpp"

namespace tafl::records {
namespace {

/// In a record the opponent's next move ends a berserk run.
bool implies_pass(const Game& game, Move move) {
  const Position& position = game.position();
  if (!position.in_run() || move.is_pass() || !move.from.on_board(position.size())) return false;
  const Piece piece = position.at(move.from);
  return piece != Piece::None && side_of(piece) != game.turn() && !game.refusal(Move::pass());
}

/// A capture that is written and that the last move did not make.
std::optional<Square> false_capture(const RecordedMove& recorded, const Game& game) {
  const CaptureList& made = game.moves().back().effect.captures;
  for (const Square square : recorded.written_captures) {
    if (std::ranges::count(made, square, &Capture::square) == 0) return square;
  }
  return std::nullopt;
}

/// A soldier whom the last move took and who is not written.
std::optional<Square> unwritten_capture(const RecordedMove& recorded, const Game& game) {
  if (recorded.written_captures.size() == kMostOtgCaptures) return std::nullopt;
  for (const Capture& made : game.moves().back().effect.captures) {
    if (made.piece != Piece::King &&
        std::ranges::count(recorded.written_captures, made.square) == 0) {
      return made.square;
    }
  }
  return std::nullopt;
}

bool contradicts(Outcome stated, Outcome by_rule) {
  return stated.is_over() && by_rule.is_over() && stated.winner != by_rule.winner;
}

class Referee {
 public:
  Referee(Draft& draft, Game& game) : draft_(&draft), game_(&game) {}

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
    const auto problem = [&](std::string reason) {
      return Problem{0, recorded.line, number, move_text(recorded.move), std::move(reason)};
    };
    if (game_->outcome().reason == Reason::Repetition && !std::exchange(has_played_on_, true)) {
      draft_->warnings.add(problem("the game had ended by repetition, but the record plays on"));
    }
    if (game_->is_over() && !game_->play_on()) {
      return problem(refusal_text(*game_, {Refusal::Kind::GameOver}));
    }
    if (auto fault = try_variations(recorded)) return fault;
    if (const auto played = game_->play(recorded.move); !played) {
      return problem(refusal_text(*game_, played.error()));
    }
    if (recorded.line != 0) ++written_ply_;
    if (const auto square = false_capture(recorded, *game_)) {
      draft_->warnings.add(problem(fmt::format(
          "the record has a capture at {} that the rules do not give", square_name(*square))));
    } else if (const auto missed = unwritten_capture(recorded, *game_);
               missed && draft_->writes_captures) {
      draft_->warnings.add(problem(fmt::format(
          "the rules give a capture at {} that the record does not have", square_name(*missed))));
    }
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
    if (!draft.writes_captures) continue;
    if (false_capture(recorded, game) || unwritten_capture(recorded, game)) ++fit.doubts;
  }
  fit.outcome = game.outcome();
  if (contradicts(draft.record.result, fit.outcome)) ++fit.doubts;
  return fit;
}

std::optional<Problem> play_through(Draft& draft, Game& game) {
  Record& record = draft.record;
  game.reserve(static_cast<int>(record.moves.size()));
  if (auto fault = Referee(draft, game).play_line(record.moves)) return fault;
  record.result = completed(record.result, game);
  if (contradicts(record.result, game.outcome())) {
    draft.warnings.add({.line = record.moves.empty() ? draft.line : record.moves.back().line,
                        .reason = fmt::format(
                            "the record's result is '{}', but the rules give '{}' ({})",
                            winner_name(record.result.winner), winner_name(game.outcome().winner),
                            reason_name(game.outcome().reason))});
  }
  return std::nullopt;
}

}  // namespace tafl::records
