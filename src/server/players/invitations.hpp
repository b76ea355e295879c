#pragma once

#include "server/players/passwords.hpp"
#include "server/settings.hpp"
#include "store/player_rows.hpp"

namespace tafl::server {

/// Lets one player register, where the host asks for that.
struct Invitation {
  static constexpr int kDaysValid = 30;

  explicit Invitation(std::int64_t today) : row{hash_of_code(code), today} {}

  static bool is_valid(const store::InvitationRow& stored, std::int64_t today) {
    return today - stored.created <= kDaysValid * kSecondsInDay;
  }

  std::string code = new_code();
  store::InvitationRow row;
};

}  // namespace tafl::server
