#pragma once

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace tafl {

inline int core_count() {
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

inline std::int64_t machine_megabytes() {
  return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) >> 20;
}

/// Does the jobs numbered from `first` up to `last` on several threads, and hands their results
/// over in order, so that a run's output does not depend on the number of threads.
///
/// Each thread calls `make_worker()` once, and then `worker(number)` for each of its jobs.
/// `take(number, result)` is called by one thread at a time, and returns false to end the run. An
/// exception from any of them ends the run and is thrown again here.
template <typename MakeWorker, typename Take>
void run_in_order(std::int64_t first, std::int64_t last, int threads, MakeWorker make_worker,
                  Take take) {
  using JobResult = decltype(std::declval<decltype(make_worker())&>()(first));
  std::mutex mutex;
  std::map<std::int64_t, JobResult> waiting;
  std::int64_t next_to_start = first;
  std::int64_t next_to_take = first;
  bool ended = false;
  std::exception_ptr failure;

  const auto work = [&] {
    try {
      auto worker = make_worker();
      std::unique_lock lock(mutex);
      while (!ended && next_to_start < last) {
        const std::int64_t number = next_to_start++;
        lock.unlock();
        JobResult result = worker(number);
        lock.lock();
        waiting.emplace(number, std::move(result));
        while (!ended && waiting.contains(next_to_take)) {
          auto ready = waiting.extract(next_to_take++);
          ended = true;  // Until `take` has returned, in case it throws.
          ended = !take(ready.key(), std::move(ready.mapped()));
        }
      }
    } catch (...) {
      const std::lock_guard lock(mutex);
      ended = true;
      if (!failure) failure = std::current_exception();
    }
  };

  std::vector<std::thread> others;
  for (int thread = 1; thread < std::min<std::int64_t>(threads, last - first); ++thread)
    others.emplace_back(work);
  work();
  for (std::thread& thread : others) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tafl
