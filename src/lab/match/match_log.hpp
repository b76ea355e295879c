#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "lab/match/settings.hpp"
#include "lab/match/standings.hpp"

// A match as lines of JSON: its settings, then its pairs in any order. This is what --json prints,
// what --resume keeps and what --merge reads. The texts have no line ending.

namespace tafl {

inline constexpr int kMatchLogVersion = 1;

std::string settings_json(const MatchSettings& settings);
std::string pair_json(const MatchPair& pair);
std::string standings_json(const Standings& standings, const std::optional<Sprt>& sprt);

struct MatchLog {
  std::optional<MatchSettings> settings;
  std::map<std::int64_t, MatchPair> pairs;  // By number.
  std::vector<std::int64_t> numbers_as_read;

  /// Adds the lines of a log of the same match. A pair that it has already is kept as it is, and a
  /// last line that a kill has cut short is dropped. Gives the length of the whole lines.
  Result<std::size_t> read(std::string_view text);
};

}  // namespace tafl
