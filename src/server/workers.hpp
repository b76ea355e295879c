#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tafl::server {

/// A few threads for work that would hold up the games. A job touches nothing of the server's. What
/// comes of it returns as a command, for the server's one thread to carry out.
class Workers {
 public:
  using Command = std::function<void()>;
  /// Must not throw. It is asked to stop when the server does.
  using Job = std::function<Command(const std::stop_token&)>;

  Workers(int threads, std::size_t most_waiting, std::function<void()> wake);

  /// Returns false, and drops the job, if too many are waiting.
  bool submit(Job job);
  std::vector<Command> take_finished();

 private:
  void work(const std::stop_token& stop);

  std::size_t most_waiting_;
  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable_any has_job_;
  std::deque<Job> waiting_;
  std::vector<Command> finished_;
  std::vector<std::jthread> threads_;  // Last, so that they end first.
};

}  // namespace tafl::server
