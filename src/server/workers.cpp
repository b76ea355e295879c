#include "server/workers.hpp"

#include <utility>

namespace tafl::server {

Workers::Workers(int threads, std::size_t most_waiting, std::function<void()> wake)
    : most_waiting_(most_waiting), wake_(std::move(wake)) {
  while (std::ssize(threads_) < threads)
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

bool Workers::submit(Job job) {
  const std::lock_guard lock(mutex_);
  if (waiting_.size() >= most_waiting_) return false;
  waiting_.push_back(std::move(job));
  has_job_.notify_one();
  return true;
}

std::vector<Workers::Command> Workers::take_finished() {
  const std::lock_guard lock(mutex_);
  return std::exchange(finished_, {});
}

void Workers::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (has_job_.wait(lock, stop, [this] { return !waiting_.empty(); }) &&
         !stop.stop_requested()) {
    const Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    Command command = job(stop);
    lock.lock();
    finished_.push_back(std::move(command));
    wake_();
  }
}

}  // namespace tafl::server
