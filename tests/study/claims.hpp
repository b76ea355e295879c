#pragma once

#include "study/reasons/explanation.hpp"
#include "study/review/review.hpp"

namespace tafl::test {

/// Fails the test unless `move` does in `game` what the deed says, by trying moves one by one.
void expect_true(const Game& game, Move move, const Deed& deed);

/// The same for the reason given for an error in `game`.
void expect_true(const Game& game, const ReviewedMove& error);

}  // namespace tafl::test
