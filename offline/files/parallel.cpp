#include "files/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace auteur {

void in_parallel(std::size_t count, unsigned threads, Progress& progress, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      job(index);
      const std::scoped_lock lock(reporting);
      progress.advance();
    }
  };
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(threads != 0 ? threads : std::max(std::thread::hardware_concurrency(), 1U), count));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace auteur
