#include "rules/game.hpp"

#include "rules/captures.hpp"
#include "rules/endings.hpp"

namespace tafl {
namespace {

/// The hash of the position that a move would bring about if it captured nobody.
TAFL_INLINE Hash hash_before_captures(const Position& position, Move move) {
  const Piece piece = position.at(move.from);
  const Hash run = position.in_run() ? runner_key(position.runner()) : 0;
  return position.hash() ^ kTurnKey ^ run ^ piece_key(piece, move.from) ^ piece_key(piece, move.to);
}

/// The squares on which a move might capture a mercenary. He stays on the board, so that is the one
/// capture that can repeat a position.
SquareSet mercenary_capture_squares(const Position& position) {
  const Rules& rules = position.rules();
  if (!rules.has_mercenaries()) return {};
  const int size = rules.size();
  const SquareSet& enemies = position.pieces(opponent(position.turn())).squares();
  // Besides the captures in line, there are the front of a shieldwall and the Linnaean capture.
  const SquareSet exposed = rules.edge() | rules.set().throne.squares.neighbours(size);
  return capture_squares(position, position.turn()) | (enemies & exposed).neighbours(size);
}

/// What a move's captures change in the hash, if they are all mercenaries.
std::optional<Hash> hash_of_turned(const Position& position, Move move) {
  Hash change = 0;
  for (const Capture& capture : would_be_captured(position, move)) {
    if (kind_of(capture.piece) != PieceKind::Mercenary) return std::nullopt;
    change ^= piece_key(capture.piece, capture.square) ^
              piece_key(make_piece(position.turn(), PieceKind::Mercenary), capture.square);
  }
  return change;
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

TAFL_INLINE bool Game::is_barred(Move move, const SquareSet& mercenary_captures) const {
  const Repetition& repetition = rule_set().repetition;
  if (move.is_pass() && repetition.rule == RepetitionRule::DefendersVary) return false;
  const auto judged_in_full = [&] {
    return after(move, [&] { return history_.last_move_is_barred(); });
  };
  if (move.is_pass()) return judged_in_full();
  const int most_allowed = repetition.occurrence - 1;
  Hash hash = hash_before_captures(position_, move);
  if (repetition.rule == RepetitionRule::DefendersVary) {
    return history_.occurrences_of(hash) + history_.occurrences_of(hash ^ kTurnKey) >= most_allowed;
  }
  // Few moves come near a repetition, and the hash shows which without playing them.
  if (mercenary_captures.contains(move.to)) [[unlikely]] {
    const std::optional<Hash> turned = hash_of_turned(position_, move);
    if (!turned) return false;
    hash ^= *turned;
    const Hash in_run = hash ^ kTurnKey ^ runner_key(move.to);
    if (history_.occurrences_of(in_run) >= most_allowed) return judged_in_full();
  }
  return history_.occurrences_of(hash) >= most_allowed && judged_in_full();
}

bool Game::all_moves_are_barred() const {
  MoveList moves;
  const SquareSet captures = mercenary_capture_squares(position_);
  const auto are_barred = [&] {
    return std::ranges::all_of(moves, [&](Move move) { return is_barred(move, captures); });
  };
  if (position_.in_run()) {
    append_run_moves(position_, moves);
    return are_barred();
  }
  // A piece at a time, since the first nearly always has a move.
  for (int rank = 0; rank < position_.size(); ++rank) {
    for (Line files = position_.pieces(turn()).rank(rank); files != 0; moves.clear()) {
      append_piece_moves(position_, Square(pop_lowest(files), rank), moves);
      if (!are_barred()) return false;
    }
  }
  return true;
}

int Game::occurrence_after(Move move) const {
  return after(move, [&] { return history_.recurrence().occurrence; });
}

MoveList Game::legal_moves() const {
  MoveList moves;
  if (is_over()) return moves;
  generate_moves(position_, moves);
  if (!moves_can_be_barred()) return moves;
  const SquareSet captures = mercenary_capture_squares(position_);
  moves.erase_if([&](Move move) { return is_barred(move, captures); });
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
  if (moves_can_be_barred() && is_barred(move, mercenary_capture_squares(position_))) {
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
  if (moves_can_be_barred() && all_moves_are_barred()) {
    return {win_for(opponent(turn())), Reason::NoMoves};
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

bool Game::has_moved(Side side) const {
  return std::ranges::find(moves_, side, &PlayedMove::mover) != moves_.end();
}

bool Game::take_back(std::span<const Side> askers) {
  if (is_over() && !outcome_.is_by_rule()) return play_on();
  if (std::ranges::none_of(askers, [this](Side side) { return has_moved(side); })) return false;
  while (std::ranges::count(askers, moves_.back().mover()) == 0) undo();
  // The steps of a berserk run are one turn.
  for (const Side mover = moves_.back().mover(); ply() > 0 && moves_.back().mover() == mover;)
    undo();
  return true;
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
