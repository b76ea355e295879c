#pragma once

#include "tournament/draw.hpp"

namespace tafl::server {

/// The next round of a Swiss, with the leaders on the first board and any bye last. Empty if its
/// players cannot all be paired without a second meeting, a second bye or a side three times
/// running.
tournament::Draw swiss_draw(const tournament::Sheet& sheet);

}  // namespace tafl::server
