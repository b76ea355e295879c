#pragma once

#include <string>
#include <string_view>

#include "cli/terminal/console.hpp"
#include "cli/terminal/save_file.hpp"
#include "cli/terminal/sitting.hpp"

namespace tafl::cli {

/// Plays a sitting at standard input and output.
class Session {
 public:
  Session(Sitting sitting, SaveFile file, NetLibrary nets);

  /// Until the last game is over, the player leaves or the input ends.
  void run();

  [[nodiscard]] const SaveFile& file() const { return file_; }

 private:
  /// Something that a player can type in place of a move.
  struct Order {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    void (Session::*obey)(const std::string& argument);
  };
  static std::span<const Order> orders();

  Game& game() { return sitting_.game(); }
  [[nodiscard]] bool goes_on() const { return !leaving_ && !was_interrupted(); }

  // The course of a sitting, in session.cpp.
  void introduce_game();
  void show_board_if_changed();
  void computer_turn();
  void human_turn();
  void after_game();
  void take_entry(const std::string& line);
  void play(Move move);
  void note_change();
  void say_goodbye();

  // The orders, in session_orders.cpp. A wrong one throws a Failure that explains it.
  void undo(const std::string& argument);
  void hint(const std::string& argument);
  void list_moves(const std::string& argument);
  void show_board(const std::string& argument);
  void show_rules(const std::string& argument);
  void set_level(const std::string& argument);
  void save(const std::string& argument);
  void offer_draw(const std::string& argument);
  void resign(const std::string& argument);
  void help(const std::string& argument);
  void quit(const std::string& argument);
  void require_game_going_on();

  Sitting sitting_;
  SaveFile file_;
  ComputerPlayer computer_;
  Display display_ = detect_display();
  bool board_changed_ = true;
  bool computer_offers_draw_ = false;
  bool leaving_ = false;
};

}  // namespace tafl::cli
