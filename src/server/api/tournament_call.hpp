#pragma once

#include "server/api/router.hpp"
#include "server/tournaments/holders.hpp"

namespace tafl::server {

/// A request to the tournament that is named first in its path.
class TournamentCall {
 public:
  /// Throws a Rejection if there is none.
  explicit TournamentCall(const Call& call);

  /// Each throws a Rejection if the caller is no organiser.
  void require_organiser() const;
  [[nodiscard]] EditRow edit(EditRow::Kind kind) const;
  /// The same for something that the entrant may also do to himself.
  [[nodiscard]] EditRow edit_of(int entrant_number, EditRow::Kind kind) const;

  /// The one whose number is second in the path.
  [[nodiscard]] int entrant_in_path() const;
  [[nodiscard]] int pairing_in_path() const;

  /// The invitation, for a caller who may pass it on or, as a member of the club, use it.
  [[nodiscard]] std::optional<std::string> invite() const;
  [[nodiscard]] bool is_invitation(const std::string& given) const;

  /// Answers with the state that results.
  Response change(const Tournaments::Action& action, const std::optional<EditRow>& logged = {});
  [[nodiscard]] Response state() const;

  Tournament tournament;
  std::optional<Organiser> organiser;
  std::optional<int> entrant;

 private:
  const Call& call_;
};

}  // namespace tafl::server
