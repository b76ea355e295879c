#include "server/players/passwords.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <cctype>
#include <stdexcept>

#include "notation/records/encoding.hpp"
#include "server/players/name_rules.hpp"
#include "server/secrets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kShortestPassword = 8;
constexpr int kLongestPassword = 1000;
// OWASP's figures for Argon2id. A hash names its own, so they can be raised.
constexpr int kPasses = 2;
constexpr std::size_t kMemoryBytes = std::size_t{19} << 20;

}  // namespace

Result<std::string> new_password(std::string_view typed) {
  const std::size_t length = records::characters_of(typed).size();
  if (length < kShortestPassword || length > kLongestPassword)
    return fail(
        words::account::password_length({.least = kShortestPassword, .most = kLongestPassword}));
  return normalised_password(typed);
}

std::string hash_password(const std::string& password) {
  require_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), kPasses, kMemoryBytes,
                            crypto_pwhash_ALG_ARGON2ID13) != 0)
    throw std::runtime_error("there is no memory for hashing a password");
  return hash.data();
}

bool is_password(const std::string& hash, std::string_view typed) {
  require_sodium();
  const std::string password = normalised_password(typed);
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string new_code() {
  const std::string letters = new_id() + new_id();
  return fmt::format("{}-{}-{}-{}", letters.substr(0, 5), letters.substr(5, 5),
                     letters.substr(10, 5), letters.substr(15, 5));
}

std::string hash_of_code(std::string_view typed) {
  std::string letters;
  for (const unsigned char c : typed) {
    if (std::isalnum(c)) letters += static_cast<char>(std::tolower(c));
  }
  return hash_of(letters);
}

}  // namespace tafl::server
