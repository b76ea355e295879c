#pragma once

#include <chrono>

namespace tafl::server {

/// The time that games are charged by. It passes only while the server is up and can store a move.
class PlayTime {
 public:
  using Millis = std::chrono::milliseconds;

  /// A running server looks at the time far more often than this. After a longer gap it must have
  /// been frozen or asleep.
  static constexpr Millis kLongestGap = std::chrono::seconds(3);

  PlayTime(Millis stored, Millis steady_now) : now_(stored), last_seen_(steady_now) {}

  [[nodiscard]] Millis now() const { return now_; }

  void advance(Millis steady_now) {
    const Millis gap = steady_now - last_seen_;
    if (gap <= kLongestGap) now_ += gap;
    last_seen_ = steady_now;
  }

  void rewind(Millis stored) { now_ = stored; }

 private:
  Millis now_;
  Millis last_seen_;
};

}  // namespace tafl::server
