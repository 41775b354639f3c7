#include "io/request/reply.hpp"

namespace payjump::io {

void Reply::note_generated(const Spot& spot) {
  if (const auto notice = generated_notice(spot)) notes.push_back(*notice);
}

void Reply::end_object(JsonWriter& json, const Spot& spot) const {
  write_generated_key(json, spot);
  if (!warnings.empty()) {
    json.key("warnings").begin_array();
    for (const std::string& warning : warnings) json.text(front_end.worded(warning));
    json.end_array();
  }
  json.end_object();
}

}  // namespace payjump::io
