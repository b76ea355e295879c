#include "notation/game_words.hpp"

#include <algorithm>

#include "notation/move_text.hpp"
#include "rules/captures.hpp"
#include "rules/names.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

Message piece_on(Piece piece, Square square) {
  return words::piece::on({.piece = piece_phrase(piece), .square = square_name(square)});
}

Phrase hostile_square_phrase(const RuleSet& rules, Square square) {
  if (rules.corners.squares.contains(square)) return words::zone::corner_at(square_name(square));
  if (rules.throne.squares.contains(square)) return words::zone::throne();
  return words::zone::camp_at(square_name(square));
}

/// For some captures that have one rule and the same captors.
Message capture_message(const RuleSet& rules, std::span<const Capture> captures,
                        std::span<const Square> captors) {
  PhraseList victims{};
  for (const Capture& one : captures) victims.items.emplace_back(piece_on(one.piece, one.square));
  PhraseList by = squares_phrase(captors);
  std::string_view rule = "between";
  switch (captures[0].rule) {
    case CaptureRule::Sandwich: break;
    case CaptureRule::HostileSquare:
      by.items = {by.items[0], hostile_square_phrase(rules, captors.back())};
      break;
    case CaptureRule::Surrounded: rule = "surrounded"; break;
    case CaptureRule::Shieldwall: rule = "shieldwall"; break;
    case CaptureRule::Linnaean:
    case CaptureRule::Hop:
      rule = captures[0].rule == CaptureRule::Hop ? "hop" : "linnaean";
      by = squares_phrase(captors.first(1));
  }
  const bool turns = captures.size() == 1 && kind_of(captures[0].piece) == PieceKind::Mercenary;
  return words::capture::taken(
      {.by = by, .count = captures.size(), .rule = rule, .turns = turns, .victims = victims});
}

Message plain_cause(Outcome outcome) {
  namespace ending = words::ending;
  const std::string_view loser =
      side_name(outcome.winner == Winner::Attackers ? Side::Defenders : Side::Attackers);
  switch (outcome.reason) {
    case Reason::None: break;
    case Reason::KingEscaped: return ending::king_escaped();
    case Reason::KingCaptured: return ending::king_captured();
    case Reason::NoMoves: return ending::no_moves(loser);
    case Reason::ExitFort: return ending::exit_fort();
    case Reason::Encircled: return ending::encircled();
    case Reason::NoEscape: return ending::no_escape();
    case Reason::Repetition: return ending::repetition();
    case Reason::MoveLimit: return ending::move_limit();
    case Reason::Resignation: return ending::resignation(loser);
    case Reason::Agreement: return ending::agreement();
    case Reason::Timeout: return ending::timeout(loser);
    case Reason::Forfeit: return ending::forfeit(loser);
  }
  return ending::recorded();
}

Message with_winner(Outcome outcome, const Message& cause) {
  const std::string_view winner = winner_name(outcome.winner);
  if (outcome.reason == Reason::None) return words::ending::result(winner);
  return words::ending::explained({.cause = cause, .winner = winner});
}

}  // namespace

Message refusal_message(const Game& game, const Refusal& refusal) {
  namespace refused = words::refusal;
  using enum Refusal::Kind;
  const RuleSet& rules = game.rule_set();
  const Zone& zone = rules.zone(refusal.zone);
  const std::string square = square_name(refusal.square);
  switch (refusal.kind) {
    case GameOver: break;
    case OffBoard: return refused::off_board({.size = rules.size(), .square = square});
    case NoPiece: return refused::no_piece(square);
    case NotYourPiece:
      return refused::not_your_piece(
          {.piece = piece_on(refusal.piece, refusal.square), .turn = side_name(game.turn())});
    case NoMovement: return refused::no_movement();
    case NotStraight: return refused::not_straight();
    case Blocked: return refused::blocked(square);
    case Occupied: return refused::occupied(square);
    case TooFar:
      return refused::too_far(
          {.limit = rules.speed_limit[refusal.piece], .piece = piece_phrase(refusal.piece)});
    case MayNotStop: return zone_access(rules, refusal.zone, zone.may_stop, "stop");
    case MayNotCross: return zone_access(rules, refusal.zone, zone.may_cross, "cross");
    case MayNotEnter: return zone_access(rules, refusal.zone, zone.may_enter, "enter");
    case MayNotPass:
      return game.position().in_run() ? refused::run_must_go_on() : refused::may_not_pass();
    case RunnerMustMove: return refused::runner_must_move(piece_on(refusal.piece, refusal.square));
    case RunMustCapture: return refused::run_must_capture();
    case MustVary: return refused::must_vary(words::ending::nth_time(rules.repetition.occurrence));
  }
  return refused::game_over();
}

