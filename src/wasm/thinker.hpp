#pragma once

#include <optional>
#include <string_view>

#include "search/player.hpp"
#include "wasm/shelf.hpp"

namespace tafl::wasm {

/// The net and the computer player, which last from one request to the next.
class Thinker {
 public:
  /// If not, a method that needs it answers with net_wanted(), and the worker fetches it and asks
  /// again. Nothing is ever answered with a weaker evaluation in its place.
  [[nodiscard]] bool has_net() const { return has_net_; }
  Result<void> take_net(std::string_view bytes);

  [[nodiscard]] const NetLibrary& nets() const { return nets_; }

  /// Made at the first use: the worker that only referees never needs its table.
  ComputerPlayer& player();

  Shelf& shelf() { return shelf_; }

 private:
  bool has_net_ = false;
  NetLibrary nets_;
  std::optional<ComputerPlayer> player_;
  Shelf shelf_;
};

}  // namespace tafl::wasm
