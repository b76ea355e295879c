#include "server/http/origins.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>

#include "notation/records/text.hpp"
#include "rules/whole_number.hpp"
#include "server/http/addresses.hpp"
#include "server/http/responses.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

using records::in_small_letters;

/// Boost 1.81 takes a number that is too large for another.
bool is_port(std::string_view digits) {
  return parse_whole_number<std::uint16_t>(digits).value_or(0) != 0;
}

/// A URL of the web that names a server and nothing on it. It refers to `text`.
std::optional<boost::urls::url_view> origin_in(std::string_view text) {
  using boost::urls::scheme;
  const auto url = boost::urls::parse_uri(text);
  const bool is_origin =
      url && (url->scheme_id() == scheme::http || url->scheme_id() == scheme::https) &&
      !url->encoded_host().empty() && (!url->has_port() || is_port(url->port())) &&
      !url->has_userinfo() && url->encoded_path().size() <= 1 && !url->has_query() &&
      !url->has_fragment();
  return is_origin ? std::optional(*url) : std::nullopt;
}

}  // namespace

Result<std::string> parse_public_url(std::string_view url) {
  const std::string text = in_small_letters(url);
  const auto origin = origin_in(text);
  if (!origin) {
    return fail(fmt::format(
        "the address must be like https://tafl.example.org, with no path, not '{}'", url));
  }
  const bool has_usual_port =
      origin->port_number() == boost::urls::default_port(origin->scheme_id());
  return std::string(origin->scheme()) + "://" +
         std::string(has_usual_port ? origin->encoded_host() : origin->encoded_host_and_port());
}

OriginCheck::OriginCheck(const std::vector<std::string>& names, std::string public_origin)
    : names_{"localhost"}, public_origin_(std::move(public_origin)) {
  for (const std::string& name : names) names_.push_back(in_small_letters(name));
  if (const auto origin = origin_in(public_origin_)) names_.push_back(origin->host_address());
}

bool OriginCheck::knows(std::string_view name) const {
  return std::ranges::find(names_, name) != names_.end() || is_ip_address(name);
}

void OriginCheck::require(const Request& request) const {
  const std::string host = in_small_letters(request.header("host"));
  if (host.empty()) bad_request(words::http::no_host());
  const auto authority = boost::urls::parse_authority(host);
  if (!authority || authority->has_userinfo() || !knows(authority->host_address())) {
    forbidden(words::server::other_host());
  }
  const std::string origin = in_small_letters(request.header("origin"));
  if (origin.empty() || origin == public_origin_) return;
  if (const auto url = origin_in(origin); url && url->encoded_authority() == host) return;
  forbidden(words::server::other_site());
}

}  // namespace tafl::server
