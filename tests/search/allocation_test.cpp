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

TEST(Searcher, DoesNotAllocateAsItVisitsNodes) {
  const Game game = test::must(Game::start(classic_rules()));
  Searcher searcher({}, 1);
  const std::size_t before = allocations_made;
  const SearchReport report = searcher.search(game, {.nodes = 300'000});
  EXPECT_EQ(report.nodes, 300'000U);
  EXPECT_LT(allocations_made - before, 3000U);  // The prover copies the game for each question.
}

}  // namespace tafl

#endif
