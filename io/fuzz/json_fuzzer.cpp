#include "io/fuzz/harness.hpp"
#include "io/read/spot_loader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, DiagnosticSink sink) {
        fuzz::require_sound(SpotLineReader(options, sink).read(source.text, sink).spot);
      });
}
