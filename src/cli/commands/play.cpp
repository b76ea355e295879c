#include <fmt/core.h>

#include <csignal>
#include <filesystem>
#include <random>

#include "cli/net_options.hpp"
#include "cli/record_input.hpp"
#include "cli/rule_options.hpp"
#include "cli/run_options.hpp"
#include "cli/terminal/questions.hpp"
#include "cli/terminal/session.hpp"
#include "notation/records/text.hpp"
#include "variants/presets.hpp"

namespace tafl::cli::play_command {
namespace {

constexpr int kExitInterrupted = 128 + SIGINT;
constexpr std::array kPlayerFlags{"--attackers", "--defenders"};

bool names_a_player(const Arguments& arguments) {
  return arguments.has(kPlayerFlags[0]) || arguments.has(kPlayerFlags[1]);
}

void take_flags(const Arguments& arguments, Sitting& sitting) {
  using enum PlayerKind;
  for (const Side side : kSides) {
    const char* const flag = kPlayerFlags[index_of(side)];
    if (!arguments.has(flag)) continue;
    const bool human = arguments.choice(flag, {"human", "computer"}) == "human";
    sitting.players[index_of(side)] = human ? Human : Computer;
    // In a new game, a side that no flag names is played by the other kind of player.
    const int other = index_of(opponent(side));
    if (sitting.resumed.empty() && !arguments.has(kPlayerFlags[other])) {
      sitting.players[other] = human ? Computer : Human;
    }
  }
  sitting.level = arguments.integer("--level", sitting.level, kWeakestLevel, kStrongestLevel);
  if (arguments.has("--seed")) sitting.seed = chosen_seed(arguments);
  sitting.tie_break = sitting.tie_break || arguments.has("--tie-break");
  sitting.is_match = sitting.is_match || sitting.tie_break || arguments.has("--match");
}

Sitting read_saved(const std::string& path, const Arguments& arguments) {
  GameFile file(path, arguments, OpenRules::Ask);
  Result<Sitting> sitting = read_sitting([&] { return file.next(); });
  if (!sitting) throw Failure(fmt::format("cannot resume {}: {}", path, sitting.error().message));
  file.say_guesses();
  return std::move(*sitting);
}

/// The latest game that was saved for want of a path, if it is unfinished and the user wants it.
std::optional<std::string> offer_to_resume(const Arguments& arguments) {
  try {
    const std::optional<std::string> path = latest_automatic_save();
    if (!path) return std::nullopt;
    const SaveFile not_in_use(*path);
    const Sitting sitting = read_saved(*path, arguments);
    if (sitting.is_finished()) return std::nullopt;
    const std::string question =
        fmt::format("Your last {} is unfinished: {}, at move {}.\nGo on with it?",
                    sitting.is_match ? "match" : "game", rules_label(sitting.game().rule_set()),
                    sitting.game().history().turns() / 2 + 1);
    return ask_yes_no(question, true).value_or(false) ? path : std::nullopt;
  } catch (const FileInUse&) {
    return std::nullopt;  // It is being played in another terminal.
  } catch (const Failure& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return std::nullopt;
  }
}

/// Asks what the flags leave open, if a person is there and has named no player. Nothing if he
/// leaves instead.
std::optional<Sitting> new_sitting(const Arguments& arguments) {
  Sitting sitting{.seed = std::random_device()()};
  take_flags(arguments, sitting);
  std::optional<RuleSet> rules = chosen_rules(arguments);
  if (is_interactive() && !names_a_player(arguments)) {
    fmt::print("Hnefatafl. Press Enter to take the answer in brackets.\n");
    if (!ask_for_players(sitting)) return std::nullopt;
    const bool needs_level = sitting.count(PlayerKind::Computer) > 0 && !arguments.has("--level");
    if (needs_level && !ask_for_level(sitting)) return std::nullopt;
    if (!has_rule_options(arguments)) rules = ask_for_rules();
    if (!rules || (!sitting.is_match && !ask_for_match(sitting))) return std::nullopt;
  }
  sitting.games.push_back(value_or_fail(Game::start(*rules)));
  return sitting;
}

/// Two computers could play for ever, so their game gets a move limit if it has none.
void limit_unattended(Sitting& sitting) {
  const Game& game = sitting.game();
  if (sitting.count(PlayerKind::Human) > 0 || game.rule_set().move_limit != kNoMoveLimit) return;
  RuleSet rules = game.rule_set();
  rules.move_limit = game.history().turns() / 2 + kUnattendedMoveLimit;
  Game limited = value_or_fail(Game::start(rules));
  for (const PlayedMove& played : game.moves()) play_recorded(limited, played.move);
  limited.end(game.outcome());
  sitting.game() = limited;
}

/// Whether play may go on in the file itself: an .otg file with no notes that an undo would lose.
bool may_rewrite(const std::string& path, const Sitting& sitting) {
  const auto has_notes = [](const RecordedMove& move) { return move != RecordedMove{move.move}; };
  const auto is_annotated = [&](const Record& record) {
    return std::ranges::any_of(record.moves, has_notes);
  };
  return (records::in_small_letters(path).ends_with(".otg") || was_saved_by_play(sitting)) &&
         std::ranges::none_of(sitting.resumed, is_annotated);
}

/// The file to be resumed, held from before it is read, unless play is to go on in another.
SaveFile resumed_file(const Arguments& arguments, const std::optional<std::string>& resumed) {
  std::error_code error;
  const bool stays =
      resumed && (!arguments.has("--save") ||
                  std::filesystem::equivalent(*resumed, arguments.text("--save"), error));
  return stays ? SaveFile(*resumed) : SaveFile();
}

SaveFile chosen_file(const Arguments& arguments, SaveFile file, const Sitting& sitting) {
  if (arguments.has("--save")) {
    file.move_to(arguments.text("--save"), sitting);
  } else if (!may_rewrite(file.path(), sitting)) {
    file = SaveFile();
  }
  return file;
}

int run(const Arguments& arguments) {
  catch_interrupts();
  NetLibrary nets = chosen_nets(arguments);
  std::optional<std::string> resumed;
  if (arguments.has("--resume")) {
    resumed = arguments.text("--resume");
    if (resumed == "-") throw Failure("--resume needs a file: standard input is for the moves");
  } else if (arguments.has("--save")) {
    require_free_for_game(arguments.text("--save"));
  } else if (is_interactive() && arguments.empty()) {
    resumed = offer_to_resume(arguments);
  }

  SaveFile file = resumed_file(arguments, resumed);
  std::optional<Sitting> sitting =
      resumed ? read_saved(*resumed, arguments) : new_sitting(arguments);
  bool saved = true;
  if (sitting) {
    if (resumed) take_flags(arguments, *sitting);
    limit_unattended(*sitting);
    Session session(*sitting, chosen_file(arguments, std::move(file), *sitting), std::move(nets));
    session.run();
    saved = !session.file().is_behind() || (!resumed && !arguments.has("--save"));
  }
  if (was_interrupted()) return kExitInterrupted;
  return saved ? kExitDone : kExitFailure;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--attackers", "WHO", "human or computer (in the first game of a match)"},
      {"--defenders", "WHO", "human or computer"},
      {"--level", "N",
       fmt::format("The computer's level, from {} to {} (default: {})", kWeakestLevel,
                   kStrongestLevel, kDefaultLevel)},
      {"--seed", "N", "With the same seed the computer answers the same moves alike"},
      {"--match", "", "Play two games, with the sides swapped"},
      {"--tie-break", "", "Play a match, and give a 1-1 score to the quicker win"},
      {"--save", "FILE", "Keep the game in this new .otg file"},
      {"--resume", "FILE", "Go on with a saved game or match"},
      encoding_option(),
      net_option(),
  };
  return {"play", "Play in the terminal, against the computer or another person",
          "tafl play --attackers human --defenders computer --level 5 --match",
          options + rule_options(), run};
}

}  // namespace tafl::cli::play_command
