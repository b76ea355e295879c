#include "wasm/thinker.hpp"

namespace tafl::wasm {

Result<void> Thinker::take_net(std::string_view bytes) {
  return nets_.add(bytes).map([&] {
    has_net_ = true;
    if (player_) player_->set_nets(nets_);
  });
}

ComputerPlayer& Thinker::player() {
  if (!player_) player_.emplace(nets_);
  return *player_;
}

}  // namespace tafl::wasm
