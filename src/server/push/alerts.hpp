#pragma once

namespace tafl::server {

struct World;

/// Raises an alert when a player's turn comes or his time is short, and when a slow game ends or
/// its rematch is offered.
void raise_alerts(World& world);

}  // namespace tafl::server
