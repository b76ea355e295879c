#pragma once

#include <string>
#include <vector>

#include "store/store.hpp"

namespace tafl::server {

using store::ClubRow;
using store::MemberRow;

// Each function throws a Rejection if it cannot do what it says.

ClubRow find_club(store::Store& store, const std::string& id);
/// In order of joining. If all who ran the club have deleted their accounts, the first runs it.
std::vector<MemberRow> members_of(store::Store& store, const std::string& club);
[[nodiscard]] bool is_member(store::Store& store, const std::string& club,
                             const std::string& player);
[[nodiscard]] bool runs_club(store::Store& store, const std::string& club,
                             const std::string& player);

/// To join twice does no harm.
void join_club(store::Store& store, const MemberRow& member);
void set_manager(store::Store& store, const MemberRow& member);
void leave_club(store::Store& store, const std::string& club, const std::string& player);

}  // namespace tafl::server
