#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

nlohmann::json replayed_berserk(const std::string& path) {
  const ProgramRun run = run_tafl({"replay", path, "--json"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  return nlohmann::json::parse(run.out);
}

TEST(BerserkRecords, OpenTaflsPlayOnAsTheyDoThereAlsoOnceWeHaveSavedThem) {
  const TemporaryFolder folder;
  for (const auto& [name, plies] : {std::pair("berserk-king-run.otg", 2U),
                                    {"commander-against-throne.otg", 2U},
                                    {"commanders-king-on-throne.otg", 4U}}) {
    const std::string theirs = source_path(std::string("tests/data/faults/") + name);
    const std::string ours = folder.write(name, run_tafl({"convert", theirs, "--to", "otg"}).out);
    for (const std::string& path : {theirs, ours}) {
      const nlohmann::json game = replayed_berserk(path);
      EXPECT_EQ(game["moves"].size(), plies) << path;
      EXPECT_TRUE(game["winner"].is_null()) << path;
    }
  }
}

TEST(BerserkRecords, ThoseThatVersion1SavedKeepTheirResults) {
  for (const auto& [name, reason] : {std::pair("berserk-throne-v1.otg", "king-captured"),
                                     {"berserk-run-v1.pgn", "king-escaped"}}) {
    const nlohmann::json game = replayed_berserk(source_path(std::string("tests/data/") + name));
    EXPECT_EQ(game["reason"], reason) << name;
    EXPECT_THAT(game["warnings"], testing::IsEmpty()) << name;
  }
}

}  // namespace
}  // namespace tafl::test
