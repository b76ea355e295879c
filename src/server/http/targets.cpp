#include "server/http/targets.hpp"

#include <boost/url.hpp>

namespace tafl::server {

std::string percent_decoded(std::string_view text) {
  const auto escaped = boost::urls::make_pct_string_view(text);
  return escaped ? escaped->decode() : std::string(text);
}

std::optional<std::pair<std::string, std::string>> origin_and_target(std::string_view url) {
  const auto parts = boost::urls::parse_absolute_uri(url);
  if (!parts) return std::nullopt;
  return std::pair(std::string(parts->encoded_origin()), std::string(parts->encoded_target()));
}

std::string query_parameter(std::string_view target, std::string_view name) {
  const auto query =
      boost::urls::parse_query(target.substr(std::min(target.find('?'), target.size() - 1) + 1));
  if (!query) return "";
  const auto found = query->find(name);
  return found == query->end() ? "" : (*found).value.decode();
}

}  // namespace tafl::server
