#include <filesystem>
#include <map>

#include "reading.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

// Real games, which are other people's and so are kept beside the project and not in it.

namespace tafl::test {
namespace {

struct ArchiveCount {
  int games = 0;
  int ended_on_the_board = 0;  // By escape, capture, fort, ring or lack of moves.
  int ended_by_repetition = 0;
  int played_past_repetition = 0;
};

class Archive : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(folder_)) GTEST_SKIP() << "the archives of real games are absent";
  }

  /// The reader warns of any capture or result that differs from the rules'.
  [[nodiscard]] ArchiveCount replay(const std::string& preset) const {
    const std::string text = file_text(folder_ + preset + ".csv");
    RecordReader reader(text, {.rules = find_preset(preset)->rules});
    ArchiveCount count;
    while (const auto read = reader.next()) {
      if (read->has_value()) {
        add(**read, count);
      } else {
        ADD_FAILURE() << read->error().message();
      }
    }
    return count;
  }

  /// How many games are taken for each preset when nothing names their rules.
  [[nodiscard]] std::map<std::vector<std::string>, int> guesses(const std::string& preset) const {
    std::map<std::vector<std::string>, int> counts;
    const std::string text = file_text(folder_ + preset + ".csv");
    RecordReader reader(text, with_presets());
    while (const auto read = reader.next()) ++counts[read->value().record.possible_rules];
    return counts;
  }

 private:
  static void add(const LoadedGame& loaded, ArchiveCount& count) {
    ++count.games;
    for (const Problem& warning : loaded.warnings) {
      EXPECT_THAT(warning.message(), testing::HasSubstr("the record plays on"));
      ++count.played_past_repetition;
    }
    for (std::size_t ply = 0; ply < loaded.record.moves.size(); ++ply) {
      EXPECT_TRUE(std::ranges::is_permutation(loaded.game.moves()[ply].captured_soldiers(),
                                              loaded.record.moves[ply].written_captures))
          << "game " << loaded.number << ", move " << ply + 1;
    }
    const Outcome outcome = loaded.game.outcome();
    if (!outcome.is_over()) return;
    ++(outcome.reason == Reason::Repetition ? count.ended_by_repetition : count.ended_on_the_board);
    EXPECT_EQ(outcome.winner, loaded.record.result.winner) << "game " << loaded.number;
  }

  std::string folder_ = source_path("../shared/games/");
};

TEST_F(Archive, FederationGamesReplayWithEveryCaptureAndResult) {
  const ArchiveCount copenhagen = replay("copenhagen");
  EXPECT_EQ(copenhagen.games, 1752);
  EXPECT_EQ(copenhagen.ended_on_the_board, 372);
  const ArchiveCount brandubh = replay("brandubh");
  EXPECT_EQ(brandubh.games, 525);
  EXPECT_EQ(brandubh.ended_on_the_board, 117);
  EXPECT_EQ(copenhagen.played_past_repetition + brandubh.played_past_repetition, 16);
}

TEST_F(Archive, EachShowsItsOwnRules) {
  for (const std::string preset : {"copenhagen", "brandubh", "ashton"})
    EXPECT_THAT(guesses(preset), testing::ElementsAre(testing::Key(testing::ElementsAre(preset))));
}

TEST_F(Archive, BolognaGamesAllEndByRule) {
  const ArchiveCount ashton = replay("ashton");
  EXPECT_EQ(ashton.games, 739);
  EXPECT_EQ(ashton.ended_on_the_board, 663);
  EXPECT_EQ(ashton.ended_by_repetition, 76);
}

}  // namespace
}  // namespace tafl::test
