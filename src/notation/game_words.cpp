#include "notation/game_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/captures.hpp"

namespace tafl {
namespace {

std::string piece_on(Piece piece, Square square) {
  return fmt::format("the {} on {}", piece_name(piece), square_name(square));
}

std::string barrier_text(const RuleSet& rules, PieceSet allowed, std::string_view action) {
  const PieceSet in_play = pieces_in_play(rules.start);
  const std::string who = pieces_phrase(allowed, in_play);
  const bool few = who != "nobody" && !who.starts_with("everyone");
  return fmt::format("{}{} may {}", few ? "only " : "", who, action);
}

std::string hostile_square_phrase(const RuleSet& rules, Square square) {
  for (const ZoneKind kind : kZoneKinds) {
    if (!rules.zone(kind).squares.contains(square)) continue;
    if (kind == ZoneKind::Throne) return "the throne";
    return (kind == ZoneKind::Corners ? "the corner " : "the camp at ") + square_name(square);
  }
  return square_name(square);
}

std::string capture_means(const Game& game, const Capture& capture) {
  const PlayedMove& last = game.moves().back();
  const std::vector<Square> by = captors(game.position(), last.move, last.effect.captures, capture);
  const std::string mover = square_name(by.front());
  switch (capture.rule) {
    case CaptureRule::Sandwich: return "between " + squares_phrase(by);
    case CaptureRule::HostileSquare:
      return fmt::format("between {} and {}", mover,
                         hostile_square_phrase(game.rule_set(), by.back()));
    case CaptureRule::Surrounded: return "surrounded by " + squares_phrase(by);
    case CaptureRule::Shieldwall: return "in a shieldwall of " + squares_phrase(by);
    case CaptureRule::Linnaean:
      return fmt::format("between {} and the king, who is hemmed in on the throne", mover);
    case CaptureRule::Hop: return "by the hop to " + mover;
  }
  return "";
}

std::string verdict_of(Winner winner) {
  return winner == Winner::Draw ? "The game is drawn"
                                : fmt::format("The {} win", winner_name(winner));
}

std::string cause_of(Outcome outcome) {
  const std::string_view loser =
      side_name(outcome.winner == Winner::Attackers ? Side::Defenders : Side::Attackers);
  switch (outcome.reason) {
    case Reason::None: break;
    case Reason::KingEscaped: return "the king escaped";
    case Reason::KingCaptured: return "the king was captured";
    case Reason::NoMoves: return fmt::format("the {} have no legal move", loser);
    case Reason::ExitFort: return "the king is safe in an exit fort";
    case Reason::Encircled: return "the defenders are encircled";
    case Reason::NoEscape: return "the king cannot escape";
    case Reason::Repetition: return "the position was repeated";
    case Reason::MoveLimit: return "the move limit was reached";
    case Reason::Resignation: return fmt::format("the {} resigned", loser);
    case Reason::Agreement: return "the players agreed";
    case Reason::Timeout: return fmt::format("the {} ran out of time", loser);
    case Reason::Forfeit: return fmt::format("the {} forfeited the game", loser);
  }
  return "";
}

std::string detailed_cause_of(const Game& game) {
  std::string cause = cause_of(game.outcome());
  const std::string king = square_name(game.position().king());
  switch (game.outcome().reason) {
    case Reason::KingEscaped: return fmt::format("{} to {}", cause, king);
    case Reason::KingCaptured:
    case Reason::ExitFort: return fmt::format("{} on {}", cause, king);
    case Reason::Repetition:
      return fmt::format("the position occurred for the {} time",
                         ordinal(game.history().recurrence().occurrence));
    case Reason::MoveLimit:
      return fmt::format("each side has made {}", counted(game.history().turns() / 2, "move"));
    default: return cause;
  }
}

std::string ending_sentence(Winner winner, const std::string& cause) {
  if (winner == Winner::None) return "";
  return fmt::format("{}{}{}.", verdict_of(winner), cause.empty() ? "" : ": ", cause);
}

}  // namespace

std::string refusal_text(const Game& game, const Refusal& refusal) {
  using enum Refusal::Kind;
  const RuleSet& rules = game.rule_set();
  const Zone& zone = rules.zone(refusal.zone);
  const std::string_view place = zone_phrase(refusal.zone);
  const std::string square = square_name(refusal.square);
  switch (refusal.kind) {
    case GameOver: return "the game is over";
    case OffBoard: return fmt::format("{0} is off the {1}x{1} board", square, rules.size());
    case NoPiece: return fmt::format("there is no piece on {}", square);
    case NotYourPiece:
      return fmt::format("{} cannot move: it is the {}' turn",
                         piece_on(refusal.piece, refusal.square), side_name(game.turn()));
    case NoMovement: return "the piece must move to another square";
    case NotStraight: return "a piece moves in a straight line, along its rank or its file";
    case Blocked: return fmt::format("blocked at {}", square);
    case Occupied: return fmt::format("{} is occupied", square);
    case TooFar:
      return fmt::format("the {} moves no more than {} at a time", piece_name(refusal.piece),
                         counted(rules.speed_limit[refusal.piece], "square"));
    case MayNotStop: return barrier_text(rules, zone.may_stop, fmt::format("stop on {}", place));
    case MayNotCross: return barrier_text(rules, zone.may_cross, fmt::format("cross {}", place));
    case MayNotEnter:
      return barrier_text(rules, zone.may_enter, fmt::format("enter {} from outside", place));
    case MayNotPass:
      return game.position().in_run() ? "this run must go on" : "a player may not pass his turn";
    case RunnerMustMove:
      return fmt::format("only {} may move during his run",
                         piece_on(refusal.piece, refusal.square));
    case RunMustCapture: return "each move of a run must capture";
    case MustVary:
      return fmt::format("this would repeat a position for the {} time: play something else",
                         ordinal(rules.repetition.occurrence));
  }
  return "";
}

std::vector<std::string> capture_texts(const Game& game) {
  std::vector<std::string> sentences;
  if (game.moves().empty()) return sentences;
  const CaptureList& captures = game.moves().back().effect.captures;
  for (const Capture* first = captures.begin(); first != captures.end();) {
    const std::string means = capture_means(game, *first);
    std::vector<std::string> victims;
    const Capture* next = first;
    for (; next != captures.end() && capture_means(game, *next) == means; ++next) {
      victims.push_back(piece_on(next->piece, next->square));
    }
    const bool turns = victims.size() == 1 && kind_of(first->piece) == PieceKind::Mercenary;
    sentences.push_back(fmt::format("{} {} captured{} {}{}.", capitalised(listed(victims)),
                                    victims.size() == 1 ? "is" : "are",
                                    first->rule == CaptureRule::Surrounded ? "," : "", means,
                                    turns ? ", and changes sides" : ""));
    first = next;
  }
  return sentences;
}

std::string outcome_text(Outcome outcome) {
  return ending_sentence(outcome.winner, cause_of(outcome));
}

std::string outcome_text(const Game& game) {
  return ending_sentence(game.outcome().winner, detailed_cause_of(game));
}

std::string match_text(const Match& match, std::string_view first, std::string_view second) {
  const std::string score = fmt::format("{} {}, {} {}", first, match.wins(Contestant::First),
                                        second, match.wins(Contestant::Second));
  const MatchResult result = match.result();
  if (result == MatchResult::Unfinished) {
    return fmt::format("After {} of {}: {}.", counted(match.games_played(), "game"), Match::kGames,
                       score);
  }
  if (result == MatchResult::Tie) {
    if (match.wins(Contestant::First) == match.wins(Contestant::Second)) {
      return fmt::format("The match is tied: {}.", score);
    }
    return "A win and a draw: the match is tied, since it takes both games to win it.";
  }
  const bool first_won = result == MatchResult::FirstWins;
  const std::string_view winner = first_won ? first : second;
  if (!match.decided_by_tie_break()) {
    return fmt::format("The match goes to {}, with both games.", winner);
  }
  const auto [fewer, more] =
      std::minmax({match.moves_to_win(Contestant::First), match.moves_to_win(Contestant::Second)});
  return fmt::format("The match goes to {} on the tie-break: a win in {} against one in {}.",
                     winner, counted(fewer, "move"), more);
}

}  // namespace tafl
