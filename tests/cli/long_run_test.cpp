#include "cli/long_run.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <cstdlib>

namespace tafl::cli {
namespace {

TEST(LongRunDeathTest, AFirstCtrlCIsAnsweredAtOnceAndASecondEndsTheProgram) {
  const auto interrupt = [](int times) {
    LongRun run;
    for (int time = 0; time < times; ++time) std::raise(SIGINT);
    std::_Exit(run.finish(0));
  };
  EXPECT_EXIT(interrupt(1), testing::ExitedWithCode(1), "Ctrl-C again.*reached so far");
  EXPECT_EXIT(interrupt(2), testing::KilledBySignal(SIGINT), "Ctrl-C again");
}

}  // namespace
}  // namespace tafl::cli
