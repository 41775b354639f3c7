#include "io/fuzz/harness.hpp"
#include "io/read/spot_loader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, Warnings& warnings) {
        SpotOptions given;
        given.reading = options;
        fuzz::require_sound(
            SpotLineReader(given, SpotUse::show, warnings).read(source.text, warnings).spot);
      });
}
