#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/match.hpp"

namespace tafl::tournament {

enum class Format : std::uint8_t { RoundRobin, Swiss, Groups, Knockout };
inline constexpr std::array<std::string_view, 4> kFormatNames{"round-robin", "swiss", "groups",
                                                              "knockout"};

constexpr std::string_view format_name(Format format) {
  return kFormatNames[static_cast<std::size_t>(format)];
}

enum class TieBreak : std::uint8_t { HeadToHead, SonnebornBerger, Buchholz, QuickerWin, GameWins };
inline constexpr std::array<std::string_view, 5> kTieBreakNames{
    "head-to-head", "sonneborn-berger", "buchholz", "quicker-win", "game-wins"};

constexpr std::string_view tie_break_name(TieBreak tie_break) {
  return kTieBreakNames[static_cast<std::size_t>(tie_break)];
}

inline constexpr int kMostSwissRounds = 20;
inline constexpr int kSmallestGroup = 3;
inline constexpr int kLargestGroup = 12;

/// How a tournament is to go.
struct Plan {
  Format format = Format::RoundRobin;
  bool is_match = true;              // Or single games.
  bool quicker_win_decides = false;  // A 1-1 match.
  int rounds = 0;                    // Of a Swiss. With 0, the number of players sets it.
  int group_size = 5;                // At most.
  int advancing = 2;                 // From each group.
  std::vector<TieBreak> tie_breaks;

  [[nodiscard]] int games() const { return is_match ? Match::kGames : 1; }
  bool operator==(const Plan&) const = default;
};

std::vector<TieBreak> usual_tie_breaks(Format format);

/// A round robin's pairings grow with the square of its players.
constexpr int most_entrants(Format format) {
  return format == Format::RoundRobin ? 64 : 300;
}

}  // namespace tafl::tournament
