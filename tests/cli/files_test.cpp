#include "cli/files.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "cli/output_file.hpp"
#include "support/paths.hpp"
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

  OutputFile(folder.path("link")).replace("new");
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(read_file(folder.path("old")), "a long old text");  // Replaced, not written over.
  EXPECT_EQ(fs::status(path).permissions(), own_only);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
  EXPECT_THAT([&] { OutputFile(folder.path("no/game")).replace(""); },
              fails_saying("cannot write"));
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

TEST(Files, OnlyForceReplacesGamesOrAFileOfAnotherKind) {
  const test::TemporaryFolder folder;
  const std::string games = test::source_path("tests/data/selfplay-v1.sample");
  const std::string game = folder.write("game.otg", "[rules:brandubh]\n1. d2-c2\n");
  for (std::vector<std::string> words : {std::vector<std::string>{"diagram", "--output"},
                                         {"review", game, "--nodes", "50", "--out"},
                                         {"train", games, "--epochs", "1", "--out"}}) {
    words.push_back(folder.write("kept", "[rules:classic]\n1. d1-d3\n"));
    EXPECT_THAT(test::run_tafl(words).err, testing::HasSubstr("--force"));
    EXPECT_EQ(read_file(words.back()), "[rules:classic]\n1. d1-d3\n");
    words.emplace_back("--force");
    EXPECT_EQ(test::run_tafl(words).status, 0);
    words.pop_back();
    EXPECT_THAT(read_file(words.back()), testing::Not(testing::HasSubstr("d1-d3")));
    // A diagram or a net may be made again over the last one.
    EXPECT_EQ(test::run_tafl(words).status, words[0] == "review" ? 1 : 0);
  }
  const std::string net = folder.path("kept");
  EXPECT_THAT(test::run_tafl({"train", games, "--from", net, "--out", net}).err,
              testing::HasSubstr("is also the input"));
}

TEST(Files, AnInputIsReplacedOnlyOnceAllItsGamesAreReviewed) {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("games", "1. d2-c2\n1. d2-a1\n");
  const auto review = [&] {
    return test::run_tafl(
        {"review", path, "--rules", "brandubh", "--nodes", "50", "--out", path, "--force"});
  };
  EXPECT_THAT(review().err, testing::HasSubstr("left as it was"));
  EXPECT_EQ(read_file(path), "1. d2-c2\n1. d2-a1\n");
  folder.write("games", "1. d2-c2\n1. d2-b2\n");
  EXPECT_EQ(review().status, 0);
  EXPECT_THAT(test::run_tafl({"replay", path, "--summary"}).out, testing::HasSubstr("2 games"));
}

TEST(Files, AFileInUseIsLockedEvenAfterItIsReplaced) {
  const test::TemporaryFolder folder;
  OutputFile held(folder.path("held"));
  held.replace("[rules:classic]\n1. d1-d3\n");
  for (std::vector<std::string> words : {std::vector<std::string>{"play", "--resume"},
                                         {"selfplay", "--games", "1", "--out"},
                                         {"diagram", "--force", "--output"},
                                         {"balance", "--save"}}) {
    words.push_back(held.path());
    EXPECT_THAT(test::run_tafl(words).err, testing::HasSubstr("is in use")) << words[0];
  }
}

TEST(Files, ACommandThatFailsLeavesNoEmptyFile) {
  const test::TemporaryFolder folder;
  EXPECT_EQ(test::run_tafl({"review", "-", "--out", folder.path("out")}, "no game").status, 1);
  EXPECT_EQ(test::run_tafl({"train", folder.path("gone"), "--out", folder.path("net")}).status, 1);
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Files, NoCommandFeedsOnItsOwnOutput) {
  const test::TemporaryFolder folder;
  const std::string path = folder.write("games", "d1-d3");
  EXPECT_EQ(test::run_shell(R"("$0" convert "$1" --to list >>"$1")", {path}).status, 1);
  EXPECT_EQ(read_file(path), "d1-d3");
}

TEST(Files, SelfplayResumesOnlyWithItsOwnSettings) {
  const test::TemporaryFolder folder;
  const auto play = [&](const std::string& name, const std::string& games,
                        std::map<std::string, std::string> flags) {
    flags.insert({{"--rules", "brandubh"}, {"--nodes", "50"}, {"--out", folder.path(name)}});
    std::vector<std::string> words{"selfplay", "--games", games};
    for (const auto& [flag, value] : flags) words.insert(words.end(), {flag, value});
    return test::run_tafl(words);
  };
  play("broken", "3", {});
  for (const auto& [flag, value] : {std::pair{"--rules", "tablut"},
                                    {"--seed", "2"},
                                    {"--nodes", "90"},
                                    {"--first-game", "1"},
                                    {"--net", "none"}}) {
    EXPECT_THAT(play("broken", "3", {{flag, value}}).err, testing::HasSubstr("a run with other"))
        << flag;
  }
  EXPECT_EQ(play("broken", "5", {}).status, 0);
  play("whole", "5", {});
  EXPECT_EQ(read_file(folder.path("broken")), read_file(folder.path("whole")));
}

}  // namespace
}  // namespace tafl::cli
