#include <gtest/gtest.h>

#include "notation/json/fields.hpp"
#include "notation/records/replay_json.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

/// The first fault in reading a side, a count and a list of moves.
std::string fault_in(std::string_view text) {
  const Fields fields(parse_json(text), {"side", "count", "line"});
  const auto read = fields.checked(std::tuple{fields.get<Side>("side"), fields.find<int>("count"),
                                              fields.get_if_any<std::vector<Move>>("line")});
  return read ? "" : read.error().message;
}

TEST(Fields, RefuseWhatIsMisspeltMissingOrOfAnotherType) {
  EXPECT_EQ(fault_in(R"({"side": "attackers", "count": null, "line": ["d1-d3"]})"), "");
  EXPECT_EQ(fault_in(R"({"side": "attackers", "cuont": 1})"),
            "unknown field 'cuont'; did you mean 'count'?");
  EXPECT_EQ(fault_in("{}"), "'side' is missing");
  EXPECT_EQ(fault_in(R"({"side": "white"})"), "'side' must be one of attackers, defenders");
  EXPECT_EQ(fault_in(R"({"side": "attackers", "line": [1]})"), "'line' must be text");
  for (const char* count : {"1.5", "-1", "\"1\"", "true", "18446744073709551615", "[]"}) {
    EXPECT_EQ(fault_in(std::string(R"({"side": "attackers", "count": )") + count + "}"),
              "'count' must be a whole number from 0 to 2147483647");
  }
  EXPECT_EQ(fault_in("[]"), "a JSON object is needed");
  EXPECT_EQ(fault_in("{"), "this is not valid JSON");
}

TEST(ReplayJson, WritesItsMovesAsTheServerDoesAndEscapesUsersText) {
  const LoadedGame loaded =
      test::must(read_games("[event:a \"b\" å]\n1. d1-d3 e5-e3\n2. f2-f3")).front();
  const Json line = parse_json(game_json_text(loaded, "classic"));
  EXPECT_EQ(line["moves"], moves_json(loaded.game));
  EXPECT_EQ(line["moves"][2]["captures"], Json::array({"e3"}));
  EXPECT_EQ(line["tags"]["event"], "a \"b\" å");
}

}  // namespace
}  // namespace tafl
