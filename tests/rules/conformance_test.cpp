// Positions and games whose answers come from a separate implementation of the rules.

#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "notation/rule_choices.hpp"
#include "rules/perft.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using nlohmann::json;

Game start_of(const json& line) {
  const RuleChoices choices{
      .with = line["with"].get<std::vector<std::string>>(),
      .position = line["position"].get<std::string>(),
      .turn = line["turn"] == "attackers" ? Side::Attackers : Side::Defenders};
  const RuleSet preset = must(resolve_rules(line["rules"].get<std::string>()));
  return must(Game::start(must(apply_choices(preset, choices))));
}

std::string text_or_empty(const json& value) {
  return value.is_null() ? "" : value.get<std::string>();
}

void check_game(const json& line) {
  Game game = start_of(line);
  for (const json& step : line["moves"]) {
    const auto move = step["move"].get<std::string>();
    ASSERT_EQ(game.legal_move_count(), step["legal"].get<int>()) << "before " << move;
    ASSERT_EQ(game.legal_moves().size(), step["legal"].get<int>()) << "before " << move;
    ASSERT_TRUE(game.play(move_of(move))) << move;
    std::vector<std::string> captures;
    for (const Square square : game.moves().back().captured_soldiers()) {
      captures.push_back(square_name(square));
    }
    ASSERT_THAT(captures, testing::UnorderedElementsAreArray(
                              step["captures"].get<std::vector<std::string>>()))
        << move;
  }
  EXPECT_EQ(winner_name(game.outcome().winner), text_or_empty(line["winner"]));
  EXPECT_EQ(reason_name(game.outcome().reason), text_or_empty(line["reason"]));
  if (line.contains("illegal")) {
    EXPECT_FALSE(game.play(move_of(line["illegal"].get<std::string>())));
  }
}

void check_perft(const json& line) {
  // Playing every leaf of the deepest counts would take long under the sanitizers.
  constexpr std::uint64_t kMostLeavesToPlay = 2'000'000;
  const Game game = start_of(line);
  int depth = 0;
  for (const auto count : line["counts"].get<std::vector<std::uint64_t>>()) {
    ++depth;
    if (!test::kRunsInFull && count > kMostLeavesToPlay / 4) break;
    EXPECT_EQ(perft(game, depth, PerftLeaves::Counted).leaves, count) << "depth " << depth;
    if (count > kMostLeavesToPlay) continue;
    EXPECT_EQ(perft(game, depth, PerftLeaves::Played).leaves, count) << "depth " << depth;
  }
}

/// Checks every line of a file, and returns their number.
int check_lines(const std::string& name, void (*check)(const json&)) {
  std::ifstream file(source_path("tests/rules/conformance/" + name));
  int count = 0;
  for (std::string line; std::getline(file, line);) {
    SCOPED_TRACE(name + ":" + std::to_string(++count));
    check(json::parse(line));
  }
  return count;
}

TEST(Conformance, SmallCases) {
  EXPECT_EQ(check_lines("cases.jsonl", check_game), 29);
}

TEST(Conformance, EveryCombinationOfTheVariations) {
  EXPECT_EQ(check_lines("house-rules.jsonl", check_game), 1728);
}

TEST(Conformance, NamedGames) {
  EXPECT_EQ(check_lines("named-rules.jsonl", check_game), 450);
}

TEST(Conformance, FortsRingsAndWalls) {
  EXPECT_EQ(check_lines("forts-rings-walls.jsonl", check_game), 829);
}

TEST(Conformance, Perft) {
  EXPECT_EQ(check_lines("perft.jsonl", check_perft), 16);
}

}  // namespace
}  // namespace tafl::test
