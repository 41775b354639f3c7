#pragma once

namespace payjump::core {

/// While it lasts, Ctrl-C and SIGTERM ask the program to stop instead of ending it. Asking again a
/// second or more later ends it. There is one at a time.
class Interruption {
 public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  [[nodiscard]] bool requested() const noexcept;

 private:
  void (*former_interrupt_)(int);
  void (*former_terminate_)(int);
};

}  // namespace payjump::core
