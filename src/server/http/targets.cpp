#include "server/http/targets.hpp"

#include <boost/url.hpp>

namespace tafl::server {

std::string percent_decoded(std::string_view text) {
  const auto escaped = boost::urls::make_pct_string_view(text);
  return escaped ? escaped->decode() : std::string(text);
}

std::string query_parameter(std::string_view target, std::string_view name) {
  const auto query =
      boost::urls::parse_query(target.substr(std::min(target.find('?'), target.size() - 1) + 1));
  if (!query) return "";
  const auto found = query->find(name);
  return found == query->end() ? "" : (*found).value.decode();
}

}  // namespace tafl::server
