#pragma once

#include <span>
#include <string_view>

#include "words/message.hpp"

namespace tafl {

/// "Unknown KIND 'NAME'; did you mean 'NEAREST'?", or with all the names if none is near.
Message unknown_name(const Phrase& kind, std::string_view name,
                     std::span<const std::string_view> known);

}  // namespace tafl
