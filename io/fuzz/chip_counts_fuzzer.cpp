#include "io/fuzz/harness.hpp"
#include "io/read/sheet/chip_counts.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(data, size,
                          [](const Source& source, const ReadOptions& options, Warnings& warnings) {
                            fuzz::require_sound(read_chip_counts(source, options, warnings));
                          });
}
