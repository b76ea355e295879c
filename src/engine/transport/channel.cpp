#include "engine/transport/channel.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace tafl {
namespace {

constexpr std::size_t kFrameLengthBytes = 4;
constexpr const char* kConnectionClosed = "the connection was closed";

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

bool Descriptor::wait_for(short event, Deadline deadline) const {
  constexpr std::int64_t kLongestPollMilliseconds = 60'000;
  for (;;) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    // Asked before polling, so that a program that never stops talking is late all the same.
    if (left.count() <= 0) return false;
    pollfd watched{.fd = number_, .events = event};
    const auto wait = std::min<std::int64_t>(left.count(), kLongestPollMilliseconds);
    if (poll(&watched, 1, static_cast<int>(wait)) > 0) return true;
  }
}

bool Channel::receive(Deadline deadline) {
  std::array<char, 16384> bytes;
  for (;;) {
    if (!descriptor_.wait_for(POLLIN, deadline)) throw DeadlinePassed();
    const ssize_t count = read(descriptor_.number(), bytes.data(), bytes.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count > 0) received_.append(bytes.data(), count);
    return count > 0;
  }
}

std::string Channel::read_line(Deadline deadline) {
  std::size_t end = received_.find('\n');
  while (end == std::string::npos) {
    if (received_.size() > kLongestMessage) received_.resize(kLongestMessage);
    const std::size_t searched = received_.size();
    if (!receive(deadline)) {
      if (received_.empty()) throw ChannelClosed(kConnectionClosed);
      received_ += '\n';
    }
    end = received_.find('\n', searched);
  }
  std::string line = received_.substr(0, std::min(end, kLongestMessage));
  received_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string Channel::take(std::size_t count, Deadline deadline) {
  while (received_.size() < count) {
    if (!receive(deadline)) throw ChannelClosed(kConnectionClosed);
  }
  std::string bytes = received_.substr(0, count);
  received_.erase(0, count);
  return bytes;
}

std::string Channel::read_frame(Deadline deadline) {
  std::size_t length = 0;
  for (const unsigned char byte : take(kFrameLengthBytes, deadline)) length = length << 8 | byte;
  if (length > kLongestMessage) {
    throw ChannelClosed(
        fmt::format("a message of {} bytes is over the limit of {}", length, kLongestMessage));
  }
  return take(length, deadline);
}

void Channel::write(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    const ssize_t count =
        send(descriptor_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR && errno != EAGAIN) {
      throw ChannelClosed(kConnectionClosed);
    } else if (!descriptor_.wait_for(POLLOUT, deadline)) {
      throw DeadlinePassed();
    }
  }
}

void Channel::write_line(std::string_view line, Deadline deadline) {
  write(std::string(line) + '\n', deadline);
}

void Channel::write_frame(std::string_view message, Deadline deadline) {
  std::string frame;
  for (std::size_t place = kFrameLengthBytes; place-- > 0;) {
    frame += static_cast<char>(message.size() >> 8 * place);
  }
  write(frame.append(message), deadline);
}

}  // namespace tafl
