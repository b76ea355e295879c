#pragma once

#include <optional>
#include <string_view>

#include "notation/records/reader.hpp"

namespace tafl::fuzz {

/// Rules that a parser accepts must compile, play, and survive their rules string.
void check_rules(const RuleSet& rules);

/// Every game that is read must survive each writer, and every message must be fit to show.
void check_records(std::string_view bytes, std::optional<RecordFormat> format);

}  // namespace tafl::fuzz
