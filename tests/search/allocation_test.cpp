#include <gtest/gtest.h>

#include <cstdlib>

#include "search/searcher.hpp"
#include "support/games.hpp"

#if !defined(TAFL_SANITIZED)  // A sanitizer brings an operator new of its own.

namespace {
std::size_t allocations_made = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations_made;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace tafl {

TEST(Searcher, AllocatesNothingOnceItHasBegun) {
  const Game game = test::must(Game::start(classic_rules()));
  std::size_t after_first_depth = 0;
  const Searcher::Progress note = [&](const SearchReport& report) {
    if (report.depth == 1) after_first_depth = allocations_made;
  };
  Searcher searcher({}, 1);
  const SearchReport report = searcher.search(game, {.depth = 8}, note);
  const std::size_t at_end = allocations_made;
  EXPECT_EQ(report.depth, 8);
  EXPECT_GT(after_first_depth, 0U);
  EXPECT_EQ(at_end, after_first_depth);
}

}  // namespace tafl

#endif
