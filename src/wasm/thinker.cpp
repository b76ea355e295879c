#include "wasm/thinker.hpp"

namespace tafl::wasm {

Result<void> Thinker::offer_net(int size, std::string_view bytes) {
  if (auto checked = check_board_size(size); !checked) return checked;
  offered_[size] = true;
  if (bytes.empty()) return {};
  return nets_.add(bytes).map([&] {
    if (player_) player_->set_nets(nets_);
  });
}

ComputerPlayer& Thinker::player() {
  if (!player_) player_.emplace(nets_);
  return *player_;
}

}  // namespace tafl::wasm
