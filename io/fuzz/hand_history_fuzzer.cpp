#include "io/fuzz/harness.hpp"
#include "io/read/hands/hand_history.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(data, size,
                          [](const Source& source, const ReadOptions& options, Warnings& warnings) {
                            fuzz::require_sound(read_hand_history(source, options, warnings));
                          });
}
