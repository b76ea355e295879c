#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "search/player.hpp"
#include "wasm/shelf.hpp"

namespace tafl::wasm {

/// The nets and the computer player, which last from one request to the next.
class Thinker {
 public:
  /// Whether the page has had its chance to hand over the nets for a board size. If not, a method
  /// answers with nets_wanted(), and the worker fetches them and asks again.
  [[nodiscard]] bool has_nets_for(int size) const { return offered_[size]; }

  /// With no bytes, notes that there is no net for the size, so that the heuristic plays.
  Result<void> offer_net(int size, std::string_view bytes);

  [[nodiscard]] const NetLibrary& nets() const { return nets_; }

  /// Made at the first use: the worker that only referees never needs its table.
  ComputerPlayer& player();

  Shelf& shelf() { return shelf_; }

 private:
  std::array<bool, kMaxBoardSize + 1> offered_{};
  NetLibrary nets_;
  std::optional<ComputerPlayer> player_;
  Shelf shelf_;
};

}  // namespace tafl::wasm
