#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "study/reasons/deeds.hpp"

namespace tafl {

/// What a reason is about. A player's errors are counted by it.
enum class Topic : std::uint8_t {
  WinAllowed,
  WinMissed,
  Ending,
  MenLost,
  MenMissed,
  Threats,
  KingRoute,
  Corners,
  Cordon,
  Fort,
  KingRoom,
  Room
};

inline constexpr std::array<std::string_view, 12> kTopicNames{
    "win-allowed", "win-missed", "ending", "men-lost", "men-missed", "threats",
    "king-route",  "corners",    "cordon", "fort",     "king-room",  "room"};

constexpr std::string_view topic_name(Topic topic) {
  return kTopicNames[static_cast<std::size_t>(topic)];
}

/// Why a move is good or bad: a sentence, and what it points at.
struct Explanation {
  Topic topic;
  Message words;
  /// The play that bears it out, from the position before the move.
  std::vector<Move> line;
  std::vector<Square> squares;
  std::vector<Move> path;
  /// Where it is a deed of the line's last move.
  std::optional<Motif> motif;
};

/// `words` about a deed of the last move of `line`.
Explanation about_deed(Deed deed, Message words, std::vector<Move> line);

}  // namespace tafl
