#include "server/qr_code.hpp"

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace tafl::server {

std::string terminal_qr_code(const std::string& text) {
  constexpr int kQuietZone = 4;
  constexpr std::array kBlocks{" ", "▀", "▄", "█"};
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string lines;
  // A character is twice as tall as it is wide, so each holds two modules.
  for (int y = -kQuietZone; y < code.getSize() + kQuietZone; y += 2) {
    lines += "\x1b[30;107m";
    for (int x = -kQuietZone; x < code.getSize() + kQuietZone; ++x) {
      lines += kBlocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    lines += "\x1b[0m\n";
  }
  return lines;
}

}  // namespace tafl::server
