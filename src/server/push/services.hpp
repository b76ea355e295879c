#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tafl::server {

struct PushAddress {
  std::string origin;
  std::string url;
};

/// Where a subscription's endpoint leads, if that is a browser maker's push service or one of
/// `others`, which are origins. It looks nothing up. The URL is put together anew from the parts
/// that were checked, so that no other parser can read another host out of it.
std::optional<PushAddress> push_address(std::string_view endpoint,
                                        const std::vector<std::string>& others);

}  // namespace tafl::server
