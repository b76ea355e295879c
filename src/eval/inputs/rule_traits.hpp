#pragma once

#include <cstdint>
#include <vector>

#include "rules/rules.hpp"

// What a net is told of the rules. It is all read from what the rules do, so that rules which play
// alike look alike, however they were written.

namespace tafl {

/// A net has several banks of weights, and plays by the sum of those that apply. The shared bank
/// holds what is true of all tafl, and each other one a correction.
enum class Bank : std::uint8_t {
  Shared,
  EdgeEscape,
  WeakKing,
  SlowKing,
  Forts,
  Size5,
  Size7,
  Size9,
  Size11,
  Size13,
  Larger
};
inline constexpr int kBanks = static_cast<int>(Bank::Larger) + 1;

std::vector<Bank> banks_for(const Rules& rules);

/// The numbers, below kRuleTraits, of the statements that are true of the rules.
inline constexpr int kRuleTraits = 128;
std::vector<int> rule_traits(const Rules& rules);

/// Those that help to take the piece while they are empty.
SquareSet squares_hostile_to(const Rules& rules, Piece piece);

/// What each square does for a soldier or the king: a bit for each of kSquareRoles. A net sees a
/// square and its mirror images as one, so these are the roles that all of them have.
inline constexpr int kSquareRoles = 8;
SquareMap<std::uint8_t> square_roles(const Rules& rules, Piece piece);

}  // namespace tafl
