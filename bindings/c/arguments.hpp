#pragma once

#include <payjump/payjump.h>

#include <cstddef>
#include <optional>
#include <payjump/field.hpp>
#include <payjump/options.hpp>
#include <payjump/payouts.hpp>
#include <span>
#include <string>
#include <vector>

// From C's pointers, counts and codes to the library's types. All throw InvalidInput.
namespace payjump::c {

/// Refuses NULL for the argument called `name`.
void require(const void* pointer, const char* name);

/// Refuses a count over the limit before it reads anything.
std::span<const double> view_of(const double* values, std::size_t count, const char* name);

/// The same, as a copy.
std::vector<double> list_from(const double* values, std::size_t count, const char* name);

/// The size of a matrix, unless no memory could hold it.
std::size_t matrix_size(std::size_t rows, std::size_t columns, const char* name);

/// Refuses more places than players, for which the caller's rows would be too long.
void check_top(std::size_t top, std::size_t players);

/// Refuses a code outside 0 to `last`.
int checked_code(int code, int last, const char* name);

Field field_from(const double* stacks, std::size_t players, const double* stacks_before);
Payouts payouts_from(const double* payouts, std::size_t places);
Options options_from(const payjump_options& options);

/// How many bytes of a caller's struct this release knows, given its `size` member.
std::size_t known_size(std::size_t stated, std::size_t ours);

void read_sized(const void* theirs, void* ours, std::size_t our_size);

/// A caller's struct from any release as this release's, with 0 for what it lacks. Refuses members
/// of a later release that are set, since ignoring them would give a wrong result.
template <class Sized>
Sized current_form(const Sized* theirs) {
  Sized ours{};
  if (theirs != nullptr) read_sized(theirs, &ours, sizeof ours);
  return ours;
}

template <class Number>
std::optional<Number> unless_zero(Number value) {
  return value == 0 ? std::nullopt : std::optional(value);
}

/// For payjump_free to give up.
char* copy_for_caller(const std::string& text);

/// Does nothing for a result that the caller declined with NULL.
void write_result(std::span<const double> values, double* result) noexcept;

}  // namespace payjump::c
