#include "core/platform/memory.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <mutex>
#include <payjump/error.hpp>
#include <string>
#include <thread>

#include "core/platform/parallel.hpp"
#include "core/wording.hpp"

namespace payjump::core {
namespace {

constexpr double kGibibyte = 1 << 30;

double memory_budget() {
  return std::min(
      {4 * kGibibyte, usable_memory(), 0.75 * cgroup_memory_limit().value_or(HUGE_VAL)});
}

std::string in_gibibytes(double bytes) {
  if (bytes > 1e6 * kGibibyte) return "over a million GiB";
  return spelled(std::ceil(bytes / kGibibyte * 10) / 10) + " GiB";
}

std::mutex claims_mutex;
double claimed_by_all = 0;  // whole bytes, so the sum is exact
thread_local double claimed_here = 0;
thread_local int open_claims = 0;

bool try_to_claim(double bytes, double budget) {
  const std::lock_guard lock(claims_mutex);
  if (claimed_here == 0 && claimed_by_all > 0 && claimed_by_all + bytes > budget) return false;
  claimed_by_all += bytes;
  claimed_here += bytes;
  return true;
}

}  // namespace

std::optional<double> cgroup_memory_limit(const std::filesystem::path& root) {
  std::optional<double> least;
  std::ifstream groups(root / "proc/self/cgroup");
  // Each line is "id:controllers:path". Version 2 names no controllers.
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && controllers.find("memory") == std::string::npos) continue;
    const char* const file = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
    std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
    for (const auto& step : std::filesystem::path(path)) {
      folder /= step.relative_path();
      if (double limit = 0; std::ifstream(folder / file) >> limit) {
        least = std::min(limit, least.value_or(limit));
      }
    }
  }
  return least;
}

void check_fits_in_memory(double bytes, std::string_view what, std::string_view advice) {
  if (bytes <= kSurelyFits) return;  // spares small calls the system calls
  const double budget = memory_budget();
  if (bytes <= budget) return;
  throw TooLarge(std::string(what) + " would need " + in_gibibytes(bytes) +
                 " of memory, and the limit is " + in_gibibytes(budget) + ": " +
                 std::string(advice));
}

MemoryClaim::MemoryClaim(double bytes) {
  if (bytes > kSurelyFits) {
    for (const double budget = memory_budget(); !try_to_claim(std::ceil(bytes), budget);) {
      Cancellable::poll();
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
  ++open_claims;
}

MemoryClaim::~MemoryClaim() {
  if (--open_claims > 0 || claimed_here == 0) return;
  const std::lock_guard lock(claims_mutex);
  claimed_by_all -= claimed_here;
  claimed_here = 0;
}

}  // namespace payjump::core
