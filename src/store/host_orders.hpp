#pragma once

#include <memory>
#include <optional>

#include "store/player_rows.hpp"

namespace tafl::store {

/// The few changes that a host makes from the command line, whether or not a server is running. The
/// server keeps none of this in memory, so it follows at once. Every function may throw StoreError.
class HostOrders {
 public:
  explicit HostOrders(const std::string& folder);
  ~HostOrders();

  /// Returns false if no player has that name.
  bool set_moderator(const std::string& name_key, bool is_moderator);
  std::vector<std::string> moderator_names();
  void add(const std::vector<InvitationRow>& invitations);

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace tafl::store
