#include "cli/commands/spot_command.hpp"

#include <payjump/error.hpp>
#include <span>
#include <utility>

#include "cli/arguments/spot_options.hpp"
#include "cli/batch.hpp"
#include "cli/sampling_ranks.hpp"
#include "core/platform/parallel.hpp"
#include "io/read/values/number_column.hpp"

namespace payjump::cli {

void SpotCommand::declare(OptionList& options) {
  declare_own(options);
  options.heading("Running");
  options.choice("--format FORMAT", format_, formats(),
                 "How to write the result, by default as a table");
  options.flag("--batch", batch_, "Read a JSON spot from each line, and answer each on a line");
  options.count("--threads N", threads_, "The most threads to use, which changes no digit", 1);
  add_spot_options(options, spot_options_);
}

void SpotCommand::declare_amount(OptionList& options, const std::string& usage,
                                 std::optional<double>& target, std::string help) {
  const auto take = [this, &target, usage](const std::string& text) {
    amounts_.push_back({usage.substr(0, usage.find(' ')), text, &target});
  };
  options.custom(usage, take, std::move(help));
}

int SpotCommand::run(io::Output& out) {
  for (const auto& [option, text, target] : amounts_) {
    *target = io::amount_in_option(option, text, spot_options_.reading.decimal);
  }
  refuse_if(batch_ && format() != "json", "--batch writes JSON Lines, not --format " + format_);
  check_options();
  const auto limit = core::limit_threads(threads_);
  if (batch_) return run_lines(out);

  io::Warnings warnings;
  io::SpotLine line;
  line.spot = io::load_spot(spot_options_, use(), warnings, pot());
  for (const std::string& warning : warnings) {
    if (!is_following_rank()) warn(warning);
  }
  const std::size_t printed = warnings.size();
  answer(line, {out, format(), warnings, pot()});
  for (const std::string& warning : std::span(warnings).subspan(printed)) warn(warning);
  return kSuccess;
}

int SpotCommand::run_lines(io::Output& out) const {
  const std::string path = spot_options_.file.value_or("-");
  refuse_if(path == "-" && (spot_options_.stacks == "-" || spot_options_.payouts == "-"),
            "--batch reads its lines from standard input, so --stacks and --payouts cannot");
  io::Warnings of_options;
  const io::SpotLineReader reader(spot_options_, use(), of_options, pot());
  for (const std::string& warning : of_options) warn(warning);

  const auto answer_line = [&](std::string_view text, io::Output& result, io::Warnings& warnings) {
    const io::SpotLine line = reader.read(text, warnings);
    if (line.outcomes && !takes_outcomes()) throw InvalidInput("only map takes outcomes");
    answer(line, {result, format(), warnings, pot()});
  };
  return run_batch(path, answer_line, out);
}

std::string_view SpotCommand::format() const noexcept {
  if (!format_.empty()) return format_;
  return batch_ ? "json" : "table";
}

void refuse_if(bool at_fault, const std::string& message) {
  if (at_fault) throw InvalidInput(message);
}

}  // namespace payjump::cli
