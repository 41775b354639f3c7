#include "bindings/c/arguments.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <payjump/error.hpp>
#include <string>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump::c {
namespace {

constexpr std::size_t kMaxStructSize = 4096;

static_assert(PAYJUMP_METHOD_AUTO == static_cast<int>(Method::automatic) &&
              PAYJUMP_METHOD_EXACT == static_cast<int>(Method::exact) &&
              PAYJUMP_METHOD_FULL == static_cast<int>(Method::full) &&
              PAYJUMP_METHOD_FAST == static_cast<int>(Method::fast) &&
              PAYJUMP_METHOD_COMPRESSED == static_cast<int>(Method::compressed));

}  // namespace

void require(const void* pointer, const char* name) {
  if (pointer == nullptr) throw InvalidInput(std::string("`") + name + "` must not be NULL");
}

std::span<const double> view_of(const double* values, std::size_t count, const char* name) {
  if (count == 0) return {};
  require(values, name);
  if (constexpr auto kMost = std::max(core::kMaxPlayers, core::kMaxPlaces); count > kMost) {
    throw InvalidInput("there are " + std::to_string(count) + " `" + name + "`, but the limit is " +
                       core::grouped(kMost));
  }
  return {values, count};
}

std::vector<double> list_from(const double* values, std::size_t count, const char* name) {
  const auto view = view_of(values, count, name);
  return {view.begin(), view.end()};
}

std::size_t matrix_size(std::size_t rows, std::size_t columns, const char* name) {
  std::size_t size = 0;
  if (__builtin_mul_overflow(rows, columns, &size) || size > PTRDIFF_MAX / sizeof(double)) {
    throw InvalidInput(std::string("`") + name + "` cannot hold " + std::to_string(rows) +
                       " rows of " + std::to_string(columns) + " numbers");
  }
  return size;
}

void check_top(std::size_t top, std::size_t players) {
  if (top <= players) return;
  throw InvalidInput("`top` is " + std::to_string(top) + ", but it must be at most the " +
                     std::to_string(players) + " players");
}

int checked_code(int code, int last, const char* name) {
  if (code >= 0 && code <= last) return code;
  throw InvalidInput(std::string("`") + name + "` is " + std::to_string(code) +
                     ", but it must be from 0 to " + std::to_string(last));
}

Field field_from(const double* stacks, std::size_t players, const double* stacks_before) {
  return {list_from(stacks, players, "stacks"),
          list_from(stacks_before, stacks_before == nullptr ? 0 : players, "stacks_before")};
}

Payouts payouts_from(const double* payouts, std::size_t places) {
  return Payouts(list_from(payouts, places, "payouts"));
}

Options options_from(const payjump_options& options) {
  const int method = checked_code(options.method, PAYJUMP_METHOD_COMPRESSED, "method");
  return {static_cast<Method>(method), unless_zero(options.tolerance), options.threads};
}

std::size_t known_size(std::size_t stated, std::size_t ours) {
  if (stated == 0 || stated % sizeof(std::size_t) != 0 || stated > kMaxStructSize) {
    throw InvalidInput("a struct's `size` is " + std::to_string(stated) +
                       ", but it must be set to the `sizeof` of that struct");
  }
  return std::min(stated, ours);
}

void read_sized(const void* theirs, void* ours, std::size_t our_size) {
  const std::size_t stated = *static_cast<const std::size_t*>(theirs);
  std::memcpy(ours, theirs, known_size(stated, our_size));
  const auto* bytes = static_cast<const unsigned char*>(theirs);
  if (stated > our_size && std::any_of(bytes + our_size, bytes + stated, std::identity())) {
    throw InvalidInput("a struct has a member set that this release of the library does not know");
  }
}

char* copy_for_caller(const std::string& text) {
  char* const copy = new char[text.size() + 1];
  std::copy_n(text.c_str(), text.size() + 1, copy);
  return copy;
}

void write_result(std::span<const double> values, double* result) noexcept {
  if (result != nullptr) std::copy(values.begin(), values.end(), result);
}

}  // namespace payjump::c
