#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The user at standard input and output.

namespace tafl::cli {

enum class Display : std::uint8_t { Plain, Colour };

/// Colour only on a terminal that has it, and never with NO_COLOR.
Display detect_display();

/// Whether a person is typing, who can be asked questions.
bool is_interactive();

/// Makes Ctrl-C end the input instead of the program, so that a game is left in good order.
void catch_interrupts();
bool was_interrupted();

/// Shows a prompt and reads a line, without the blanks around it. Nothing at the end of the input
/// or after Ctrl-C.
std::optional<std::string> ask(std::string_view prompt);

/// The same on standard error, in the midst of other work, whose handling of Ctrl-C is kept after.
std::optional<std::string> ask_aside(std::string_view prompt);

/// Asks until the answer is yes, no or empty.
std::optional<bool> ask_yes_no(std::string_view question, bool usual);

}  // namespace tafl::cli
