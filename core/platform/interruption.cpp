#include "core/platform/interruption.hpp"

#include <atomic>
#include <cstdint>
#include <ctime>

namespace payjump::core {
namespace {

constexpr std::int64_t kNotInterrupted = -1;
std::atomic<std::int64_t> interrupted_at_millisecond{kNotInterrupted};

void note_interruption(int signal) {
  timespec time{};
  ::clock_gettime(CLOCK_MONOTONIC, &time);
  const std::int64_t now = time.tv_sec * 1000 + time.tv_nsec / 1'000'000;
  std::int64_t first = kNotInterrupted;
  // Tools such as timeout send one request twice, to the process and to its group.
  if (!interrupted_at_millisecond.compare_exchange_strong(first, now) && now - first >= 1000) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

Interruption::Interruption() {
  interrupted_at_millisecond = kNotInterrupted;
  struct sigaction action {};
  action.sa_handler = note_interruption;
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGINT, &action, &former_interrupt_);
  ::sigaction(SIGTERM, &action, &former_terminate_);
}

Interruption::~Interruption() {
  ::sigaction(SIGINT, &former_interrupt_, nullptr);
  ::sigaction(SIGTERM, &former_terminate_, nullptr);
}

bool Interruption::requested() const noexcept {
  return interrupted_at_millisecond != kNotInterrupted;
}

}  // namespace payjump::core
