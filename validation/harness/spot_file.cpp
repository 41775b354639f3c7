#include <nlohmann/json.hpp>
#include <payjump/error.hpp>

#include "core/wording.hpp"
#include "io/read/source.hpp"
#include "io/read/spot_loader.hpp"
#include "io/text/scanning.hpp"
#include "validation/harness/harness.hpp"

namespace payjump::validation {

std::vector<NamedSpot> read_spot_file(const std::string& path, DiagnosticSink sink,
                                      bool with_yours) {
  const io::Source source = io::read_source(path);
  const io::SpotLineReader reader({}, sink);
  std::vector<NamedSpot> spots;
  const auto add = [&](std::string_view text, std::size_t number) {
    Diagnostics of_line;
    try {
      io::Json json = io::parse_json(text);
      std::vector<double> equities = io::numbers_at(json, "equities");
      if (json.is_object()) json.erase("equities");
      const io::SpotLine line = reader.read(json.dump(), of_line);
      if (line.has_hands()) throw InvalidInput("only map takes outcomes and showdowns");
      spots.push_back({"your spots",
                       number == 0 ? source.name : source.name + ", line " + std::to_string(number),
                       whole_field(line.spot), Payouts(line.spot.payouts)});
      if (with_yours && equities.size() != line.spot.players()) {
        throw InvalidInput("it has " + std::to_string(equities.size()) + " 'equities' for " +
                           core::counted(line.spot.players(), "player"));
      }
      if (with_yours && (!line.spot.bounties.empty() || !line.spot.skill.empty()))
        throw InvalidInput(
            "only equities in the prizes by plain ICM are scored, so take out its bounties and "
            "skill");
      if (with_yours) spots.back().yours = std::move(equities);
    } catch (const InvalidInput& refusal) {
      source.refuse(number, refusal);
    }
    for (Diagnostic& said : of_line) sink.add(std::move(said).at(source.name, number));
  };

  for (io::Lines line(source.text); line.next();) {
    if (spots.empty() && !line.text().ends_with('}')) {
      add(source.text, 0);
      break;
    }
    add(line.text(), line.number());
  }
  return spots;
}

}  // namespace payjump::validation
