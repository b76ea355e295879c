#pragma once

#include <chrono>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace tafl {

using Deadline = std::chrono::steady_clock::time_point;
inline constexpr Deadline kNoDeadline = Deadline::max();

inline Deadline deadline_in(std::int64_t milliseconds) {
  return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds);
}

/// The other end has gone, or has sent something after which no message can be found.
class ChannelClosed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class DeadlinePassed : public std::runtime_error {
 public:
  DeadlinePassed() : std::runtime_error("no answer in time") {}
};

/// An open file descriptor, which it closes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }

  /// Waits for one of poll's events. Returns false if the deadline comes first.
  [[nodiscard]] bool wait_for(short event, Deadline deadline) const;

 private:
  int number_;
};

/// Messages to and from another program, as lines or as frames. It reads any descriptor, and writes
/// to sockets. Every call throws ChannelClosed or DeadlinePassed.
class Channel {
 public:
  /// The bytes of a line beyond this are dropped, and a longer frame closes the channel.
  static constexpr std::size_t kLongestMessage = std::size_t{1} << 20;

  explicit Channel(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

  /// Without its line ending. The last line needs none.
  std::string read_line(Deadline deadline = kNoDeadline);
  void write_line(std::string_view line, Deadline deadline = kNoDeadline);

  /// A frame is a length in four bytes, the highest first, and that many bytes.
  std::string read_frame(Deadline deadline = kNoDeadline);
  void write_frame(std::string_view message, Deadline deadline = kNoDeadline);

 private:
  /// Adds to `received_`, or returns false at the end of the stream.
  bool receive(Deadline deadline);
  std::string take(std::size_t count, Deadline deadline);
  void write(std::string_view bytes, Deadline deadline);

  Descriptor descriptor_;
  std::string received_;
};

}  // namespace tafl
