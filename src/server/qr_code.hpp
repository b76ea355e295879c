#pragma once

#include <string>

namespace tafl::server {

/// A QR code in block characters, black on white whatever the terminal's colours.
std::string terminal_qr_code(const std::string& text);

}  // namespace tafl::server
