#include "cli/reply.hpp"

#include "cli/command.hpp"

namespace payjump::cli {

void Reply::mention_generated(const Spot& spot) {
  if (const auto notice = generated_notice(spot)) complain(*notice);
}

void Reply::end_object(JsonWriter& json, const Spot& spot) const {
  write_generated_key(json, spot);
  if (!warnings.empty()) json.key("warnings").texts(warnings);
  json.end_object();
}

}  // namespace payjump::cli
