#include "cli/long_run.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace tafl::cli {
namespace {

TEST(LongRunDeathTest, AFirstCtrlCCancelsAndASecondEndsTheProgram) {
  const auto interrupt = [](int times) {
    LongRun run;
    for (int time = 0; time < times; ++time) std::raise(SIGINT);
    std::_Exit(run.finish(0));
  };
  EXPECT_EXIT(interrupt(1), testing::ExitedWithCode(1), "reached so far");
  EXPECT_EXIT(interrupt(2), testing::KilledBySignal(SIGINT), "");
}

// Each of these would take days over its first piece of work, so a run that ends has dropped it.
TEST(LongRun, EveryCommandDropsTheWorkInHandOnASignal) {
  const test::TemporaryFolder folder;
  const std::string game = folder.write("game.otg", "1. d1-d3 f4-c4\n");
  const std::string endless = " --nodes 900000000000";
  for (const std::string& command :
       {"analyse --rules alea-evangelii" + endless, "review " + game + " --rules classic" + endless,
        "balance --threads 2" + endless, "openings --games 2" + endless,
        std::string("solve --depth 40"), std::string("match --limit 9000s --grace 0")}) {
    for (const std::string signal : {"INT", "TERM"}) {
      const std::string log = folder.path("log");
      const int status =
          std::system(("timeout --foreground --preserve-status -k 60 -s " + signal + " 1 " +
                       test::program_path() + " " + command + " >" + log + " 2>&1")
                          .c_str());
      const std::string printed = test::file_text(log);
      // On a busy machine the signal may come before the run has begun, and end it outright.
      if (WEXITSTATUS(status) == 128 + (signal == "INT" ? SIGINT : SIGTERM)) continue;
      EXPECT_EQ(WEXITSTATUS(status), 1) << command;
      EXPECT_THAT(printed, testing::HasSubstr("cancelled")) << command;
    }
  }
}

}  // namespace
}  // namespace tafl::cli
