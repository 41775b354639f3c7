#include "cli/commands/table_command.hpp"

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump::cli {

void TableCommand::declare_own(OptionList& options) {
  options.number("--tolerance ERROR", tolerance_,
                 "The error to promise for equities, from 1e-12 to 1e-3 (default 1e-11)");
}

void TableCommand::check_options() const {
  if (tolerance_) core::check_tolerance(*tolerance_);
  refuse_if(pot() < 0, "--pot is " + core::spelled(pot()) + ", but it must not be negative");
}

analysis::ValuedTable TableCommand::table_for(const io::Spot& spot, const Seats& seats,
                                              io::Warnings& warnings) const {
  constexpr std::size_t kMostRemembered = 8;
  warn_of_odd_seating(spot, seats, pot(), warnings);
  const TableOptions options{tolerance_.value_or(core::kFullTolerance)};
  if (!in_batch()) return seated_table(spot, seats, pot(), options);

  std::unique_lock lock(mutex_);
  const auto recent = recent_;
  lock.unlock();
  for (const auto& known : recent) {
    if (known->seats == seats && known->spot == spot) return known->table;
  }

  const auto fresh = std::make_shared<const Remembered>(
      Remembered{spot, seats, seated_table(spot, seats, pot(), options)});
  lock.lock();
  recent_.insert(recent_.begin(), fresh);
  if (recent_.size() > kMostRemembered) recent_.pop_back();
  return fresh->table;
}

}  // namespace payjump::cli
