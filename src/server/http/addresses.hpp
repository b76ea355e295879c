#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tafl::server {

[[nodiscard]] bool is_ip_address(std::string_view text);
[[nodiscard]] bool is_loopback(std::string_view address);

/// What counts as one client: an IPv4 address, or the /64 of an IPv6 one, since a household has all
/// of those. Empty if `address` is no address.
std::string client_network(std::string_view address);

/// This machine's IPv4 addresses on the networks that are up, loopback aside.
std::vector<std::string> lan_addresses();
std::string machine_name();

/// "http://192.168.1.5:8235", with brackets around an IPv6 address.
std::string http_url(std::string_view host, int port);

}  // namespace tafl::server
