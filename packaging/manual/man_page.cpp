#include <fmt/core.h>

#include <algorithm>

#include "cli/rule_options.hpp"
#include "manual.hpp"
#include "rules/switches.hpp"
#include "variants/presets.hpp"

namespace tafl::manual {
namespace {

constexpr std::string_view kOpening = R"(.nh
.ad l
.SH NAME
tafl \- play, study and serve Hnefatafl
.SH SYNOPSIS
.B tafl
.I COMMAND
.RI [ OPTIONS ]
.br
.B tafl
.RI [ COMMAND ]
.B \-\-help
.br
.B tafl \-\-version
.SH DESCRIPTION
In Hnefatafl a king and his defenders try to break out through twice as many attackers.
.B tafl serve
opens a board in the browser, and
.B tafl play
one in the terminal.
.PP
Results go to standard output, and progress and warnings to standard error.
A file named
.B \-
is standard input.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
0 when done, 1 for a bad value, a bad file or a failure, and 2 for an unknown command or flag.
.SH FILES
.TP
.I $XDG_DATA_HOME/tafl
Online games, and games saved in the terminal. By default this is
.IR \(ti/.local/share/tafl .
.SH SEE ALSO
The full manual is in
.I share/doc/tafl
under the prefix where tafl is installed, such as
.IR /usr .
)";

/// Text that roff takes for no request, and whose dashes, quotes and tildes can be pasted in a
/// shell.
std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\': safe += "\\e"; break;
      case '-': safe += "\\-"; break;
      case '\'': safe += "\\(aq"; break;
      case '~': safe += "\\(ti"; break;
      default: safe += letter;
    }
  }
  return safe;
}

std::string entry(std::string_view term, std::string_view value, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(term), roff(value), roff(meaning));
}

std::string option_entry(const cli::Option& option) {
  return entry(option.name, option.value, option.help + (option.required ? " (required)" : ""));
}

bool lists(const std::vector<cli::Option>& options, const cli::Option& wanted) {
  return std::ranges::any_of(options, [&](const cli::Option& option) {
    return option.name == wanted.name && option.help == wanted.help;
  });
}

std::string command_section(const cli::Command& command) {
  const std::vector<cli::Option> shared = cli::rule_options();
  const bool takes_rules = std::ranges::all_of(
      shared, [&](const cli::Option& option) { return lists(command.options, option); });
  std::string text = fmt::format(".SS tafl {}\n{}.\n.PP\n.RS\n.EX\n{}\n.EE\n.RE\n", command.name,
                                 roff(command.summary), roff(command.example));
  for (const cli::Option& option : command.options) {
    if (!takes_rules || !lists(shared, option)) text += option_entry(option);
  }
  return takes_rules ? text + ".PP\nIt also takes the flags of CHOOSING RULES.\n" : text;
}

std::string rules_section() {
  std::string text = ".SH CHOOSING RULES\n";
  for (const cli::Option& option : cli::rule_options()) text += option_entry(option);
  text += ".SS Presets\n";
  for (const Variant& preset : presets()) text += entry(preset.rules.name, "", preset.summary);
  text += ".SS Switches\n";
  for (const SwitchInfo& about : switches()) {
    const std::string number = about.variation == 0 ? "" : fmt::format("or {}", about.variation);
    text += entry(about.name, number, about.effect);
  }
  return text;
}

}  // namespace

std::string man_page(Commands commands) {
  std::string page = fmt::format(".TH TAFL 6 \"\" \"tafl {}\" Games\n{}", TAFL_VERSION, kOpening);
  page += ".SH COMMANDS\n";
  for (const cli::Command& command : commands) page += command_section(command);
  return page + rules_section() + std::string(kClosing);
}

}  // namespace tafl::manual
