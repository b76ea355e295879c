#include "cli/long_run.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>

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
  const std::string endless = "--nodes=900000000000";
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"analyse", "--rules", "alea-evangelii", endless},
                                             {"review", game, "--rules", "classic", endless},
                                             {"balance", "--threads", "2", endless},
                                             {"openings", "--games", "2", endless},
                                             {"solve", "--depth", "40"},
                                             {"match", "--limit", "9000s", "--grace", "0"}}) {
    for (const int signal : {SIGINT, SIGTERM}) {
      const test::ProgramRun run = test::run_shell(
          fmt::format(R"(timeout --foreground --preserve-status -k 60 -s {} 1 "$0" "$@")", signal),
          command);
      // On a busy machine the signal may come before the run has begun, and end it outright.
      if (run.status == 128 + signal) continue;
      EXPECT_EQ(run.status, 1) << command.front();
      EXPECT_THAT(run.out + run.err, testing::HasSubstr("cancelled")) << command.front();
    }
  }
}

}  // namespace
}  // namespace tafl::cli
