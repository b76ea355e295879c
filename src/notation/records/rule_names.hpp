#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/record.hpp"

// The games that people name in titles and tags, however they word them.

namespace tafl::records {

/// Indexes into a list of presets, in its order.
using Presets = std::vector<int>;

class RuleNames {
 public:
  explicit RuleNames(std::span<const RuleSet> presets);

  /// The presets that a text names. "WTF Copenhagen" names those of both sizes, and "Copenhagen
  /// 13x13" one. Among other words, "classic" names nothing.
  [[nodiscard]] Presets named_in(std::string_view text) const;

  /// Whether a preset's name leaves its size unsaid, as `copenhagen` does beside `copenhagen-13`.
  [[nodiscard]] bool is_usual_size(int preset) const { return !names_[preset].has_size; }
  [[nodiscard]] bool are_one_game(int a, int b) const { return names_[a].words == names_[b].words; }

  /// Whether it is one site's reading of a game, and so unlikely unless the site is named.
  [[nodiscard]] bool is_of_a_site(int preset) const;

 private:
  struct Name {
    std::vector<std::string> words;  // Without the size.
    int size;
    bool has_size = false;
  };

  std::vector<Name> names_;
};

/// The 13 of "13x13", or 0.
int size_named_in(std::string_view text);

/// Whether a text has no words but such as "Hnefatafl" and "11x11", which fit any rules.
bool names_no_rules(std::string_view text);

/// The tags and the opening lines in which a record may say what game it is. A player or a place
/// may have a game's name by chance, so those are left out.
std::string titles_of(const Record& record);

}  // namespace tafl::records
