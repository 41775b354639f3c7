#include "core/platform/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/partitioner.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>

namespace payjump::core::detail {

void run_on_scheduler(std::size_t tasks, unsigned threads,
                      const std::function<void(std::size_t)>& task) {
  std::size_t workers = std::min<std::size_t>(tasks, tbb::this_task_arena::max_concurrency());
  if (threads != 0) workers = std::min<std::size_t>(workers, threads);

  // Workers that draw from one counter cap the threads without leaving the caller's arena.
  std::atomic<std::size_t> next{0};
  const auto work = [&](std::size_t) {
    try {
      for (std::size_t index = next++; index < tasks; index = next++) task(index);
    } catch (...) {
      next = tasks;
      throw;
    }
  };
  if (workers == 1) return work(0);
  // Isolated, so that a caller who holds a lock is never handed another of its own tasks.
  tbb::this_task_arena::isolate([&] {
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, workers, work, tbb::simple_partitioner(), context);
  });
}

}  // namespace payjump::core::detail
