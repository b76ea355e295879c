#pragma once

#include <ctime>

#include "server/http/site.hpp"
#include "server/http/transport.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace tafl::server {

inline Millis steady_time() {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Gives the Unix time.
using Calendar = std::function<std::int64_t()>;
inline constexpr std::int64_t kSecondsInDay = 24 * 60 * 60;

enum class Registration : std::uint8_t { Open, Invitation, Closed };
inline constexpr std::array<std::string_view, 3> kRegistrationNames{"open", "invitation", "closed"};

struct Settings {
  std::string data_folder;
  SiteFiles site = embedded_site();
  /// Host names to answer to, besides localhost and the public origin's.
  std::vector<std::string> names;
  /// Where others reach the server, for links: a proxy's address, or one on the home network.
  std::string public_origin;
  /// Whether a request from this machine may be any visitor's.
  bool is_behind_proxy = false;
  Registration registration = Registration::Open;
  /// Origins to which Web Push may go, besides those of the browsers' makers.
  std::vector<std::string> push_services;

  Limits limits;
  TransportLimits transport;
  Log::Sink log = Log::to_standard_error;
  std::function<Millis()> clock = steady_time;
  Calendar calendar = [] { return std::time(nullptr); };
  /// Called from another thread when slow work is done. Without it the next tick finds that out.
  std::function<void()> wake = [] {};
};

}  // namespace tafl::server
