#include "engine/built_in_nets.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

bool has_built_in_net(std::string_view preset) {
  const auto rules = test::must(Rules::compile(test::must(resolve_rules(preset))));
  return built_in_nets().find(*rules) != nullptr;
}

// The files hold fingerprints, so this fails if the format, a preset or the fingerprint drifts.
TEST(BuiltInNets, CoverTheGamesThatTheyWereApprovedFor) {
  for (const std::string_view preset :
       {"classic", "copenhagen", "fetlar", "tawlbwrdd", "tablut", "ashton", "brandubh"}) {
    EXPECT_TRUE(has_built_in_net(preset)) << preset;
  }
  for (const std::string_view preset : {"berserk", "ard-ri", "magpie"}) {
    EXPECT_FALSE(has_built_in_net(preset)) << preset;
  }
}

}  // namespace
}  // namespace tafl
