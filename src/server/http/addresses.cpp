#include "server/http/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

namespace tafl::server {
namespace {

constexpr int kIpv4Offset = 12;  // Of an IPv4 address within its IPv6 form.
constexpr int kNetworkBytes = 8;
constexpr std::size_t kLongestMachineName = 255;

/// An IPv4 address comes back in its IPv6 form.
std::optional<in6_addr> parse_address(std::string_view text) {
  std::string plain(text.substr(0, text.find('%')));
  if (plain.find(':') == std::string::npos) {
    if (plain.find('.') == std::string::npos) return std::nullopt;
    plain.insert(0, "::ffff:");
  }
  in6_addr address{};
  if (inet_pton(AF_INET6, plain.c_str(), &address) != 1) return std::nullopt;
  return address;
}

std::string address_text(int family, const void* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  inet_ntop(family, bytes, text.data(), text.size());
  return text.data();
}

}  // namespace

bool is_ip_address(std::string_view text) {
  return parse_address(text).has_value();
}

bool is_loopback(std::string_view address) {
  const std::optional<in6_addr> parsed = parse_address(address);
  if (!parsed) return false;
  return IN6_IS_ADDR_LOOPBACK(&*parsed) ||
         (IN6_IS_ADDR_V4MAPPED(&*parsed) && parsed->s6_addr[kIpv4Offset] == IN_LOOPBACKNET);
}

std::string client_network(std::string_view address) {
  std::optional<in6_addr> parsed = parse_address(address);
  if (!parsed) return "";
  if (IN6_IS_ADDR_V4MAPPED(&*parsed)) return address_text(AF_INET, &parsed->s6_addr[kIpv4Offset]);
  std::fill(std::begin(parsed->s6_addr) + kNetworkBytes, std::end(parsed->s6_addr), 0);
  return address_text(AF_INET6, &*parsed) + "/64";
}

std::vector<std::string> lan_addresses() {
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return {};
  std::vector<std::string> addresses;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    if ((entry->ifa_flags & IFF_RUNNING) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
    sockaddr_in address{};
    std::memcpy(&address, entry->ifa_addr, sizeof address);
    addresses.push_back(address_text(AF_INET, &address.sin_addr));
  }
  freeifaddrs(interfaces);
  // Home routers hand out these, where containers and VPNs tend to take the other private ranges.
  std::ranges::partition(addresses, [](const auto& a) { return a.starts_with("192.168."); });
  return addresses;
}

std::string machine_name() {
  std::array<char, kLongestMachineName + 1> name{};
  gethostname(name.data(), kLongestMachineName);
  return name.data();
}

std::string http_url(std::string_view host, int port) {
  if (host.find(':') != std::string_view::npos) return fmt::format("http://[{}]:{}", host, port);
  return fmt::format("http://{}:{}", host, port);
}

}  // namespace tafl::server
