#include "core/limits.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <payjump/error.hpp>
#include <string>

#include "core/wording.hpp"

namespace payjump::core {
namespace {

constexpr double kGibibyte = 1 << 30;

double memory_budget() {
  double budget = 4 * kGibibyte;
  const double physical = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (physical > 0) budget = std::min(budget, physical * 0.75);
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (double allowed = 0; std::ifstream(path) >> allowed)
      budget = std::min(budget, allowed * 0.75);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    budget = std::min(budget, static_cast<double>(limit.rlim_cur) * 0.9);
  }
  return budget;
}

std::string in_gibibytes(double bytes) {
  if (bytes > 1e6 * kGibibyte) return "over a million GiB";
  return spelled(std::ceil(bytes / kGibibyte * 10) / 10) + " GiB";
}

}  // namespace

void check_tolerance(double tolerance) {
  if (tolerance >= kMinTolerance && tolerance <= kMaxTolerance) return;
  throw InvalidInput("the tolerance is " + spelled(tolerance) +
                     ", but it must be from 1e-12 to 1e-3");
}

void check_fits_in_memory(double bytes, std::string_view what, std::string_view advice) {
  if (bytes <= kSurelyFits) return;  // spares small calls the system calls
  const double budget = memory_budget();
  if (bytes <= budget) return;
  throw TooLarge(std::string(what) + " would need " + in_gibibytes(bytes) +
                 " of memory, and the limit is " + in_gibibytes(budget) + ": " +
                 std::string(advice));
}

}  // namespace payjump::core
