#pragma once

#include <string_view>

#include "io/report/spot_summary.hpp"
#include "io/spot.hpp"
#include "io/write/json_writer.hpp"
#include "io/write/output.hpp"

namespace payjump::cli {

/// Sends one report in the format asked for, wrapped in what every result says of its spot.
struct Reply {
  io::Output& out;
  std::string_view format;
  io::Warnings& warnings;  ///< A command may add its own before it sends.
  double pot = 0;

  template <class Report>
  void send(const Report& report) const {
    if (format == "json") {
      io::JsonWriter json(out);
      report.write_keys(json.begin_object().key("model").text("harville"));
      end_object(json, report.spot);
    } else if (format == "csv") {
      mention_generated(report.spot);
      report.write_csv(out);
    } else {
      io::write_heading(out, report.spot, pot);
      report.write_table(out << '\n');
    }
  }

  /// For formats that have no room to say so: says on standard error that others were generated.
  static void mention_generated(const io::Spot& spot);

 private:
  void end_object(io::JsonWriter& json, const io::Spot& spot) const;
};

}  // namespace payjump::cli
