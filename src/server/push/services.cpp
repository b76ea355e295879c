#include "server/push/services.hpp"

#include <algorithm>
#include <array>

#include "server/http/origins.hpp"
#include "server/http/targets.hpp"

namespace tafl::server {

namespace {

constexpr std::size_t kLongestEndpoint = 2000;

/// Of Chrome, Chromium, Firefox, Edge and Safari. One that begins with a dot stands for those below
/// it.
constexpr auto kPushHosts = std::to_array<std::string_view>(
    {"fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com",
     ".notify.windows.com", ".push.apple.com"});

bool is_browsers_service(std::string_view origin) {
  constexpr std::string_view kScheme = "https://";
  if (!origin.starts_with(kScheme)) return false;
  const std::string_view host = origin.substr(kScheme.size());
  if (host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") != host.npos) return false;
  return std::ranges::any_of(kPushHosts, [&](std::string_view known) {
    return known.starts_with('.') ? host.ends_with(known) && host != known : host == known;
  });
}

}  // namespace

std::optional<PushAddress> push_address(std::string_view endpoint,
                                        const std::vector<std::string>& others) {
  const auto url = origin_and_target(endpoint);
  if (!url || endpoint.size() > kLongestEndpoint) return std::nullopt;
  const Result<std::string> origin = parse_public_url(url->first);
  if (!origin ||
      (!is_browsers_service(*origin) && std::ranges::find(others, *origin) == others.end()))
    return std::nullopt;
  return PushAddress{*origin, *origin + url->second};
}

}  // namespace tafl::server
