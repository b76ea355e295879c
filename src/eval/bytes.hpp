#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "rules/checksum.hpp"

// The pieces of our binary files: nets, self-play games and training checkpoints.

namespace tafl {

static_assert(std::endian::native == std::endian::little, "the files are little-endian");

class ByteWriter {
 public:
  template <typename T>
  void put(const T& value) {
    put_all(std::span<const T>(&value, 1));
  }
  template <typename T>
  void put_all(std::span<const T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

  /// The bytes, followed by their checksum.
  [[nodiscard]] std::string sealed() const {
    ByteWriter copy = *this;
    copy.put(checksum(bytes_));
    return std::move(copy.bytes_);
  }

 private:
  std::string bytes_;
};

/// Reading past the end gives zeros and spoils the reader, so one check afterwards is enough.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  /// Drops the checksum that ByteWriter::sealed added to `whole`, and says whether it was right.
  static bool unseal(std::string_view& whole) {
    if (whole.size() < sizeof(std::uint64_t)) return false;
    const std::string_view tail = whole.substr(whole.size() - sizeof(std::uint64_t));
    whole.remove_suffix(tail.size());
    return ByteReader(tail).get<std::uint64_t>() == checksum(whole);
  }

  template <typename T>
  T get() {
    T value{};
    get_all(std::span<T>(&value, 1));
    return value;
  }
  template <typename T>
  void get_all(std::span<T> values) {
    const std::string_view bytes = take(values.size_bytes());
    if (!bytes.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
  }
  std::string_view take(std::size_t count) {
    ran_out_ = ran_out_ || count > rest_.size();
    if (ran_out_) return {};
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  [[nodiscard]] std::size_t remaining() const { return rest_.size(); }
  [[nodiscard]] bool ran_out() const { return ran_out_; }
  [[nodiscard]] bool read_exactly() const { return !ran_out_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool ran_out_ = false;
};

}  // namespace tafl
