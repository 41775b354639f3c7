#pragma once

#include <functional>
#include <payjump/spot.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "app/questions/questions.hpp"
#include "io/write/sheet_writers.hpp"

namespace payjump::app {

using io::Output;
using io::Sheet;
using Observer = std::function<bool(const SamplingProgress&)>;

/// What a front end may do in its own way. These defaults are the libraries'.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  /// A message, with its settings as this front end's users give them.
  [[nodiscard]] virtual std::string worded(std::string_view message) const {
    return std::string(message);
  }

  /// What watches a long run for as long as it is kept, and may stop it.
  [[nodiscard]] virtual Observer observer() const { return {}; }
  [[nodiscard]] virtual Supporter supporter() const { return {}; }

  /// Whether it lays results out itself, and so gets the columns that are for_page().
  [[nodiscard]] virtual bool is_page() const { return false; }

  /// Writes a result in the format "json".
  virtual void write(Output& out, const io::Value& result) const;

  /// Takes a piece of a long result, such as one verdict. Only the page is given any.
  virtual void write_piece(const io::Value& /*piece*/) const {}
};

/// A sentence under a table. One with a code is a note in the formats that have no room for it.
struct Remark {
  std::string text;
  std::string_view code = {};
};

/// A result, described once for every format.
struct Report {
  /// What the result is of, which every format tells in its own way.
  const Spot* spot = nullptr;
  double pot = 0;
  std::string_view model = "harville";
  std::size_t future_hands = 0;
  bool with_skill = false;

  /// The JSON object. Those with a name for the table are listed under it.
  Sheet keys = {};

  /// The CSV, and unless there is a `layout`, the table. Without it, `keys` are the one row.
  const Sheet* rows = nullptr;
  io::Items items = {};
  std::function<void(Output&)> layout = nullptr;
  std::vector<Remark> remarks = {};

  /// Writes a format of this result's own, such as SVG.
  std::function<std::string()> own_format = nullptr;
};

/// Where the answer to one request goes.
class Reply {
 public:
  Reply(const FrontEnd& front_end_, Output& out_, Diagnostics& said_)
      : front_end(front_end_), out(out_), said(said_) {}

  /// The front end's, which is kept until the result is sent.
  [[nodiscard]] Observer observer();

  /// Whether only public keys are written. A batch asks so often that it pays to describe no more.
  [[nodiscard]] bool is_keys_only() const { return format == "json" && !front_end.is_page(); }

  /// In the format asked for. It uses the report up.
  void send(Report& report);

  const FrontEnd& front_end;
  Output& out;
  Diagnostics& said;
  std::string_view format;
  bool all_rows = false;  ///< Otherwise a long table shows its two ends.

 private:
  void send_json(Report& report) const;
  void send_table(const Report& report) const;
  void note_what_the_table_says(const Report& report) const;

  Observer observer_;
};

}  // namespace payjump::app
