#include "cli/files.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "cli/command.hpp"
#include "support/program.hpp"

namespace tafl::cli {
namespace {

namespace fs = std::filesystem;

auto fails_saying(const std::string& words) {
  return testing::ThrowsMessage<Failure>(testing::HasSubstr(words));
}

TEST(Files, ReadingNamesTheFileAndTheCause) {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("game", "12345");
  EXPECT_EQ(read_file(path, 5), "12345");
  EXPECT_THAT([&] { read_file(path, 4); }, fails_saying("game is too large"));
  EXPECT_THAT([&] { read_file(folder.path("gone")); }, fails_saying("gone: No such file"));
  EXPECT_THAT([&] { read_file(folder.path()); }, fails_saying("Is a directory"));
}

TEST(Files, WritingKeepsLinksAndPermissionsAndLeavesNothingBehind) {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("game", "a long old text");
  const fs::perms own_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, own_only);
  fs::create_symlink(path, folder.path("link"));
  fs::create_hard_link(path, folder.path("old"));

  write_file(folder.path("link"), "new");
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(read_file(folder.path("old")), "a long old text");  // Replaced, not written over.
  EXPECT_EQ(fs::status(path).permissions(), own_only);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
  EXPECT_THAT([&] { write_file(folder.path("no/game"), ""); }, fails_saying("cannot write"));
}

TEST(Files, NoCommandWritesOverItsInputOrWorksForAFolderThatIsMissing) {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("game", "d1-d3");
  fs::create_symlink(path, folder.path("link"));
  for (const auto& [command, flag] :
       {std::pair{"diagram", "--output"}, {"review", "--out"}, {"train", "--out"}}) {
    EXPECT_THAT(test::run_tafl({command, path, flag, folder.path("link")}).err,
                testing::HasSubstr("is also the input"));
    const test::ProgramRun lost = test::run_tafl({command, path, flag, folder.path("no/out")});
    EXPECT_THAT(lost.err, testing::HasSubstr("cannot write"));
    EXPECT_EQ(lost.out, "");
  }
  EXPECT_EQ(read_file(path), "d1-d3");
}

}  // namespace
}  // namespace tafl::cli
