#include "cli/terminal/sitting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "cli/command.hpp"
#include "notation/records/writer.hpp"
#include "rules/rules_key.hpp"

namespace tafl::cli {
namespace {

constexpr std::array<std::string_view, kSides.size()> kPlayerTags{"tafl-attackers",
                                                                  "tafl-defenders"};
constexpr std::string_view kLevelTag = "tafl-level";
constexpr std::string_view kSeedTag = "tafl-seed";
constexpr std::string_view kMatchTag = "tafl-match";
constexpr std::string_view kTieBreak = "tie-break";

PlayerKind player_in_game(const Sitting& sitting, Side side, int game) {
  return sitting.players[static_cast<std::size_t>(Match::player_of(side, game))];
}

/// The record of one game, with all that the resumed file said of the moves that still stand.
Record sitting_record(const Sitting& sitting, int game) {
  Record record = record_of(sitting.games[game]);
  if (game < std::ssize(sitting.resumed)) inherit_annotations(record, sitting.resumed[game]);
  for (const Side side : kSides) {
    const bool human = player_in_game(sitting, side, game) == PlayerKind::Human;
    record.set_tag(kPlayerTags[index_of(side)], human ? "human" : "computer");
    // A real name is left alone.
    const std::string_view name = record.tag(side_name(side));
    if (name.empty() || name == "Human" || name.starts_with("tafl level ")) {
      record.set_tag(side_name(side),
                     human ? "Human" : fmt::format("tafl level {}", sitting.level));
    }
  }
  record.set_tag(kLevelTag, std::to_string(sitting.level));
  record.set_tag(kSeedTag, std::to_string(sitting.seed));
  if (sitting.is_match) record.set_tag(kMatchTag, sitting.tie_break ? kTieBreak : "no-tie-break");
  return record;
}

template <typename Number>
void read_number_tag(std::string_view text, Number& number) {
  std::from_chars(text.data(), text.data() + text.size(), number);
}

void read_sitting_tags(const Record& record, Sitting& sitting) {
  for (const Side side : kSides) {
    const std::string_view kind = record.tag(kPlayerTags[index_of(side)]);
    if (kind.empty()) continue;
    sitting.players[index_of(side)] = kind == "computer" ? PlayerKind::Computer : PlayerKind::Human;
  }
  read_number_tag(record.tag(kLevelTag), sitting.level);
  sitting.level = std::clamp(sitting.level, kWeakestLevel, kStrongestLevel);
  read_number_tag(record.tag(kSeedTag), sitting.seed);
  sitting.is_match = !record.tag(kMatchTag).empty() || sitting.games.size() > 1;
  sitting.tie_break = record.tag(kMatchTag) == kTieBreak;
}

}  // namespace

Contestant Sitting::contestant(Side side) const {
  return Match::player_of(side, static_cast<int>(games.size()) - 1);
}

PlayerKind Sitting::player(Side side) const {
  return players[static_cast<std::size_t>(contestant(side))];
}

int Sitting::count(PlayerKind kind) const {
  return static_cast<int>(std::ranges::count(players, kind));
}

std::string Sitting::name(Contestant contestant) const {
  const auto index = static_cast<std::size_t>(contestant);
  const bool human = players[index] == PlayerKind::Human;
  if (count(PlayerKind::Human) == 1) return human ? "you" : "the computer";
  return fmt::format("{} {}", human ? "Player" : "Computer", index + 1);
}

bool Sitting::has_another_game() const {
  return is_match && std::ssize(games) < Match::kGames;
}

int level_from(const std::string& text) {
  const Arguments typed(Arguments::Values{{"the level", {text}}});
  return typed.integer("the level", kDefaultLevel, kWeakestLevel, kStrongestLevel);
}

bool was_saved_by_play(const Sitting& sitting) {
  return !sitting.resumed.empty() && !sitting.resumed.front().tag(kSeedTag).empty();
}

std::string sitting_text(const Sitting& sitting) {
  std::string text;
  for (int game = 0; game < std::ssize(sitting.games); ++game) {
    text += (game == 0 ? "" : "\n") + otg_text(sitting_record(sitting, game));
  }
  return text;
}

Result<Sitting> read_sitting(const std::function<std::optional<GameOrProblem>()>& next_game) {
  Sitting sitting;
  while (std::optional<GameOrProblem> next = next_game()) {
    if (!*next) return fail(next->error().message());
    const LoadedGame& loaded = **next;
    const bool continues_match =
        sitting.games.size() == 1 && sitting.game().is_over() &&
        RulesKey(sitting.game().rule_set()).is_game_of(RulesKey(loaded.game.rule_set()));
    if (!sitting.games.empty() && !continues_match) {
      return fail("it holds several games, and only one game or one match can be resumed");
    }
    for (const Problem& warning : loaded.warnings) fmt::print(stderr, "{}\n", warning.message());
    Result<Game> game = game_of(loaded.record);
    if (!game) return tl::unexpected(game.error());
    sitting.games.push_back(std::move(*game));
    sitting.resumed.push_back(loaded.record);
  }
  if (sitting.games.empty()) return fail("it holds no game");

  // Where the file does not say who plays, the one who opened it has the move.
  if ((sitting.game().turn() == Side::Defenders) == (sitting.games.size() == 1)) {
    std::ranges::reverse(sitting.players);
  }
  read_sitting_tags(sitting.resumed.front(), sitting);
  return sitting;
}

}  // namespace tafl::cli
