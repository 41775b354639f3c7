#include "core/platform/interruption.hpp"

#include <atomic>
#include <csignal>

#include "core/platform/clock.hpp"

namespace payjump::core {
namespace {

constexpr double kNotInterrupted = -1;
std::atomic<double> interrupted_at_second{kNotInterrupted};

void note_interruption(int signal) {
  std::signal(signal, note_interruption);  // Windows forgets a handler once it is called
  const double second = seconds_since({});
  double first = kNotInterrupted;
  // Tools such as timeout send one request twice, to the process and to its group.
  if (!interrupted_at_second.compare_exchange_strong(first, second) && second - first >= 1) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

Interruption::Interruption() {
  interrupted_at_second = kNotInterrupted;
  former_interrupt_ = std::signal(SIGINT, note_interruption);
  former_terminate_ = std::signal(SIGTERM, note_interruption);
}

Interruption::~Interruption() {
  std::signal(SIGINT, former_interrupt_);
  std::signal(SIGTERM, former_terminate_);
}

bool Interruption::requested() const noexcept { return interrupted_at_second != kNotInterrupted; }

}  // namespace payjump::core
