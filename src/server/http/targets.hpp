#pragma once

#include <string>

namespace tafl::server {

/// Text with a faulty escape stays as it is.
std::string percent_decoded(std::string_view text);

/// Empty if the request's target has none of that name.
std::string query_parameter(std::string_view target, std::string_view name);

}  // namespace tafl::server
