#include "notation/diagram.hpp"

#include <fmt/core.h>

#include <limits>

#include "cli/record_input.hpp"
#include "cli/replacing.hpp"
#include "cli/rule_options.hpp"

namespace tafl::cli::diagram_command {
namespace {

Game game_to_draw(const Arguments& arguments) {
  if (!arguments.has("FILE")) {
    if (arguments.has("--game") || arguments.has("--ply")) {
      throw Failure("--game and --ply need a FILE of games");
    }
    return value_or_fail(Game::start(chosen_rules(arguments)));
  }
  const int number = arguments.integer("--game", 1, 1, std::numeric_limits<int>::max());
  Game game = numbered_game(arguments, number, OpenRules::Guess).game;
  const int ply = arguments.integer("--ply", game.ply(), 0, game.ply());
  while (game.ply() > ply) game.undo();
  return game;
}

int run(const Arguments& arguments) {
  const std::string output = arguments.text("--output", "-");
  const bool is_svg = arguments.has("--format")
                          ? arguments.choice("--format", {"text", "svg"}) == "svg"
                          : output.ends_with(".svg");
  std::optional<OutputFile> file;
  if (output != "-")
    require_replaceable(file.emplace(output), OutputKind::Diagram, arguments,
                        arguments.list("FILE"));
  const Game game = game_to_draw(arguments);
  DiagramMarks marks = arguments.has("--no-marks") ? DiagramMarks{} : marks_of(game);
  marks.caption = arguments.text("--caption");
  marks.coordinates = !arguments.has("--no-coordinates");

  const std::string diagram = (is_svg ? diagram_svg : diagram_text)(game.position(), marks);
  if (file) {
    file->replace(diagram);
  } else {
    fmt::print("{}", diagram);
  }
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"FILE", "", "Games in any format. Without it, the start that the flags choose is drawn"},
      {"--game", "N", "Which game of the file (default 1)"},
      {"--ply", "N", "Draw the position after N moves, each side's counted (default: the last)"},
      {"--format", "FORMAT", "text or svg (default: svg for an output ending in .svg, else text)"},
      {"--output", "FILE", "Write here, not to standard output"},
      force_option(),
      {"--caption", "TEXT", "Words under the board"},
      {"--no-coordinates", "", "Leave out the letters and numbers"},
      {"--no-marks", "", "Do not mark the last move and its captures"},
  };
  return {"diagram", "Draw a position as text or SVG, for forums and leaflets",
          "tafl diagram game.otg --ply 20 --output board.svg", options + record_options(), run};
}

}  // namespace tafl::cli::diagram_command
