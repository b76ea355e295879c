#include "server/games/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/whole_number.hpp"
#include "server/http/responses.hpp"
#include "server/secrets.hpp"

namespace tafl::server {
namespace {

std::optional<Side> empty_seat(const GameRow& row) {
  for (const Side side : kSides) {
    if (row.seat(side).token_hash.empty()) return side;
  }
  return std::nullopt;
}

void append_word(std::string& words, std::string_view word) {
  if (!words.empty()) words += ' ';
  words += word;
}

std::string_view take_first_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

void drop_last_word(std::string& words) {
  const std::size_t space = words.rfind(' ');
  words.resize(space == std::string::npos ? 0 : space);
}

}  // namespace

Stage stage_of(const GameRow& row) {
  if (empty_seat(row)) return row.invite_hash.empty() ? Stage::Withdrawn : Stage::Waiting;
  return row.outcome.is_over() ? Stage::Over : Stage::Playing;
}

std::optional<Side> seat_of(const GameRow& row, std::string_view token) {
  const std::string hash = hash_of(token);
  for (const Side side : kSides) {
    if (same_hash(row.seat(side).token_hash, hash)) return side;
  }
  return std::nullopt;
}

Millis time_left(const GameRow& row, Side side, Millis now) {
  if (!row.deadline || side != row.turn) return row.seat(side).time_left;
  return std::max(*row.deadline - now, Millis::zero());
}

Room::Room(GameRow row, std::shared_ptr<const Rules> rules)
    : row_(std::move(row)), game_(std::move(rules)) {}

Room Room::fresh(GameRow row, std::shared_ptr<const Rules> rules) {
  Room room(std::move(row), std::move(rules));
  room.row_.created = std::time(nullptr);
  for (store::Seat& seat : room.row_.seats) seat.time_left = room.row_.terms.time.base;
  room.record_change();
  return room;
}

Result<Room> Room::restore(GameRow row, std::shared_ptr<const Rules> rules) {
  Room room(std::move(row), std::move(rules));
  const GameRow& stored = room.row_;
  room.game_.reserve(std::clamp(stored.ply, 0, kMostPlies));
  for (std::string_view rest = stored.line; !rest.empty();) {
    const std::string_view word = take_first_word(rest);
    const Result<Move> move = parse_move(word);
    if (!move || !room.game_.play(*move)) return fail(excerpt(word) + " is not legal");
  }
  if (room.game_.ply() != stored.ply) {
    return fail(fmt::format("it has {} moves in place of {}", room.game_.ply(), stored.ply));
  }
  if (stored.outcome.is_over()) room.game_.end(stored.outcome);
  if (room.game_.turn() != stored.turn || room.game_.outcome() != stored.outcome) {
    return fail("its moves do not lead to its turn and its result");
  }
  return room;
}

std::vector<std::optional<Millis>> Room::clock_readings() const {
  std::vector<std::optional<Millis>> readings;
  for (std::string_view rest = row_.clocks; !rest.empty();) {
    const auto count = parse_whole_number<Millis::rep>(take_first_word(rest));
    readings.push_back(count ? std::optional<Millis>(*count) : std::nullopt);
  }
  // They are those of the latest moves.
  std::ranges::reverse(readings);
  readings.resize(game_.ply());
  std::ranges::reverse(readings);
  return readings;
}

store::GameScore Room::score() const {
  Match match;
  match.add(game_);
  return {game_.outcome().winner,
          match.moves_to_win(Contestant::First) + match.moves_to_win(Contestant::Second)};
}

void Room::join(std::string_view invite, const std::string& token_hash, const std::string& name) {
  if (stage_of(row_) == Stage::Withdrawn) conflict("this invitation has been withdrawn");
  if (!same_hash(row_.invite_hash, hash_of(invite))) {
    throw Rejection(Status::Forbidden, "that is not this game's invitation");
  }
  const auto is_his = [&](const store::Seat& seat) {
    return same_hash(seat.token_hash, token_hash);
  };
  if (std::ranges::any_of(row_.seats, is_his)) return;
  const std::optional<Side> side = empty_seat(row_);
  if (!side) conflict("someone has accepted this invitation already");
  row_.seat(*side).token_hash = token_hash;
  row_.seat(*side).name = name;
  record_change();
}

void Room::withdraw_invite() {
  if (stage_of(row_) == Stage::Withdrawn) return;
  if (stage_of(row_) != Stage::Waiting) conflict("the invitation has been accepted already");
  row_.invite_hash.clear();
  record_change();
}

void Room::require_playing() const {
  switch (stage_of(row_)) {
    case Stage::Waiting: conflict("play begins once both seats are taken");
    case Stage::Withdrawn: conflict("this invitation has been withdrawn");
    case Stage::Over: conflict("the game is over");
    case Stage::Playing: break;
  }
}

bool Room::has_moved(Side side) const {
  return std::ranges::any_of(game_.moves(), [&](const auto& one) { return one.mover() == side; });
}

bool Room::is_repeat(Side side, const MoveRequest& request) const {
  if (request.ply >= game_.ply()) return false;
  const PlayedMove& played = game_.moves()[request.ply];
  return played.move == request.move && played.mover() == side;
}

void Room::play(Side side, const MoveRequest& request, Millis now) {
  if (is_repeat(side, request)) return;
  require_playing();
  if (request.takebacks != row_.takebacks) {
    conflict(fmt::format("a move has been taken back since: 'takebacks' is {}", row_.takebacks));
  }
  if (request.ply != game_.ply()) {
    conflict(fmt::format("the game is at ply {}, not {}", game_.ply(), request.ply));
  }
  if (side != game_.turn()) conflict("it is not your turn");
  if (const auto played = game_.play(request.move); !played) {
    throw Rejection(Status::Unprocessable, fmt::format("{}: {}", move_text(request.move),
                                                       refusal_text(game_, played.error())));
  }
  append_word(row_.line, move_text(request.move));
  if (game_.ply() >= kMostPlies) game_.end({Winner::Draw, Reason::MoveLimit});

  const bool was_running = row_.deadline.has_value();
  stop_clock(now);
  const Millis spared = row_.seat(side).time_left;
  // The steps of a berserk run are one turn.
  if (was_running && game_.turn() != side && !game_.is_over()) credit_turn(side);
  if (const store::TimeControl& control = row_.terms.time; control.is_timed()) {
    const Millis reading = control.per_move ? spared : row_.seat(side).time_left;
    append_word(row_.clocks, std::to_string(reading.count()));
  }
  start_clock(now);
  // An offer of a draw stands until the opponent has moved.
  const bool offer_stands = row_.offer == Offer::Draw && row_.offered_by == side;
  if (!offer_stands || game_.is_over()) row_.offer = Offer::None;
  record_change();
}

void Room::check_flag(Millis now) {
  if (row_.deadline && now >= *row_.deadline) {
    end({win_for(opponent(game_.turn())), Reason::Timeout}, now);
  }
}

void Room::resign(Side side, Millis now) {
  const Outcome resignation{win_for(opponent(side)), Reason::Resignation};
  if (game_.outcome() == resignation) return;
  require_playing();
  end(resignation, now);
}

void Room::forfeit(Side side, Millis now) {
  if (stage_of(row_) == Stage::Playing) end({win_for(opponent(side)), Reason::Forfeit}, now);
}

void Room::require_offerable(Side side, Offer what) const {
  if (what != Offer::Rematch) {
    require_playing();
    if (what == Offer::Takeback && !has_moved(side)) conflict("you have no move to take back");
    return;
  }
  if (stage_of(row_) != Stage::Over) conflict("a rematch can be offered once the game is over");
  if (!row_.next.empty()) conflict("the next game has begun already");
  if (!row_.tournament.empty()) conflict("a tournament game has no rematch");
}

void Room::offer(Side side, Offer what, Millis now) {
  require_offerable(side, what);
  if (row_.offer == what && row_.offered_by == side) return;
  if (row_.offer == what && what != Offer::Takeback) return accept(side, what, now);
  row_.offer = what;
  row_.offered_by = side;
  record_change();
}

void Room::accept(Side side, Offer what, Millis now) {
  if (row_.offer != what || row_.offered_by == side) {
    conflict(fmt::format("your opponent is not offering a {}", offer_name(what)));
  }
  row_.offer = Offer::None;
  if (what == Offer::Draw) return end({Winner::Draw, Reason::Agreement}, now);
  if (what == Offer::Takeback) return take_back(opponent(side), now);
  row_.next = new_id();
  record_change();
}

void Room::decline() {
  if (row_.offer == Offer::None) return;
  row_.offer = Offer::None;
  record_change();
}

Room Room::successor() const {
  GameRow next{.id = row_.next, .terms = row_.terms, .previous = row_.id};
  next.seats = {row_.seats[1], row_.seats[0]};
  next.tournament = row_.tournament;
  next.pairing = row_.pairing;
  if (row_.leg == Leg::First) {
    next.leg = Leg::Return;
    next.first_leg = score();
  } else if (row_.leg == Leg::Return) {
    next.leg = Leg::First;
  }
  return fresh(std::move(next), game_.shared_rules());
}

void Room::stop_clock(Millis now) {
  row_.seat(row_.turn).time_left = time_left(row_, row_.turn, now);
  row_.deadline.reset();
}

void Room::start_clock(Millis now) {
  // Each side's first move is free, so that nobody loses a game that he does not know has begun.
  const bool is_under_way = has_moved(Side::Attackers) && has_moved(Side::Defenders);
  if (row_.terms.time.is_timed() && is_under_way && !game_.is_over()) {
    row_.deadline = now + row_.seat(game_.turn()).time_left;
  }
}

void Room::credit_turn(Side side) {
  const store::TimeControl& control = row_.terms.time;
  Millis& left = row_.seat(side).time_left;
  left = control.per_move ? control.base : left + control.increment;
}

void Room::take_back(Side side, Millis now) {
  stop_clock(now);
  if (row_.terms.time.per_move) credit_turn(row_.turn);
  const auto undo = [this] {
    game_.undo();
    drop_last_word(row_.line);
    drop_last_word(row_.clocks);
  };
  while (game_.moves().back().mover() != side) undo();
  while (game_.ply() > 0 && game_.moves().back().mover() == side) undo();
  ++row_.takebacks;
  start_clock(now);
  record_change();
}

void Room::end(Outcome outcome, Millis now) {
  stop_clock(now);
  game_.end(outcome);
  row_.offer = Offer::None;
  record_change();
}

void Room::record_change() {
  row_.ply = game_.ply();
  row_.turn = game_.turn();
  row_.outcome = game_.outcome();
  const bool owes_return_game =
      row_.leg == Leg::First && row_.outcome.is_over() && row_.outcome.reason != Reason::Forfeit;
  if (owes_return_game && row_.next.empty()) row_.next = new_id();
  ++row_.version;
}

}  // namespace tafl::server
