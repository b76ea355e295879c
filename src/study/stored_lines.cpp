#include "study/stored_lines.hpp"

#include <fmt/core.h>

#include "notation/game_words.hpp"
#include "notation/json/fields.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"
#include "search/player.hpp"
#include "study/balance/people.hpp"
#include "study/json.hpp"
#include "study/position_key.hpp"
#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

struct StoredLine {
  Fields fields;
  Game start;  // Of the game that it is about.
};

/// The kind and the version come first, since they say which fields there are.
Result<StoredLine> open_line(std::string_view line, std::string_view kind, int newest,
                             Fields::Names known) {
  Json json = parse_json(line);
  if (!json.is_object() || json["format"] != kind || !json["version"].is_number_unsigned())
    return fail(words::line::other_kind(kind));
  if (const std::uint64_t version = json["version"]; version > static_cast<std::uint64_t>(newest))
    return fail(words::line::newer({.kind = kind, .version = version}));
  known.insert(known.end(), {"format", "version", "rules"});
  const Fields fields(std::move(json), known);
  return fields.checked(saved_rules_string(fields.get<std::string>("rules")))
      .and_then(parse_rules_string)
      .and_then(Game::start)
      .map([&](Game start) { return StoredLine{fields, std::move(start)}; });
}

Result<Puzzle> read_puzzle(StoredLine line) {
  auto& [fields, game] = line;
  for (const Move move : fields.get<std::vector<Move>>("line")) {
    if (const auto played = play_or_explain(game, move); !played)
      fields.refuse(played.error().words);
  }
  if (game.ply() == 0) fields.refuse(words::puzzle::no_solution());
  Puzzle puzzle{record_of(game)};
  for (const std::string& name : fields.get_if_any<std::vector<std::string>>("themes")) {
    const auto theme = std::ranges::find(kThemeNames, name);
    if (theme == kThemeNames.end())
      return fail(unknown_name(words::name::theme(), name, kThemeNames));
    puzzle.themes.push_back(static_cast<Theme>(theme - kThemeNames.begin()));
  }
  if (fields.has("grade")) puzzle.grade = static_cast<Grade>(fields.choice("grade", kGradeNames));
  return fields.checked(std::move(puzzle));
}

Result<BalanceRow> read_balance_row(const StoredLine& line) {
  const Fields& fields = line.fields;
  BalanceTally tally{.plies = fields.get<std::int64_t>("plies")};
  for (const Fields& entry : fields.objects("endings", {"winner", "reason", "games"})) {
    const Outcome ending{entry.get<Winner>("winner"), entry.get<Reason>("reason")};
    const bool is_new =
        tally.endings
            .emplace(std::pair(ending.winner, ending.reason), entry.get<std::int64_t>("games"))
            .second;
    if (!is_new || !ending.is_by_rule()) fields.refuse(words::balance::bad_endings());
  }

  std::vector<GameRange> ranges;
  std::int64_t uncounted = tally.games();
  for (const auto& [first, end] :
       fields.get<std::vector<std::pair<std::int64_t, std::int64_t>>>("ranges")) {
    if (end <= first || uncounted < 0) return fail(words::balance::bad_ranges());
    uncounted -= end - first;
    ranges.push_back({first, end});
  }
  if (uncounted != 0) fields.refuse(words::balance::bad_sum());

  const Measurer measurer =
      fields.integer("version", 1) == 1
          ? Measurer{"1.0.0", "an unrecorded evaluator"}
          : Measurer{fields.get<std::string>("tafl"), fields.get<std::string>("evaluator")};
  Strength strength{fields.get<std::uint64_t>("nodes")};
  if (fields.has("levels"))
    strength = levels_in(fields.object("levels", {"attackers", "defenders"}));
  BalanceRow row{fields.get<std::string>("label"), line.start.shared_rules(), strength,
                 fields.get<std::uint64_t>("seed"), measurer};
  if (const auto added = row.add(ranges, tally); !added) fields.refuse(added.error().words);
  return fields.checked(std::move(row));
}

}  // namespace

Strength levels_in(const Fields& fields) {
  const auto level = [&](Side side) {
    return fields.integer(side_name(side), kBeginner, kStrongestLevel);
  };
  return {.levels = std::array{level(Side::Attackers), level(Side::Defenders)}};
}

void to_json(Json& json, const Puzzle& puzzle) {
  json = {{"format", "puzzle"},
          {"version", kPuzzleFormatVersion},
          {"id", fmt::format("{:016x}", position_key(puzzle.start()))},
          {"rules", rules_string(puzzle.record.rules->set())},
          {"position", position_text(puzzle.record.rules->set().start)},
          {"turn", puzzle.solver()},
          {"line", puzzle.solution()},
          {"moves", puzzle.length()},
          {"themes", Json::array()},
          {"grade", grade_name(puzzle.grade)}};
  for (const Theme theme : puzzle.themes) json["themes"].push_back(theme_name(theme));
}

Result<Puzzle> parse_puzzle_json(std::string_view line) {
  return open_line(line, "puzzle", kPuzzleFormatVersion,
                   {"id", "position", "turn", "line", "moves", "themes", "grade"})
      .and_then(read_puzzle);
}

void to_json(Json& json, const BalanceRow& row) {
  const BalanceTally& tally = row.tally;
  json = {
      {"format", "balance"},
      {"version", kBalanceFormatVersion},
      {"label", row.label},
      {"rules", rules_string(row.rules->set())},
      {"nodes", row.strength.nodes},
      {"verdict", fairness_name(tally.fairness())},
      {"verdict_message", verdict_message(row)},
      {"seed", row.seed},
      {"tafl", row.measurer.version},
      {"evaluator", row.measurer.evaluator},
      {"games", tally.games()},
      {"attackers", tally.won_by(Winner::Attackers)},
      {"defenders", tally.won_by(Winner::Defenders)},
      {"draws", tally.won_by(Winner::Draw)},
      {"attackers_score", rounded(1 - tally.defenders_score())},
      {"defenders_score", rounded(tally.defenders_score())},
      {"interval", Json::array({rounded(tally.interval().low), rounded(tally.interval().high)})},
      {"mean_moves", rounded(tally.mean_moves())},
      {"plies", tally.plies},
      {"endings", Json::array()},
      {"ranges", Json::array()}};
  for (const Side side : kSides) {
    if (row.strength.levels) json["levels"][side_name(side)] = row.strength.level_of(side);
  }
  for (const auto& [ending, games] : tally.endings) {
    json["endings"].push_back(
        {{"winner", ending.first}, {"reason", ending.second}, {"games", games}});
  }
  for (const GameRange range : row.played)
    json["ranges"].push_back(Json::array({range.first, range.end}));
  if (const auto score = score_between_people(row.label)) json["between_people"] = *score;
}

Result<BalanceRow> parse_balance_json(std::string_view line) {
  return open_line(
             line, "balance", kBalanceFormatVersion,
             {"label",           "nodes",          "seed",       "tafl",    "evaluator",
              "games",           "attackers",      "defenders",  "draws",   "attackers_score",
              "defenders_score", "interval",       "mean_moves", "plies",   "endings",
              "ranges",          "between_people", "levels",     "verdict", "verdict_message"})
      .and_then(read_balance_row);
}

std::vector<JsonLine> json_lines(std::string_view text) {
  std::vector<JsonLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = records::take_line(text);
    if (!records::trimmed(line).empty()) lines.push_back({number, line});
  }
  return lines;
}

}  // namespace tafl
