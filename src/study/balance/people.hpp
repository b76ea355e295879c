#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace tafl {

/// The defenders' score in games between people, by a preset's name: from the World Tafl
/// Federation's archive, as a third party transcribed it.
constexpr std::optional<double> score_between_people(std::string_view preset) {
  constexpr auto kScores = std::to_array<std::pair<std::string_view, double>>({
      {"copenhagen", 0.58},
      {"fetlar", 0.59},
      {"brandubh", 0.62},
      {"tablut", 0.49},
      {"sea-battle", 0.51},
  });
  for (const auto& [name, score] : kScores) {
    if (name == preset) return score;
  }
  return std::nullopt;
}

}  // namespace tafl
