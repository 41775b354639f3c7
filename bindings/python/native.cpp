// payjump._native: the C++ calls on flat arrays. Shapes, defaults and docstrings are in payjump/.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>

#include <cmath>
#include <memory>
#include <payjump/payjump.hpp>
#include <span>
#include <utility>

#include "engine/in_place.hpp"

namespace payjump {
namespace {

namespace nb = nanobind;

using Input = nb::ndarray<const double, nb::c_contig, nb::device::cpu>;
using Output = nb::ndarray<double, nb::c_contig, nb::device::cpu>;
using Observer = std::function<bool(std::uint64_t, double, double)>;

std::span<const double> view_of(const Input& array) { return {array.data(), array.size()}; }
std::span<double> view_of(const Output& array) { return {array.data(), array.size()}; }

std::vector<double> list_from(const Input& array) {
  return {array.data(), array.data() + array.size()};
}

/// Hands the vector's memory to NumPy.
nb::object array_from(std::vector<double> values) {
  auto kept = std::make_unique<std::vector<double>>(std::move(values));
  const nb::capsule owner(
      kept.get(), [](void* vector) noexcept { delete static_cast<std::vector<double>*>(vector); });
  auto& owned = *kept.release();
  return nb::ndarray<nb::numpy, double>(owned.data(), {owned.size()}, owner).cast();
}

nb::object array_from(const std::vector<std::optional<double>>& entries) {
  std::vector<double> values;
  values.reserve(entries.size());
  for (const auto& entry : entries) values.push_back(entry.value_or(NAN));
  return array_from(std::move(values));
}

nb::tuple tuple_from(const SamplingSummary& summary) {
  return nb::make_tuple(to_string(summary.estimator), summary.samples, summary.seed,
                        to_string(summary.stopped_by));
}

template <class Call>
auto without_gil(const Call& call) {
  const nb::gil_scoped_release released;
  return call();
}

void bind_arguments(nb::module_& m) {
  nb::class_<Field>(m, "Field")
      .def("__init__", [](Field* self, const Input& stacks, const std::optional<Input>& before) {
        new (self) Field(list_from(stacks), before ? list_from(*before) : std::vector<double>());
      });
  nb::class_<Payouts>(m, "Payouts").def("__init__", [](Payouts* self, const Input& prizes) {
    new (self) Payouts(list_from(prizes));
  });
  nb::class_<Bounties>(m, "Bounties")
      .def("__init__", [](Bounties* self, const Input& seats, double others, double progressive) {
        new (self) Bounties(list_from(seats), others, progressive);
      });
  nb::class_<Options>(m, "Options")
      .def("__init__", [](Options* self, std::string_view method, std::optional<double> tolerance,
                          unsigned threads) {
        new (self) Options{method_named(method), tolerance, threads};
      });
}

void bind_equities(nb::module_& m) {
  m.def("equities", [](const Field& field, const Payouts& payouts, const Options& options) {
    return array_from(without_gil([&] { return equities(field, payouts, options).values; }));
  });
  m.def("write_equities",
        [](const Input& stacks, const Input& prizes, const Options& options, const Output& values) {
          without_gil([&] {
            engine::write_equities(view_of(stacks), view_of(prizes), options, view_of(values));
          });
        });
  m.def("batch_equities", [](const Input& stacks, const Payouts& payouts, const Options& options) {
    const auto all = view_of(stacks);
    return array_from(
        without_gil([&] { return batch_equities(all, stacks.shape(1), payouts, options).values; }));
  });
  m.def("place_probabilities",
        [](const Field& field, const Payouts& payouts, std::size_t top, const Options& options) {
          auto got = without_gil([&] { return place_probabilities(field, payouts, top, options); });
          return nb::make_tuple(array_from(std::move(got.values)),
                                array_from(std::move(got.in_the_money)), to_string(got.method),
                                got.tolerance);
        });
  m.def("deal", [](const Field& field, const Payouts& payouts, std::string_view rule, double leave,
                   double unit, const Options& options) {
    auto got = without_gil([&] {
      return deal(field, payouts, deal_rule_named(rule), {leave, unit}, options);
    });
    return nb::make_tuple(array_from(std::move(got.amounts)), got.left_to_play_for);
  });
}

void bind_table(nb::module_& m) {
  const nb::call_guard<nb::gil_scoped_release> gil_released;
  nb::class_<Table>(m, "Table")
      .def(
          "__init__",
          [](Table* self, const Input& seats, const Input& others, const Payouts& payouts,
             double tolerance) {
            new (self) Table(list_from(seats), list_from(others), payouts, {tolerance});
          },
          gil_released)
      .def(
          "evaluate",
          [](const Table& table, const Input& outcomes, const Output& equities) {
            table.evaluate(view_of(outcomes), view_of(equities));
          },
          gil_released);
  m.def("bubble_factors", [](const Input& seats, const Input& others, const Payouts& payouts,
                             double tolerance, const std::optional<Bounties>& bounties) {
    const auto got = without_gil([&] {
      return bubble_factors(list_from(seats), list_from(others), payouts, {tolerance, bounties});
    });
    return nb::make_tuple(array_from(got.factors), array_from(got.break_even),
                          array_from(got.risk_premiums));
  });
}

void bind_sampling(nb::module_& m) {
  nb::class_<SamplingOptions>(m, "SamplingOptions")
      .def("__init__", [](SamplingOptions* self, std::optional<std::string_view> estimator,
                          std::optional<std::uint64_t> samples, std::optional<double> target_error,
                          std::optional<double> time_limit, std::uint64_t seed, unsigned threads,
                          const Observer& observer) {
        new (self)
            SamplingOptions{estimator ? std::optional(estimator_named(*estimator)) : std::nullopt,
                            samples,
                            target_error,
                            time_limit,
                            seed,
                            threads,
                            [observer](const SamplingProgress& now) {
                              return observer(now.samples, now.seconds, now.seconds_left);
                            }};
      });
  m.def("sample_equities", [](const Field& field, const Payouts& payouts,
                              const SamplingOptions& options) {
    auto got = without_gil([&] { return sample_equities(field, payouts, options); });
    return nb::make_tuple(array_from(std::move(got.values)),
                          array_from(std::move(got.standard_errors)), tuple_from(got.summary));
  });
  m.def("sample_places", [](const Field& field, const Payouts& payouts, std::size_t top,
                            const SamplingOptions& options) {
    auto got = without_gil([&] { return sample_places(field, payouts, top, options); });
    return nb::make_tuple(array_from(std::move(got.values)),
                          array_from(std::move(got.standard_errors)),
                          array_from(std::move(got.in_the_money)),
                          array_from(std::move(got.in_the_money_errors)), tuple_from(got.summary));
  });
}

void bind_errors(nb::module_& m) {
  const nb::exception<InvalidInput> invalid(m, "InvalidInput", PyExc_ValueError);
  const nb::exception<TooLarge> too_large(m, "TooLarge", invalid);
  invalid.attr("__doc__") = "Input that payjump refuses. The message names the value and the rule.";
  too_large.attr("__doc__") = "A valid request that would not fit in memory.";
  invalid.attr("__module__") = "payjump";
  too_large.attr("__module__") = "payjump";
}

}  // namespace
}  // namespace payjump

NB_MODULE(_native, m) {
  // A daemon thread may hold objects at exit, which is no leak to warn the user of.
  nanobind::set_leak_warnings(false);
  m.def("version", payjump::version);
  m.def("vector_target", payjump::vector_target);
  payjump::bind_errors(m);
  payjump::bind_arguments(m);
  payjump::bind_equities(m);
  payjump::bind_table(m);
  payjump::bind_sampling(m);
}
