#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "cli/command.hpp"
#include "cli/terminal/board_view.hpp"
#include "cli/terminal/rules_page.hpp"
#include "cli/terminal/session.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "rules/names.hpp"
#include "study/reasons/hints.hpp"

namespace tafl::cli {

std::span<const Session::Order> Session::orders() {
  static constexpr std::array kOrders = std::to_array<Order>({
      {"undo", "", "Take back your last move", &Session::undo},
      {"hint", "", "Ask the computer for a good move", &Session::hint},
      {"moves", "[SQUARE]", "List the legal moves, or those of one piece", &Session::list_moves},
      {"board", "", "Show the board again", &Session::show_board},
      {"rules", "", "Show the rules in force", &Session::show_rules},
      {"level", "N", "Change the computer's level", &Session::set_level},
      {"save", "[FILE]", "Say where the game is kept, or keep it in FILE", &Session::save},
      {"draw", "", "Offer a draw, or accept one", &Session::offer_draw},
      {"resign", "", "Give up this game", &Session::resign},
      {"help", "", "Show this list", &Session::help},
      {"quit", "", "Leave, as does Ctrl-C. Every move is saved", &Session::quit},
  });
  return kOrders;
}

void Session::require_game_going_on() {
  if (game().is_over()) throw Failure("the game is over");
}

void Session::undo(const std::string& /*argument*/) {
  std::vector<Side> people;
  std::ranges::copy_if(kSides, std::back_inserter(people),
                       [&](Side side) { return sitting_.player(side) == PlayerKind::Human; });
  std::vector<std::string> taken;
  for (const PlayedMove& played : game().moves()) taken.push_back(move_text(played.move));
  if (!game().take_back(people)) throw Failure("there is no move of yours to take back");
  taken.erase(taken.begin(), taken.begin() + game().ply());
  fmt::print("{}.\n", taken.empty() ? "The game goes on" : "Took back " + english(list_of(taken)));
  note_change();
}

void Session::hint(const std::string& /*argument*/) {
  require_game_going_on();
  const Decision advice = computer_.hint(game());
  const std::optional<Explanation> reason = explain_hint(game(), advice);
  const std::string why = reason ? " " + english(reason->words) : "";
  fmt::print("{}", wrapped("Hint: " + move_text(advice.move) + "." + why, ""));
}

void Session::list_moves(const std::string& argument) {
  require_game_going_on();
  const std::optional<Square> only = parse_square(argument);
  if (!only && !argument.empty())
    throw Failure(fmt::format("'{}' is no square", excerpt(argument)));

  std::map<Square, std::vector<std::string>> by_piece;
  for (const Move move : game().legal_moves()) {
    if (!only || move.from == *only) by_piece[move.from].push_back(move_text(move));
  }
  for (const auto& [from, moves] : by_piece) {
    fmt::print("{}", wrapped(fmt::format("{}", fmt::join(moves, " ")), "  "));
  }
  if (!by_piece.empty()) return;
  const Refusal refusal = *game().refusal({*only, *only});
  throw Failure(refusal.kind == Refusal::Kind::NoMovement
                    ? fmt::format("the {} on {} has no move", english(piece_phrase(refusal.piece)),
                                  square_name(*only))
                    : refusal_text(game(), refusal));
}

void Session::show_board(const std::string& /*argument*/) {
  board_changed_ = true;
}

void Session::show_rules(const std::string& /*argument*/) {
  fmt::print("{}", rules_page(game().rule_set()));
}

void Session::set_level(const std::string& argument) {
  if (!argument.empty()) {
    sitting_.level = level_from(argument);
    file_.update(sitting_);
  }
  fmt::print("The computer plays at level {} of {}.\n", sitting_.level, kStrongestLevel);
}

void Session::save(const std::string& argument) {
  // No shell has seen this path.
  const char* const home = std::getenv("HOME");
  if (argument.empty()) {
    file_.save(sitting_);
  } else {
    const bool in_home = argument.starts_with("~/") && home != nullptr;
    file_.rename(in_home ? home + argument.substr(1) : argument, sitting_);
  }
  fmt::print("Saved in {}, now and after every move.\n", shell_word(file_.path()));
}

void Session::offer_draw(const std::string& /*argument*/) {
  require_game_going_on();
  const Side other = opponent(game().turn());
  bool agreed = true;  // Two people whose moves come through a pipe cannot be asked.
  if (sitting_.player(other) == PlayerKind::Computer) {
    agreed = computer_offers_draw_ || computer_.accepts_draw(game(), other);
  } else if (is_interactive()) {
    const auto answer =
        ask_yes_no(fmt::format("Do the {} agree to a draw?", side_name(other)), false);
    if (!answer) return quit("");
    agreed = *answer;
  }
  if (!agreed) throw Failure(fmt::format("the {} decline the draw", side_name(other)));
  game().agree_draw();
  note_change();
}

void Session::resign(const std::string& /*argument*/) {
  require_game_going_on();
  game().resign(game().turn());
  note_change();
}

void Session::help(const std::string& /*argument*/) {
  fmt::print("Type a move as d1-d3, D1 D3 or d1d3, or one of these:\n");
  for (const Order& order : orders()) {
    fmt::print("  {:16}{}\n", fmt::format("{} {}", order.name, order.argument), order.help);
  }
  fmt::print("\n{}", board_legend(game(), display_));
}

void Session::quit(const std::string& /*argument*/) {
  leaving_ = true;
}

}  // namespace tafl::cli
