#include "io/fuzz/harness.hpp"
#include "io/read/sheet/payout_table.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace payjump;
  using namespace payjump::io;
  return fuzz::try_reader(data, size,
                          [](const Source& source, const ReadOptions& options, Warnings& warnings) {
                            Spot spot;
                            spot.payouts = read_payout_table(source, options, warnings);
                            fuzz::require_sound(spot);
                          });
}
