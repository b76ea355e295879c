#pragma once

#include <cstdint>
#include <string>

namespace tafl::server {

// The cryptography of Web Push. Keys are text in base 64 for URLs, as browsers give and take them.

/// Whether they are a point of P-256 and a secret of 16 bytes.
[[nodiscard]] bool are_browser_keys(const std::string& public_key, const std::string& secret);

/// A message that only that browser can read (RFC 8291). Throws for keys that are not a browser's.
std::string sealed(std::string_view message, const std::string& public_key,
                   const std::string& secret);

/// The private key by which push services know this server.
std::string new_sender_key();
std::string public_half_of(const std::string& sender_key);

struct SenderClaims {
  std::string audience;  // The push service's origin.
  std::string subject;   // A URL at which to find whoever runs the server.
  std::int64_t expires = 0;
};

/// The value of the Authorization header (RFC 8292).
std::string sender_proof(const std::string& sender_key, const SenderClaims& claims);

}  // namespace tafl::server
