#include "server/games/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/whole_number.hpp"
#include "server/http/responses.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;

/// How long a listed game waits for a move while no clock runs.
Millis patience(const GameRow& row, bool have_both_moved) {
  const TimeControl& control = row.terms.time;
  if (have_both_moved) return std::chrono::days(30);
  // A return game begins while its players are still looking at the first.
  if (is_live(control)) return row.leg == Leg::Return ? 10min : 2min;
  return control.is_timed() ? control.base : std::chrono::days(7);
}

/// A player of a slow game is warned this long before his time is up.
constexpr Millis kWarningTime = 6h;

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
  if (row.is_aborted) return Stage::Aborted;
  if (outcome_of(row).is_over()) return Stage::Over;
  return row.ruling.is_made() ? Stage::Aborted : Stage::Playing;
}

Outcome outcome_of(const GameRow& row) {
  if (!row.ruling.is_made()) return row.outcome;
  if (row.ruling.winner == Winner::None) return {};
  return {row.ruling.winner,
          row.ruling.kind == store::Ruling::Kind::Forfeit ? Reason::Forfeit : Reason::None};
}

std::optional<Side> seat_of(const GameRow& row, const Caller& caller) {
  for (const Side side : kSides) {
    if (caller.holds(row.seat(side).token_hash, row.seat(side).player)) return side;
  }
  return std::nullopt;
}

bool is_live(const TimeControl& control) {
  return control.is_timed() && control.base < kShortestSlowClock;
}

Millis time_left(const GameRow& row, Side side, Millis now) {
  if (!row.deadline || side != row.turn) return row.seat(side).time_left;
  return std::max(*row.deadline - std::max(now, row.seat(side).away_until), Millis::zero());
}

Room::Room(GameRow row, std::shared_ptr<const Rules> rules)
    : row_(std::move(row)), game_(std::move(rules)) {}

Room Room::fresh(GameRow row, std::shared_ptr<const Rules> rules, Millis now) {
  Room room(std::move(row), std::move(rules));
  room.row_.created = std::time(nullptr);
  for (store::Seat& seat : room.row_.seats) seat.time_left = room.row_.terms.time.base;
  room.set_clock(room.clock_at(now), now);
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

void Room::join(std::string_view invite, const store::Seat& newcomer) {
  if (stage_of(row_) == Stage::Withdrawn) conflict(words::server::withdrawn());
  if (!same_hash(row_.invite_hash, hash_of(invite))) {
    forbidden(words::server::other_invitation("game"));
  }
  const auto is_his = [&](const store::Seat& seat) {
    return same_hash(seat.token_hash, newcomer.token_hash);
  };
  if (std::ranges::any_of(row_.seats, is_his)) return;
  const std::optional<Side> side = empty_seat(row_);
  if (!side) conflict(words::server::accepted());
  if (!newcomer.player.empty() && newcomer.player == row_.seat(opponent(*side)).player)
    conflict(words::lobby::own_offer());
  row_.seat(*side) = newcomer;
  row_.seat(*side).time_left = row_.terms.time.base;
  record_change();
}

void Room::withdraw_invite() {
  if (stage_of(row_) == Stage::Withdrawn) return;
  if (stage_of(row_) != Stage::Waiting) conflict(words::server::accepted());
  row_.invite_hash.clear();
  record_change();
}

bool Room::have_both_moved() const {
  return std::ranges::all_of(kSides, [this](Side side) { return game_.has_moved(side); });
}

void Room::require_playing() const {
  if (row_.ruling.is_made()) conflict(words::tournament::ruled());
  switch (stage_of(row_)) {
    case Stage::Waiting: conflict(words::server::not_begun());
    case Stage::Withdrawn: conflict(words::server::withdrawn());
    case Stage::Over: conflict(words::refusal::game_over());
    case Stage::Aborted: conflict(words::lobby::aborted());
    case Stage::Playing: break;
  }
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
    conflict(words::server::taken_back());
  }
  if (request.ply != game_.ply()) {
    conflict(words::server::other_ply({.actual = game_.ply(), .given = request.ply}));
  }
  if (side != game_.turn()) conflict(words::server::not_your_turn());

  GameClock clock = clock_at(now);
  const Millis spared = clock.of(side).left;
  if (const auto played = clock.play(game_, request.move); !played) {
    throw Rejection(Status::Unprocessable,
                    words::move::illegal({.move = move_text(request.move),
                                          .reason = refusal_message(game_, played.error())}));
  }
  append_word(row_.line, move_text(request.move));
  if (game_.ply() >= kMostPlies) game_.end({Winner::Draw, Reason::MoveLimit});
  if (const TimeControl& control = row_.terms.time; control.is_timed())
    append_word(row_.clocks,
                std::to_string((control.per_move ? spared : clock.of(side).left).count()));
  set_clock(clock, now);

  // An offer of a draw stands until the opponent has moved.
  const bool offer_stands = row_.offer == Offer::Draw && row_.offered_by == side;
  if (!offer_stands || game_.is_over()) row_.offer = Offer::None;
  record_change();
}

void Room::check_time(Millis now) {
  const auto is_due = [now](const std::optional<Millis>& time) { return time && *time <= now; };
  if (is_due(row_.deadline)) {
    clock_at(now).check_flag(game_);
    end(game_.outcome(), now);
  } else if (is_due(row_.absent_at)) {
    end({win_for(opponent(row_.turn)), row_.grace ? Reason::Forfeit : Reason::Timeout}, now);
  } else if (is_due(row_.warn_at)) {
    row_.warn_at.reset();
    record_change();
  }
}

