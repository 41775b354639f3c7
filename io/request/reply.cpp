#include "io/request/reply.hpp"

namespace payjump::io {

void Reply::note_generated(const Spot& spot) {
  if (const auto notice = generated_notice(spot)) notes.push_back(*notice);
}

void Reply::begin_table(const Spot* spot) const {
  if (spot == nullptr || model == "chips") return;
  write_heading(out, *spot, pot);
  out << '\n';
}

void Reply::end_object(JsonWriter& json, const Spot* spot) const {
  if (spot != nullptr) write_generated_key(json, *spot);
  if (!warnings.empty()) {
    json.key("warnings").begin_array();
    for (const std::string& warning : warnings) json.text(front_end.worded(warning));
    json.end_array();
  }
  json.end_object();
}

}  // namespace payjump::io
