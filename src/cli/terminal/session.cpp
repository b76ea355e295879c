#include "cli/terminal/session.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/english.hpp"
#include "cli/terminal/board_view.hpp"
#include "cli/terminal/rules_page.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_words.hpp"
#include "variants/presets.hpp"
#include "words/unknown_name.hpp"

namespace tafl::cli {
namespace {

std::string turn_label(const Game& game) {
  return fmt::format("{}. {}", game.history().turns() / 2 + 1, capitalised(side_name(game.turn())));
}

}  // namespace

Session::Session(Sitting sitting, SaveFile file, NetLibrary nets)
    : sitting_(std::move(sitting)), file_(std::move(file)), computer_(std::move(nets)) {}

void Session::run() {
  introduce_game();
  while (goes_on()) {
    if (game().is_over()) {
      after_game();
    } else if (sitting_.player(game().turn()) == PlayerKind::Computer) {
      computer_turn();
    } else {
      human_turn();
    }
  }
  say_goodbye();
}

void Session::introduce_game() {
  const RuleSet& rules = game().rule_set();
  std::string heading = "Rules: " + rules_label(rules) + ".";
  if (sitting_.is_match)
    heading += fmt::format(" Game {} of {}.", sitting_.games.size(), Match::kGames);
  if (sitting_.count(PlayerKind::Computer) > 0)
    heading += fmt::format(" Level {}.", sitting_.level);
  fmt::print("\n{}", wrapped(heading));
  for (const Side side : kSides) {
    fmt::print("{} ({}): {}\n", capitalised(side_name(side)),
               sitting_.name(sitting_.contestant(side)), english(goal_message(rules, side)));
  }
  if (sitting_.count(PlayerKind::Human) > 0 && !game().is_over()) {
    const MoveList moves = game().legal_moves();
    const bool has_move = sitting_.player(game().turn()) == PlayerKind::Human;
    fmt::print("Type a move as two squares, such as {}, or type help.\n",
               has_move ? move_text(moves[0]) : "d1-d3");
  }
  fmt::print("\n{}", board_legend(game(), display_));
  board_changed_ = true;
}

void Session::show_board_if_changed() {
  if (std::exchange(board_changed_, false)) fmt::print("{}", board_view(game(), display_));
}

void Session::computer_turn() {
  std::fflush(stdout);
  const auto should_stop = [](std::uint64_t) { return was_interrupted(); };
  const Decision decision = computer_.decide(
      game(), sitting_.level, sitting_.seed + sitting_.games.size(), {.should_stop = should_stop});
  // A search that was cut short is not the move that this level would play.
  if (was_interrupted()) return;
  fmt::print("{}: {}\n", turn_label(game()), move_text(decision.move));
  play(decision.move);
  computer_offers_draw_ = decision.offers_draw && !game().is_over();
}

void Session::human_turn() {
  if (board_changed_) {
    show_board_if_changed();
    if (computer_offers_draw_) fmt::print("The computer offers a draw. Type draw to accept.\n");
    if (game().position().in_run()) {
      fmt::print("The piece on {} {}.\n", square_name(game().position().runner()),
                 game().refusal(Move::pass()) ? "must move again" : "may move again, or type pass");
    }
  }
  take_entry(ask(turn_label(game()) + ">").value_or("quit"));
}

void Session::after_game() {
  if (board_changed_) {
    show_board_if_changed();
    fmt::print("{}\n", outcome_text(game()));
    if (sitting_.is_match) {
      fmt::print("{}\n", match_text(sitting_.score(), sitting_.name(Contestant::First),
                                    sitting_.name(Contestant::Second)));
    }
  }
  // A person gets time to look at the end, and the chance to take it back.
  if (is_interactive() && sitting_.count(PlayerKind::Human) > 0) {
    const auto line = ask(sitting_.has_another_game() ? "Enter for the second game, or undo>"
                                                      : "Enter to finish, or undo>");
    if (line != "") return take_entry(line.value_or("quit"));
  }
  if (!sitting_.has_another_game()) return quit("");
  sitting_.games.emplace_back(game().shared_rules());
  note_change();
  introduce_game();
}

void Session::take_entry(const std::string& line) {
  if (line.empty()) return;
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  std::string word = records::in_small_letters(line.substr(0, end));
  const std::string argument =
      line.substr(std::min(line.find_first_not_of(" \t", end), line.size()));
  if (word == "?") word = "help";
  if (word == "exit" || word == "q") word = "quit";
  try {
    std::vector<std::string_view> names;
    for (const Order& order : orders()) {
      names.push_back(order.name);
      if (order.name != word) continue;
      if (order.argument.empty() && !argument.empty()) {
        throw Failure(fmt::format("{} is typed alone", word));
      }
      return (this->*order.obey)(argument);
    }
    if (parse_square(line)) return list_moves(line);
    if (word != "pass" && line.find_first_of("0123456789") == std::string::npos) {
      throw Failure(english_clause(unknown_name("command", word, names)));
    }
    // A move copied from a record may have its captures after it, and no file is called x.
    play(value_or_fail(parse_move(line.substr(0, line.find_first_of("xX", 1)))));
  } catch (const Failure& failure) {
    fmt::print("{}", wrapped(as_sentence(failure.what())));
  }
}

void Session::play(Move move) {
  if (const auto played = game().play(move); !played) {
    throw Failure(
        fmt::format("cannot play {}: {}", move_text(move), refusal_text(game(), played.error())));
  }
  note_change();
  for (const std::string& sentence : capture_texts(game()))
    fmt::print("{}", wrapped(sentence, "   "));
}

void Session::note_change() {
  board_changed_ = true;
  computer_offers_draw_ = false;
  file_.update(sitting_);
}

void Session::say_goodbye() {
  if (file_.is_behind()) file_.update(sitting_);
  if (file_.is_behind()) {
    // The screen is the one place left for it.
    fmt::print("The game could not be saved. This is its record:\n{}", sitting_text(sitting_));
  } else if (!file_.path().empty()) {
    fmt::print(fmt::runtime(sitting_.is_finished() ? "Saved in {}\n"
                                                   : "Saved. To go on: tafl play --resume {}\n"),
               shell_word(file_.path()));
  }
}

}  // namespace tafl::cli
