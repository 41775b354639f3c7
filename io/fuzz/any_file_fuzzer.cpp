#include "io/fuzz/harness.hpp"
#include "io/read/spot_part.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, DiagnosticSink /*sink*/) {
        const auto part = static_cast<Part>(source.text.size() % 3);
        Spot spot = read_part(source, part, options).spot;
        analysis::check_values(spot);
        fuzz::require_sound(spot);
      });
}
