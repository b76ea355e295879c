#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/records/record.hpp"

// The names of tags and the spelling of times, between the model and the formats.

namespace tafl::records {

inline constexpr std::string_view kVersionTag = "tafl-format";
/// Marks the rules tag as a guess, and lists the presets that fitted.
inline constexpr std::string_view kGuessTag = "tafl-guessed-rules";

/// "TimeControl" and "Time control" give "time-control".
std::string plain_tag_name(std::string_view written);

/// The model's name for a tag or a column: the plain name, but "Black" gives "attackers".
std::string model_tag_name(std::string_view written);

/// The name that PGN writes for one of the model's.
std::string pgn_tag_name(std::string_view name);

/// Whether OpenTafl's specification or ours gives the tag a meaning.
bool is_known_tag(std::string_view name);

/// The name of the .otg tag whose text, after the "[", this is. Empty if it is no tag.
std::string_view otg_tag_name(std::string_view text);

/// Whether a text starts like `[Event "`.
bool starts_with_pgn_tag(std::string_view text);

/// Takes a PGN tag off a text that starts with one. Its name is plain. Nothing if it is not closed.
std::optional<Tag> take_pgn_tag(std::string_view& text);

/// OpenTafl's "3600 30/3 5i": seconds, the length and number of overtime periods, the increment.
struct OtgTime {
  TimeLeft time;
  int increment_seconds = 0;
  bool is_bare_number = true;
};
std::optional<OtgTime> take_otg_time(std::string_view& text);

/// Between PGN's "300+5" and the model's "300 0/0 5i". Any other value stays as it is.
std::string model_time_control(std::string_view pgn);
std::string pgn_time_control(std::string_view model);

}  // namespace tafl::records
