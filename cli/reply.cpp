#include "cli/reply.hpp"

#include "cli/command.hpp"

namespace payjump::cli {

void Reply::mention_generated(const io::Spot& spot) {
  if (const auto notice = io::generated_notice(spot)) complain(*notice);
}

void Reply::end_object(io::JsonWriter& json, const io::Spot& spot) const {
  io::write_generated_key(json, spot);
  if (!warnings.empty()) json.key("warnings").texts(warnings);
  json.end_object();
}

}  // namespace payjump::cli
