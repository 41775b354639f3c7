#include "io/fuzz/harness.hpp"
#include "io/read/values/typed_list.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, Warnings& warnings) {
        Spot spot;
        spot.stacks = read_typed_list(source, "stack", options.decimal, warnings).settle();
        fuzz::require_sound(spot);
      });
}
