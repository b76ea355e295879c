#include "server/api/tournament_call.hpp"

#include "rules/whole_number.hpp"
#include "server/api/tournament_views.hpp"
#include "server/clubs/clubs.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

int numbered(const std::string& part, std::size_t count, std::string_view what) {
  const auto number = parse_whole_number<std::size_t>(part);
  if (number && *number < count) return static_cast<int>(*number);
  throw Rejection(Status::NotFound, words::server::not_found(what));
}

/// A second invitation, for those who never had the token from which the first is made.
std::string second_invite(const store::Heading& heading) {
  return derived_secret(heading.organiser_hash, "invite");
}

}  // namespace

TournamentCall::TournamentCall(const Call& call)
    : tournament(call.world.tournaments.find(call.parts[0])),
      organiser(organiser_of(call.world, tournament, call.caller)),
      entrant(entrant_of(tournament, call.caller)),
      call_(call) {}

void TournamentCall::require_organiser() const {
  if (!organiser) forbidden(words::server::organiser_only());
}

EditRow TournamentCall::edit(EditRow::Kind kind) const {
  require_organiser();
  return organiser.value_or(Organiser{}).edit(kind);
}

EditRow TournamentCall::edit_of(int entrant_number, EditRow::Kind kind) const {
  if (!organiser && entrant != entrant_number) forbidden(words::server::player_or_organiser_only());
  EditRow row = organiser.value_or(Organiser{}).edit(kind);
  row.entrant = entrant_number;
  return row;
}

int TournamentCall::entrant_in_path() const {
  return numbered(call_.parts[1], tournament.entrants.size(), "player");
}

int TournamentCall::pairing_in_path() const {
  return numbered(call_.parts[1], tournament.pairings.size(), "pairing");
}

std::optional<std::string> TournamentCall::invite() const {
  const store::Heading& heading = tournament.heading;
  if (same_hash(call_.caller.token_hash, heading.organiser_hash))
    return derived_secret(token_of(call_.request), "invite");
  if (organiser || is_member(call_.world.store, heading.club, call_.caller.player()))
    return second_invite(heading);
  return std::nullopt;
}

bool TournamentCall::is_invitation(const std::string& given) const {
  const std::string hash = hash_of(given);
  return same_hash(tournament.heading.invite_hash, hash) ||
         same_hash(hash_of(second_invite(tournament.heading)), hash);
}

Response TournamentCall::change(const Tournaments::Action& action,
                                const std::optional<EditRow>& logged) {
  call_.world.tournaments.change(tournament, call_.now, action, logged);
  return state();
}

Response TournamentCall::state() const {
  return json_response(tournament_state(call_.world, tournament));
}

}  // namespace tafl::server
