#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <chrono>
#include <cmath>
#include <memory>
#include <payjump/payjump.hpp>
#include <span>
#include <utility>

#include "core/platform/parallel.hpp"
#include "io/write/diagnostic_json.hpp"

// How values and long calls cross between Python and the library.
namespace payjump::python {

namespace nb = nanobind;

using Input = nb::ndarray<const double, nb::c_contig, nb::device::cpu>;
using Output = nb::ndarray<double, nb::c_contig, nb::device::cpu>;

inline auto view_of(const auto& array) { return std::span(array.data(), array.size()); }

inline std::vector<double> list_from(const Input& array) {
  return {array.data(), array.data() + array.size()};
}

/// Hands the vector's memory to NumPy.
inline nb::object array_from(std::vector<double> values) {
  auto kept = std::make_unique<std::vector<double>>(std::move(values));
  const nb::capsule owner(
      kept.get(), [](void* vector) noexcept { delete static_cast<std::vector<double>*>(vector); });
  auto& owned = *kept.release();
  return nb::ndarray<nb::numpy, double>(owned.data(), {owned.size()}, owner).cast();
}

inline nb::tuple tuple_from(const BubbleFactors& bubble) {
  const auto with_nan = [](const std::vector<std::optional<double>>& entries) {
    std::vector<double> values;
    values.reserve(entries.size());
    for (const auto& entry : entries) values.push_back(entry.value_or(NAN));
    return array_from(std::move(values));
  };
  return nb::make_tuple(with_nan(bubble.factors), with_nan(bubble.break_even),
                        with_nan(bubble.risk_premiums));
}

/// A message may quote bytes that are not UTF-8.
inline nb::object text_from(std::string_view text) {
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

/// The only one on which Python handles signals.
inline unsigned long main_thread = 0;

/// Lets other threads run during a call, and Ctrl-C end it.
template <class Call>
auto without_gil(const Call& call) {
  using Clock = std::chrono::steady_clock;
  const core::Cancellable by_signal([next = Clock::time_point()]() mutable {
    // Taking the GIL may wait for another thread, so it is done seldom, and never in a short call.
    if (Clock::now() < next || PyThread_get_thread_ident() != main_thread) return;
    if (std::exchange(next, Clock::now() + std::chrono::milliseconds(100)) == Clock::time_point())
      return;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  });
  const nb::gil_scoped_release released;
  return call();
}

inline nb::list texts_from(const std::vector<std::string>& texts) {
  nb::list list;
  for (const std::string& text : texts) list.append(text_from(text));
  return list;
}

/// Runs call(sink) without the GIL, logs its notes, and returns its warnings and convert(its
/// result).
nb::tuple with_warnings(const auto& call, const auto& convert) {
  Diagnostics said;
  auto result = without_gil([&] { return call(said); });
  for (const std::string& note : io::messages_of(said, Diagnostic::Kind::note))
    nb::module_::import_("logging").attr("getLogger")("payjump").attr("info")("%s",
                                                                              text_from(note));
  return nb::make_tuple(texts_from(io::messages_of(said, Diagnostic::Kind::warning)),
                        convert(result));
}

void bind_spot(nb::module_& m);
void bind_push_fold(nb::module_& m);

}  // namespace payjump::python
