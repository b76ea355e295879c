#include <gmock/gmock.h>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::cli {
namespace {

TEST(Train, KeepsAShareOfTheNetThatItStartsFrom) {
  const test::TemporaryFolder folder;
  const std::string games = test::source_path("tests/data/selfplay-v1.sample");
  const std::string old = folder.path("old");
  const auto trained_keeping = [&](const std::string& share) {
    test::run_tafl({"train", games, "--from", old, "--keep", share, "--rate", "0.1", "--out",
                    folder.path(share)});
    return test::file_text(folder.path(share));
  };
  test::run_tafl({"train", games, "--out", old});

  EXPECT_TRUE(trained_keeping("1") == test::file_text(old));
  EXPECT_FALSE(trained_keeping("0.5") == test::file_text(old));
  EXPECT_FALSE(trained_keeping("0.5") == trained_keeping("0"));
  EXPECT_THAT(test::run_tafl({"train", games, "--keep", "0.5", "--out", folder.path("new")}).err,
              testing::HasSubstr("--keep needs --from"));
}

}  // namespace
}  // namespace tafl::cli
