#pragma once

#include "server/http/site.hpp"
#include "server/http/transport.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace tafl::server {

inline Millis steady_time() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

struct Settings {
  std::string data_folder;
  SiteFiles site = embedded_site();
  /// Host names to answer to, besides localhost and the public origin's.
  std::vector<std::string> names;
  /// Where others reach the server, for links: a proxy's address, or one on the home network.
  std::string public_origin;
  /// Whether a request from this machine may be any visitor's.
  bool is_behind_proxy = false;
  Limits limits;
  TransportLimits transport;
  Log::Sink log = Log::to_standard_error;
  std::function<Millis()> clock = steady_time;
};

}  // namespace tafl::server
