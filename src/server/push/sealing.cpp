#include "server/push/sealing.hpp"

#include <fmt/format.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <sodium.h>

#include <memory>
#include <stdexcept>

#include "notation/json/json.hpp"
#include "server/secrets.hpp"

namespace tafl::server {

namespace {

using namespace std::string_literals;

constexpr std::size_t kPointBytes = 65;
constexpr std::size_t kSecretBytes = 16;  // Also of the salt, the key and the tag.
constexpr std::size_t kNonceBytes = 12;
constexpr int kNumberBytes = 32;
constexpr int kUrlBase64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

template <auto kFree>
struct Freeing {
  void operator()(auto* pointer) const { kFree(pointer); }
};
template <typename T, auto kFree>
using Owned = std::unique_ptr<T, Freeing<kFree>>;
using CurveKey = Owned<EVP_PKEY, EVP_PKEY_free>;

void require_openssl(bool has_worked) {
  if (!has_worked) throw std::runtime_error("OpenSSL could not seal or sign a push message");
}

const unsigned char* bytes_in(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
unsigned char* room_in(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), kUrlBase64) - 1, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, bytes_in(bytes), bytes.size(), kUrlBase64);
  return text;
}

/// Empty if it is something else.
std::string from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t length = 0;
  const int status = sodium_base642bin(room_in(bytes), bytes.size(), text.data(), text.size(), "=",
                                       &length, nullptr, kUrlBase64);
  return bytes.substr(0, status == 0 ? length : 0);
}

CurveKey new_curve_key() {
  CurveKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  require_openssl(key != nullptr);
  return key;
}

/// Null unless the point is on the curve of `like`.
CurveKey key_at(std::string_view point, const CurveKey& like) {
  CurveKey key(EVP_PKEY_new());
  const bool is_good =
      point.size() == kPointBytes && EVP_PKEY_copy_parameters(key.get(), like.get()) == 1 &&
      EVP_PKEY_set1_encoded_public_key(key.get(), bytes_in(point), point.size()) == 1;
  return is_good ? std::move(key) : nullptr;
}

std::string point_of(const CurveKey& key) {
  std::string point(kPointBytes, '\0');
  require_openssl(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                                  room_in(point), point.size(), nullptr) == 1);
  return point;
}

CurveKey stored_key(const std::string& text) {
  const std::string der = from_base64(text);
  const unsigned char* cursor = bytes_in(der);
  CurveKey key(d2i_PrivateKey(EVP_PKEY_EC, nullptr, &cursor, std::ssize(der)));
  require_openssl(key != nullptr);
  return key;
}

std::string shared_secret(const CurveKey& own, const CurveKey& theirs) {
  const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(EVP_PKEY_CTX_new(own.get(), nullptr));
  std::string secret(kNumberBytes, '\0');
  std::size_t length = secret.size();
  require_openssl(context && theirs && EVP_PKEY_derive_init(context.get()) == 1 &&
                  EVP_PKEY_derive_set_peer(context.get(), theirs.get()) == 1 &&
                  EVP_PKEY_derive(context.get(), room_in(secret), &length) == 1);
  return secret;
}

std::string hmac(std::string_view key, std::string_view text) {
  std::string digest(kNumberBytes, '\0');
  require_openssl(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytes_in(text),
                       text.size(), room_in(digest), nullptr) != nullptr);
  return digest;
}

/// HKDF, in the form for one block that the RFC spells out.
std::string derived_key(std::string_view salt, std::string_view material, const std::string& info,
                        std::size_t length) {
  return hmac(hmac(salt, material), info + '\1').substr(0, length);
}

std::string encrypted(std::string_view key, std::string_view nonce, std::string_view plain) {
  const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
  std::string cipher(plain.size() + kSecretBytes, '\0');
  unsigned char* const tag = room_in(cipher) + plain.size();
  int length = 0;
  require_openssl(
      context &&
      EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), bytes_in(key), bytes_in(nonce)) == 1 &&
      EVP_EncryptUpdate(context.get(), room_in(cipher), &length, bytes_in(plain),
                        static_cast<int>(plain.size())) == 1 &&
      EVP_EncryptFinal_ex(context.get(), tag, &length) == 1 &&
      EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, kSecretBytes, tag) == 1);
  return cipher;
}

/// ES256 has the two numbers side by side, where OpenSSL gives DER.
std::string signature_of(std::string_view text, const CurveKey& key) {
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
  std::string der(EVP_PKEY_get_size(key.get()), '\0');
  std::size_t length = der.size();
  require_openssl(
      context &&
      EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) == 1 &&
      EVP_DigestSign(context.get(), room_in(der), &length, bytes_in(text), text.size()) == 1);
  const unsigned char* cursor = bytes_in(der);
  const Owned<ECDSA_SIG, ECDSA_SIG_free> numbers(
      d2i_ECDSA_SIG(nullptr, &cursor, static_cast<long>(length)));
  require_openssl(numbers != nullptr);
  std::string signature(2 * kNumberBytes, '\0');
  BN_bn2binpad(ECDSA_SIG_get0_r(numbers.get()), room_in(signature), kNumberBytes);
  BN_bn2binpad(ECDSA_SIG_get0_s(numbers.get()), room_in(signature) + kNumberBytes, kNumberBytes);
  return signature;
}

}  // namespace

bool are_browser_keys(const std::string& public_key, const std::string& secret) {
  return from_base64(secret).size() == kSecretBytes &&
         key_at(from_base64(public_key), new_curve_key());
}

std::string sealed(std::string_view message, const std::string& public_key,
                   const std::string& secret) {
  const CurveKey own = new_curve_key();
  const std::string own_point = point_of(own);
  const std::string their_point = from_base64(public_key);
  const std::string material =
      derived_key(from_base64(secret), shared_secret(own, key_at(their_point, own)),
                  "WebPush: info\0"s + their_point + own_point, kNumberBytes);
  std::string salt(kSecretBytes, '\0');
  require_sodium();
  randombytes_buf(salt.data(), salt.size());
  // The header gives records of 4096 bytes and the sender's point. A 2 ends the last record.
  return salt + "\0\0\x10\0"s + static_cast<char>(kPointBytes) + own_point +
         encrypted(derived_key(salt, material, "Content-Encoding: aes128gcm\0"s, kSecretBytes),
                   derived_key(salt, material, "Content-Encoding: nonce\0"s, kNonceBytes),
                   std::string(message) + '\2');
}

std::string new_sender_key() {
  const CurveKey key = new_curve_key();
  std::string der(std::max(i2d_PrivateKey(key.get(), nullptr), 0), '\0');
  unsigned char* cursor = room_in(der);
  require_openssl(!der.empty() && i2d_PrivateKey(key.get(), &cursor) > 0);
  return to_base64(der);
}

std::string public_half_of(const std::string& sender_key) {
  return to_base64(point_of(stored_key(sender_key)));
}

std::string sender_proof(const std::string& sender_key, const SenderClaims& claims) {
  const CurveKey key = stored_key(sender_key);
  const std::string token =
      to_base64(json_text({{"typ", "JWT"}, {"alg", "ES256"}})) + '.' +
      to_base64(
          json_text({{"aud", claims.audience}, {"sub", claims.subject}, {"exp", claims.expires}}));
  return fmt::format("vapid t={}.{}, k={}", token, to_base64(signature_of(token, key)),
                     to_base64(point_of(key)));
}

}  // namespace tafl::server
