#include "io/fuzz/harness.hpp"
#include "io/read/hands/hand_history.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, DiagnosticSink /*sink*/) {
        payjump::Diagnostics said;
        for (const Hand& hand : hands_in(source, options, said)) {
          if (!hand.fault) fuzz::require_sound(hand.table);
        }
      });
}
