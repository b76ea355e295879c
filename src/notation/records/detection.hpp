#pragma once

#include <memory>
#include <span>

#include "notation/records/draft.hpp"
#include "notation/records/rule_chooser.hpp"

namespace tafl::records {

/// The parser for a text that begins with these lines, whose format may be known.
std::unique_ptr<Parser> parser_for(std::span<const TextLine> sample,
                                   std::optional<RecordFormat> format, RuleChooser& chooser);

}  // namespace tafl::records
