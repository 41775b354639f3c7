#include "io/fuzz/harness.hpp"
#include "io/read/sheet/outcome_rows.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(
      data, size, [](const Source& source, const ReadOptions& options, DiagnosticSink /*sink*/) {
        const OutcomeFile file = read_outcomes(source, 3, options);
        fuzz::require(file.stacks.size() == 3 * file.lines.size());
        fuzz::require(file.winners.empty() || file.winners.size() == file.lines.size());
      });
}