void Room::set_away(Side side, Millis until, Millis now) {
  Millis& away_until = row_.seat(side).away_until;
  const Millis longer = std::max(until, now) - std::max(away_until, now);
  if (longer == Millis::zero() || is_live(row_.terms.time) || stage_of(row_) != Stage::Playing)
    return;
  away_until = until;
  for (std::optional<Millis>* time : {&row_.deadline, &row_.absent_at, &row_.warn_at}) {
    if (*time && side == row_.turn) **time += longer;
  }
  record_change();
}

void Room::switch_chat(Side side, bool is_off) {
  if (std::exchange(row_.seat(side).has_chat_off, is_off) != is_off) record_change();
}

void Room::resign(Side side, Millis now) {
  const Outcome resignation{win_for(opponent(side)), Reason::Resignation};
  if (game_.outcome() == resignation || row_.is_aborted) return;
  require_playing();
  end(resignation, now);
}

void Room::forfeit(Side side, Millis now) {
  if (stage_of(row_) == Stage::Playing) end({win_for(opponent(side)), Reason::Forfeit}, now);
}

void Room::follow(const Directions& directions, Millis now) {
  const bool was_running = row_.deadline.has_value();
  const bool has_news = row_.ruling != directions.ruling || row_.grace != directions.grace;
  row_.ruling = directions.ruling;
  row_.grace = directions.grace;
  row_.next = directions.return_game;
  if (row_.ruling.is_made()) row_.offer = Offer::None;
  if (has_news) set_clock(clock_at(now), now, was_running || !is_live(row_.terms.time));
  record_change();
}

void Room::require_offerable(Side side, Offer what) const {
  if (what != Offer::Rematch) {
    require_playing();
    if (what == Offer::Takeback && !row_.rated_in.empty()) conflict(words::lobby::rated_takeback());
    if (what == Offer::Takeback && !game_.has_moved(side))
      conflict(words::server::nothing_to_take_back());
    return;
  }
  if (row_.is_aborted) conflict(words::lobby::aborted());
  if (stage_of(row_) != Stage::Over) conflict(words::server::early_rematch());
  if (!row_.next.empty()) conflict(words::server::next_begun());
  if (!row_.tournament.empty()) conflict(words::server::no_rematch());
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
    conflict(words::server::no_offer(offer_name(what)));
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

Room Room::successor(Millis now) const {
  GameRow next{.id = row_.next, .terms = row_.terms, .previous = row_.id};
  next.seats = {row_.seats[1], row_.seats[0]};
  next.is_listed = row_.is_listed;
  next.rated_in = row_.rated_in;
  if (row_.leg != Leg::Single) next.leg = row_.leg == Leg::First ? Leg::Return : Leg::First;
  return fresh(std::move(next), game_.shared_rules(), now);
}

GameClock Room::clock_at(Millis now) const {
  GameClock clock;
  for (const Side side : kSides)
    clock.faces[index_of(side)] = {row_.terms.time, time_left(row_, side, now)};
  return clock;
}

void Room::set_clock(const GameClock& clock, Millis now, bool may_run) {
  for (const Side side : kSides) row_.seat(side).time_left = clock.of(side).left;
  row_.deadline = row_.absent_at = row_.warn_at = std::nullopt;
  if (game_.is_over() || row_.is_aborted || row_.ruling.is_made()) return;

  const store::Seat& mover = row_.seat(game_.turn());
  const Millis start = std::max(now, mover.away_until);
  if (may_run && clock.runs_in(game_)) {
    row_.deadline = start + mover.time_left;
  } else if (row_.grace) {
    row_.absent_at = start + *row_.grace;
  } else if (row_.is_listed) {
    row_.absent_at = start + patience(row_, have_both_moved());
  }
  const std::optional<Millis> end = row_.deadline ? row_.deadline : row_.absent_at;
  if (end && !is_live(row_.terms.time) && !mover.player.empty()) row_.warn_at = *end - kWarningTime;
}

void Room::take_back(Side side, Millis now) {
  GameClock clock = clock_at(now);
  game_.take_back({&side, 1});
  for (int ply = row_.ply; ply > game_.ply(); --ply) {
    drop_last_word(row_.line);
    drop_last_word(row_.clocks);
  }
  ++row_.takebacks;
  clock.reopen();
  set_clock(clock, now);
  record_change();
}

void Room::end(Outcome outcome, Millis now) {
  row_.is_aborted = row_.is_listed && !have_both_moved();
  if (!row_.is_aborted) game_.end(outcome);
  set_clock(clock_at(now), now);
  row_.offer = Offer::None;
  record_change();
}

void Room::record_change() {
  row_.ply = game_.ply();
  row_.turn = game_.turn();
  row_.outcome = game_.outcome();
  // A tournament makes its own return games.
  const bool owes_return_game = row_.leg == Leg::First && row_.tournament.empty() &&
                                row_.outcome.is_over() && row_.outcome.reason != Reason::Forfeit;
  if (owes_return_game && row_.next.empty()) row_.next = new_id();
  ++row_.version;
}

}  // namespace tafl::server
