#pragma once

#include <memory>
#include <span>

#include "notation/records/draft.hpp"
#include "notation/records/shortlist.hpp"

namespace tafl::records {

/// The parser for a text that begins with these lines, whose format may be known.
std::unique_ptr<Parser> parser_for(std::span<const TextLine> sample,
                                   std::optional<RecordFormat> format, Shortlister& shortlister);

}  // namespace tafl::records
