#include "notation/records/limits.hpp"
#include "notation/records/writer.hpp"
#include "reading.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kShuffle = "d1-d2 f4-e4 d2-d1 e4-f4 ";

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? line_end : std::string_view(&c, 1);
  return changed;
}

/// Reads a byte at a time, so that every character and line end is cut in two.
std::vector<Record> records_by_the_byte(std::string_view bytes) {
  const auto source = [&] {
    return std::exchange(bytes, bytes.substr(bytes.empty() ? 0 : 1)).substr(0, 1);
  };
  RecordReader reader(source, with_presets());
  std::vector<Record> all;
  while (const auto game = reader.next()) all.push_back(game->value().record);
  return all;
}

TEST(RecordReader, FilesAsPeopleSaveThemReadLikeCleanOnes) {
  for (const char* name : {"annotated.otg", "annotated.pgn", "club.csv", "pasted.txt", "lists.txt",
                           "move-a-row.csv", "bologna-log.txt", "org-game.json"}) {
    const std::string clean = sample(name);
    const std::string windows = with_line_ends(clean, "\r\n");
    const std::vector<Record> expected = records_by_the_byte(clean);
    ASSERT_FALSE(expected.empty());
    for (const std::string& saved :
         {windows, with_line_ends(clean, "\r"), "\xEF\xBB\xBF" + clean, "\n \n" + clean + "\n\n"}) {
      EXPECT_TRUE(records_by_the_byte(saved) == expected) << name << ": " << saved.substr(0, 20);
    }
  }
}

TEST(RecordReader, SaysWhyAFileHasNoGame) {
  EXPECT_THAT(readings(""), ElementsAre("no game found: the file is empty"));
  EXPECT_THAT(readings("Dear Ann,\nsee you.\n"), ElementsAre(StartsWith("no game found")));
  EXPECT_THAT(readings("PK\x03\x04..."), ElementsAre(HasSubstr("save the games as CSV")));
  EXPECT_THAT(readings(std::string(100, '\0')), ElementsAre(HasSubstr("not UTF-8")));
}

TEST(RecordReader, NoRecordSendsCommandsToATerminal) {
  EXPECT_EQ(only_game("[event:a\x1B]\n1. h1-h3").record.tag("event"), "a\uFFFD");
}

TEST(RecordReader, WarnsOfPlayPastARepetition) {
  const ReadOptions fetlar{.rules = find_preset("fetlar")->rules};
  EXPECT_EQ(only_game(repeated(kShuffle, 2), fetlar).game.outcome().reason, Reason::Repetition);
  const LoadedGame loaded = only_game(repeated(kShuffle, 3) + "h1-h3", fetlar);
  EXPECT_FALSE(loaded.game.is_over());
  ASSERT_EQ(loaded.warnings.size(), 1);
  EXPECT_THAT(loaded.warnings[0].message(),
              StartsWith("game 1, line 1, move 9 (d1-d2): the game had ended by repetition"));
}

TEST(RecordReader, ReportsCapturesAndResultsThatDifferFromTheRules) {
  EXPECT_THAT(readings("h1-h3xh4 g5-g2 e1-e3 f8-c8 e3-g3", {.rules = classic_rules()}),
              ElementsAre(testing::_, HasSubstr("move 1 (h1-h3): the record has a capture at h4"),
                          HasSubstr("move 5 (e3-g3): the rules give a capture at g2")));
  const std::string escape = "[position:/5/K4/5/3t1/5/]\n[result:1]\n1. a2-a1";
  EXPECT_THAT(readings(escape),
              ElementsAre(testing::_,
                          HasSubstr("but the rules give 'defenders won': the king escaped to a1")));
  EXPECT_THAT(readings(escape + " d4-d3", {}),
              ElementsAre(HasSubstr("move 2 (d4-d3): the game is over")));
}

TEST(RecordReader, AcceptsAGameAtEachLimit) {
  const ReadOptions classic{.rules = classic_rules()};
  EXPECT_EQ(only_game(repeated(kShuffle, records::kMostMoves / 4), classic).game.ply(),
            records::kMostMoves);
  std::string nested = "h1-h3";
  for (int depth = 0; depth < records::kDeepestVariation; ++depth) {
    nested += depth == 0 ? " (d1-d2 f4-e4"
                         : " (" + std::string(kShuffle.substr(depth % 4 * 6, 6)) +
                               std::string(kShuffle.substr((depth + 1) % 4 * 6, 6));
  }
  const Record deep = only_game(nested + repeated(")", records::kDeepestVariation), classic).record;
  EXPECT_EQ(only_game(otg_text(deep)).record, deep);
}

/// Each text is endless, so the refusal must come before the end of the game or of the line.
TEST(RecordReader, RefusesWhatPassesALimitAtOnce) {
  struct Endless {
    std::string start;
    std::string refrain;
    std::string reason;
  };
  const std::string filler(4000, 'a');
  for (const Endless& text : std::vector<Endless>{
           {"h1-h3 ", filler, "a line may be 1048576 bytes long at most"},
           {"[rules:classic]\n", std::string(kShuffle) + "\n",
            "a game may have 20000 moves at most"},
           {"h1-h3\n", "(d1-d3\n", "variations may be nested 64 deep at most"},
           {"h1-h3 {\n", filler + "\n", "comments and tags may take 4194304 bytes at most"},
           {"[event:\n", filler + "\n", "comments and tags may take 4194304 bytes at most"},
           {"Title\n", filler + "\n", "comments and tags may take 4194304 bytes at most"},
       }) {
    bool has_started = false;
    RecordReader reader(
        [&]() -> std::string_view {
          return std::exchange(has_started, true) ? text.refrain : text.start;
        },
        {});
    const GameOrProblem game = reader.next().value();
    ASSERT_FALSE(game.has_value());
    EXPECT_THAT(english_clause(game.error().reason), HasSubstr(text.reason));
  }
}

TEST(RecordReader, GoesOnAfterALineThatIsTooLong) {
  EXPECT_THAT(readings("1. h1-h3 " + std::string(2 * records::kLongestLine, 'a') + "\n1. d1-d3\n"),
              ElementsAre(StartsWith("game 1, line 1: a line may be"), "d1-d3"));
}

TEST(RecordReader, ReadsAheadOnlyWhileTheRulesAreOpenAndThenNotFar) {
  const auto rows_read = [](ReadOptions options) {
    int rows = 0;
    RecordReader reader([&] { return ++rows, std::string_view("h1-h3 g5-g2,0,0,Black\n"); },
                        std::move(options));
    for (int game = 0; game < 300; ++game) EXPECT_TRUE(reader.next().value().has_value());
    return rows;
  };
  EXPECT_LE(rows_read({.rules = classic_rules()}), 301);
  EXPECT_THAT(rows_read({.presets = {find_preset("fetlar")->rules}}),
              testing::AllOf(testing::Gt(2000), testing::Lt(5000)));
}

}  // namespace
}  // namespace tafl::test
