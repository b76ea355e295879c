#pragma once

#include <string>
#include <string_view>

namespace tafl::server {

/// Names a game or a tournament. It cannot be guessed, but anyone who is told it may watch.
std::string new_id();

bool toss_coin();

/// Makes libsodium ready for use, or throws.
void require_sodium();

/// 192 random bits, in letters that are safe in a link.
std::string new_secret();

/// A secret that only the holder of both parts can make again.
std::string derived_secret(std::string_view secret, std::string_view key);

/// What is stored of a secret. A fast hash is enough, since no secret is a password.
std::string hash_of(std::string_view secret);

/// Takes the same time wherever the hashes differ. Nothing matches an empty hash.
[[nodiscard]] bool same_hash(std::string_view a, std::string_view b);

}  // namespace tafl::server
