#include "server/clubs/clubs.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMostMembers = 2'000;
constexpr int kMostMemberships = 50;

void require_other_manager(const std::vector<MemberRow>& members, const std::string& player) {
  if (std::ranges::none_of(
          members, [&](const MemberRow& one) { return one.is_manager && one.player != player; }))
    conflict(words::club::last_manager());
}

}  // namespace

ClubRow find_club(store::Store& store, const std::string& id) {
  std::optional<ClubRow> club = store.row<ClubRow>(id);
  if (!club) throw Rejection(Status::NotFound, words::club::not_found());
  return std::move(*club);
}

std::vector<MemberRow> members_of(store::Store& store, const std::string& club) {
  std::vector<MemberRow> members = store.all(store::kMembersOf, {club});
  if (!members.empty() && std::ranges::none_of(members, &MemberRow::is_manager))
    members.front().is_manager = true;
  return members;
}

bool is_member(store::Store& store, const std::string& club, const std::string& player) {
  return std::ranges::count(store.all(store::kMembershipsOf, {player}), club, &MemberRow::club) > 0;
}

bool runs_club(store::Store& store, const std::string& club, const std::string& player) {
  return is_member(store, club, player) &&
         std::ranges::any_of(members_of(store, club), [&](const MemberRow& one) {
           return one.is_manager && one.player == player;
         });
}

void join_club(store::Store& store, const MemberRow& member) {
  if (is_member(store, member.club, member.player)) return;
  if (store.all(store::kMembershipsOf, {member.player}).size() >= kMostMemberships)
    conflict(words::club::many_clubs(kMostMemberships));
  if (members_of(store, member.club).size() >= kMostMembers)
    conflict(words::club::full(kMostMembers));
  store.save(member);
}

void set_manager(store::Store& store, const MemberRow& member) {
  if (!is_member(store, member.club, member.player))
    throw Rejection(Status::NotFound, words::server::not_found("player"));
  const std::vector<MemberRow> members = members_of(store, member.club);
  if (!member.is_manager) require_other_manager(members, member.player);
  store.save(members.front());  // He may have come to run it without being marked.
  store.save(member);
}

void leave_club(store::Store& store, const std::string& club, const std::string& player) {
  if (const auto members = members_of(store, club); members.size() > 1)
    require_other_manager(members, player);
  store.erase(MemberRow{club, player});
}

}  // namespace tafl::server
