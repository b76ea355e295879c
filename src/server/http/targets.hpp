#pragma once

#include <optional>
#include <string>

namespace tafl::server {

/// Text with a faulty escape stays as it is.
std::string percent_decoded(std::string_view text);

/// An absolute URL's scheme and authority, and the rest. Nothing if it is no such URL.
std::optional<std::pair<std::string, std::string>> origin_and_target(std::string_view url);

/// Empty if the request's target has none of that name.
std::string query_parameter(std::string_view target, std::string_view name);

}  // namespace tafl::server
