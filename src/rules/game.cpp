#include "rules/game.hpp"

#include "rules/captures.hpp"
#include "rules/endings.hpp"

namespace tafl {
namespace {

/// The hash of the position that a move would bring about if it captured nobody.
Hash hash_before_captures(const Position& position, Move move) {
  const Piece piece = position.at(move.from);
  const Hash run = position.in_run() ? runner_key(position.runner()) : 0;
  return position.hash() ^ kTurnKey ^ run ^ piece_key(piece, move.from) ^ piece_key(piece, move.to);
}

/// A captured mercenary stays on the board, so his capture alone can repeat a position.
bool might_turn_mercenary(const Position& position, Move move) {
  if (position.rules().is_plain()) return false;
  const Piece enemy = make_piece(opponent(position.turn()), PieceKind::Mercenary);
  const auto is_beside = [&](Direction side) { return position.at(move.to + side) == enemy; };
  return std::ranges::any_of(kDirections, is_beside) && would_capture(position, move);
}

}  // namespace

std::vector<Square> PlayedMove::captured_soldiers() const {
  std::vector<Square> squares;
  for (const Capture& capture : effect.captures) {
    if (capture.piece != Piece::King) squares.push_back(capture.square);
  }
  return squares;
}

Game::Game(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), position_(*rules_), history_(position_) {
  if (!has_move(position_)) outcome_ = {win_for(opponent(turn())), Reason::NoMoves};
}

Result<Game> Game::start(RuleSet rule_set) {
  return Rules::compile(std::move(rule_set)).map([](auto rules) { return Game(std::move(rules)); });
}

template <typename Question>
auto Game::after(Move move, Question question) const {
  MoveEffect effect;
  position_.play(move, effect);
  history_.push(position_, effect.mover);
  const auto answer = question();
  history_.pop();
  position_.undo(move, effect);
  return answer;
}

bool Game::moves_can_be_barred() const {
  const Repetition& repetition = rule_set().repetition;
  return repetition.bars_moves() &&
         (repetition.rule != RepetitionRule::DefendersVary || turn() == Side::Defenders);
}

bool Game::is_barred(Move move) const {
  const Repetition& repetition = rule_set().repetition;
  if (repetition.rule == RepetitionRule::DefendersVary) {
    if (move.is_pass()) return false;
    const Hash board = hash_before_captures(position_, move);
    return history_.occurrences_of(board) + history_.occurrences_of(board ^ kTurnKey) + 1 >=
           repetition.occurrence;
  }
  // Few moves come near a repetition, and the hash shows which without playing them.
  if (!position_.in_run() &&
      history_.occurrences_of(hash_before_captures(position_, move)) + 1 < repetition.occurrence &&
      !might_turn_mercenary(position_, move)) {
    return false;
  }
  return after(move, [&] { return history_.last_move_is_barred(); });
}

int Game::occurrence_after(Move move) const {
  return after(move, [&] { return history_.recurrence().occurrence; });
}

MoveList Game::legal_moves() const {
  MoveList moves;
  if (is_over()) return moves;
  generate_moves(position_, moves);
  if (moves_can_be_barred()) moves.erase_if([&](Move move) { return is_barred(move); });
  return moves;
}

int Game::legal_move_count() const {
  return is_over() || moves_can_be_barred() ? legal_moves().size() : count_moves(position_);
}

std::optional<Refusal> Game::refusal(Move move) const {
  if (is_over()) return Refusal{Refusal::Kind::GameOver};
  const bool in_range = move.is_pass() || (move.from.on_board(position_.size()) &&
                                           move.to.on_board(position_.size()));
  if (!in_range || !is_possible(position_, move)) return explain_impossible(position_, move);
  if (moves_can_be_barred() && is_barred(move)) {
    return Refusal{Refusal::Kind::MustVary, move.to, position_.at(move.from)};
  }
  return std::nullopt;
}

tl::expected<void, Refusal> Game::play(Move move) {
  if (const auto refused = refusal(move)) return tl::unexpected(*refused);
  PlayedMove& played = moves_.emplace_back();
  played.move = move;
  played.piece = position_.at(move.from);
  position_.play(move, played.effect);
  history_.push(position_, played.mover());
  outcome_ = judge(played.mover());
  return {};
}

Outcome Game::judge(Side mover) const {
  if (const Outcome outcome = judge_board(position_, mover); outcome.is_over()) return outcome;
  if (moves_can_be_barred()) {
    MoveList moves;
    generate_moves(position_, moves);
    if (std::ranges::all_of(moves, [&](Move move) { return is_barred(move); })) {
      return {win_for(opponent(turn())), Reason::NoMoves};
    }
  }
  return history_.judge();
}

void Game::undo() {
  if (moves_.empty()) {
    play_on();
    return;
  }
  history_.pop();
  position_.undo(moves_.back().move, moves_.back().effect);
  moves_.pop_back();
  outcome_ = {};
}

void Game::end(Outcome outcome) {
  if (!is_over()) outcome_ = outcome;
}

bool Game::play_on() {
  if (outcome_.is_by_rule() && outcome_.reason != Reason::Repetition) return false;
  outcome_ = {};
  return true;
}

std::vector<Square> Game::ending_squares() const {
  switch (outcome_.reason) {
    case Reason::KingEscaped:
    case Reason::NoEscape: return {position_.king()};
    case Reason::KingCaptured: {
      const PlayedMove& last = moves_.back();
      const CaptureList& captures = last.effect.captures;
      const Capture* king = std::ranges::find(captures, Piece::King, &Capture::piece);
      return captors(position_, last.move, captures, *king);
    }
    case Reason::NoMoves: return position_.pieces(turn()).squares().squares();
    case Reason::ExitFort: return fort_wall(position_).squares();
    case Reason::Encircled: return ring_wall(position_).squares();
    default: return {};
  }
}

}  // namespace tafl
