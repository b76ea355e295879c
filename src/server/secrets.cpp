#include "server/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace tafl::server {
namespace {

constexpr std::size_t kIdLength = 14;
constexpr std::string_view kIdLetters = "abcdefghijkmnpqrstuvwxyz23456789";

using SecretBytes = std::array<unsigned char, 24>;

std::string hex(const SecretBytes& bytes) {
  std::string text(2 * bytes.size(), '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

}  // namespace

void require_sodium() {
  static const bool is_ready = sodium_init() >= 0;
  if (!is_ready) throw std::runtime_error("libsodium found no source of random numbers");
}

std::string new_id() {
  require_sodium();
  std::string id(kIdLength, '\0');
  for (char& letter : id) letter = kIdLetters[randombytes_uniform(kIdLetters.size())];
  return id;
}

bool toss_coin() {
  require_sodium();
  return randombytes_uniform(2) == 0;
}

std::string new_secret() {
  require_sodium();
  SecretBytes bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return hex(bytes);
}

std::string derived_secret(std::string_view secret, std::string_view key) {
  return hash_of(std::string(secret) + ':' + std::string(key));
}

std::string hash_of(std::string_view secret) {
  require_sodium();
  SecretBytes bytes;
  crypto_generichash(bytes.data(), bytes.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return hex(bytes);
}

bool same_hash(std::string_view a, std::string_view b) {
  return !a.empty() && a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace tafl::server
