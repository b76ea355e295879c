#pragma once

#include <cstdint>
#include <string_view>

namespace tafl {

/// FNV-1a. It shows damage; it is no defence against forgery.
constexpr std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace tafl