std::string refusal_text(const Game& game, const Refusal& refusal) {
  return english_clause(refusal_message(game, refusal));
}

Result<void> play_or_explain(Game& game, Move move) {
  const auto played = game.play(move);
  if (played) return {};
  return fail(words::move::illegal_at({.move = move_text(move),
                                       .number = game.ply() + 1,
                                       .reason = refusal_message(game, played.error())}));
}

std::vector<Message> capture_messages(const Game& game) {
  std::vector<Message> messages;
  if (game.moves().empty()) return messages;
  const PlayedMove& last = game.moves().back();
  const CaptureList& captures = last.effect.captures;
  const auto means = [&](const Capture& capture) {
    return std::pair(capture.rule, captors(game.position(), last.move, captures, capture));
  };
  for (const Capture* first = captures.begin(); first != captures.end();) {
    const auto shared = means(*first);
    const Capture* next = std::find_if(first, captures.end(),
                                       [&](const Capture& one) { return means(one) != shared; });
    messages.push_back(capture_message(game.rule_set(), {first, next}, shared.second));
    first = next;
  }
  return messages;
}

std::vector<std::string> capture_texts(const Game& game) {
  std::vector<std::string> texts;
  std::ranges::transform(capture_messages(game), std::back_inserter(texts), english);
  return texts;
}

Message cause_message(const Game& game) {
  namespace ending = words::ending;
  const std::string king = square_name(game.position().king());
  switch (game.outcome().reason) {
    case Reason::KingEscaped: return ending::king_escaped_to(king);
    case Reason::KingCaptured: return ending::king_captured_on(king);
    case Reason::ExitFort: return ending::exit_fort_on(king);
    case Reason::Repetition:
      return ending::repeated_for(ending::nth_time(game.history().recurrence().occurrence));
    case Reason::MoveLimit: return ending::moves_made(game.history().turns() / 2);
    default: return plain_cause(game.outcome());
  }
}

Message outcome_message(const Game& game) {
  return with_winner(game.outcome(), cause_message(game));
}

std::string outcome_text(const Game& game) {
  return game.is_over() ? english(outcome_message(game)) : "";
}

std::string outcome_text(Outcome outcome) {
  return outcome.is_over() ? english(with_winner(outcome, plain_cause(outcome))) : "";
}

std::string match_text(const Match& match, std::string_view first, std::string_view second) {
  const int first_wins = match.wins(Contestant::First);
  const int second_wins = match.wins(Contestant::Second);
  if (match.result() == MatchResult::Unfinished || match.result() == MatchResult::Tie) {
    if (match.result() == MatchResult::Tie && first_wins != second_wins)
      return english(words::match::win_and_draw());
    return english(words::match::score({.first = first,
                                        .first_wins = first_wins,
                                        .games = match.games_played(),
                                        .second = second,
                                        .second_wins = second_wins}));
  }
  const std::string_view winner = match.result() == MatchResult::FirstWins ? first : second;
  if (!match.decided_by_tie_break()) return english(words::match::won(winner));
  const auto [fewer, more] =
      std::minmax({match.moves_to_win(Contestant::First), match.moves_to_win(Contestant::Second)});
  return english(words::match::won_by_tie_break({.fewer = fewer, .more = more, .winner = winner}));
}

}  // namespace tafl
