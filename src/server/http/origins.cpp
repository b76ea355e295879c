#include "server/http/origins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/records/text.hpp"
#include "server/http/addresses.hpp"
#include "server/http/responses.hpp"

namespace tafl::server {
namespace {

using records::in_small_letters;

/// What follows "http://" or "https://", or nothing.
std::string_view after_scheme(std::string_view url) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (url.starts_with(scheme)) return url.substr(scheme.size());
  }
  return {};
}

std::string_view without_port(std::string_view host) {
  if (host.starts_with('[')) return host.substr(1, host.find(']') - 1);
  return host.substr(0, host.find(':'));
}

}  // namespace

Result<std::string> parse_public_url(std::string_view url) {
  std::string origin = in_small_letters(url);
  if (origin.ends_with('/')) origin.pop_back();
  const std::string_view host = after_scheme(origin);
  if (host.empty() || host.find_first_of("/?#@ ") != std::string_view::npos) {
    return fail(fmt::format(
        "the public address must be like https://tafl.example.org, with no path, not '{}'", url));
  }
  const std::string_view usual_port = origin.starts_with("https") ? ":443" : ":80";
  if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
  return origin;
}

OriginCheck::OriginCheck(const std::vector<std::string>& names, std::string public_origin)
    : names_{"localhost"}, public_origin_(std::move(public_origin)) {
  for (const std::string& name : names) names_.push_back(in_small_letters(name));
  if (!public_origin_.empty()) names_.emplace_back(without_port(after_scheme(public_origin_)));
}

bool OriginCheck::knows(std::string_view name) const {
  return std::ranges::find(names_, name) != names_.end() || is_ip_address(name);
}

void OriginCheck::require(const Request& request) const {
  const std::string host = in_small_letters(request.header("host"));
  if (host.empty()) throw Rejection(Status::BadRequest, "the request has no Host header");
  if (!knows(without_port(host))) {
    throw Rejection(Status::Forbidden,
                    "this server does not answer to that host name: start it with --public-url");
  }
  const std::string origin = in_small_letters(request.header("origin"));
  if (origin.empty() || origin == public_origin_ || after_scheme(origin) == host) return;
  throw Rejection(Status::Forbidden, "pages of other sites may not use this server");
}

}  // namespace tafl::server
