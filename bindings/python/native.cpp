// payjump._native: the C++ calls on flat arrays. Shapes, defaults and docstrings are in payjump/.
#include "bindings/python/native.hpp"

#include <nanobind/stl/function.h>

namespace payjump::python {
namespace {

using python::tuple_from;
using Observer = std::function<bool(std::uint64_t, double, double)>;

nb::tuple tuple_from(const SamplingSummary& summary) {
  return nb::make_tuple(to_string(summary.estimator), summary.samples, summary.seed,
                        to_string(summary.stopped_by));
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
          without_gil(
              [&] { write_equities(view_of(stacks), view_of(prizes), view_of(values), options); });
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
  using Ranks = nb::ndarray<const int, nb::c_contig, nb::device::cpu>;
  nb::class_<Table>(m, "Table")
      .def("__init__",
           [](Table* self, const Input& seats, const Input& others, const Payouts& payouts,
              double tolerance, const std::optional<Bounties>& bounties) {
             new (self) Table(without_gil([&] {
               if (!bounties)
                 return Table(list_from(seats), list_from(others), payouts, {tolerance});
               return Table(list_from(seats), list_from(others), payouts, *bounties, {tolerance});
             }));
           })
      .def("evaluate",
           [](const Table& table, const Input& outcomes, const Output& equities) {
             without_gil([&] { table.evaluate(view_of(outcomes), view_of(equities)); });
           })
      .def("showdown",
           [](const Table& table, const Input& bets, const Ranks& ranks, const Input& dead,
              double rounding, const Output& stacks, const Output& equities) {
             const Showdowns hands{view_of(bets), view_of(ranks), view_of(dead),
                                   std::max(rounding, Showdowns().rounding)};
             without_gil([&] { table.showdown(hands, view_of(stacks), view_of(equities)); });
           })
      .def("map",
           [](const Table& table, std::size_t first, std::size_t second, const Input& outcome) {
             return without_gil([&] { return table.map(first, second, view_of(outcome)); });
           })
      .def("chip_values", [](const Table& table) { return array_from(table.chip_values()); });
  nb::class_<EquityCurve>(m, "EquityCurve")
      .def("chips", &EquityCurve::chips)
      .def("evaluate", [](const EquityCurve& curve, const Input& stacks, const Output& equities) {
        without_gil([&] { curve.evaluate(view_of(stacks), view_of(equities)); });
      });
  m.def("bubble_factors", [](const Input& seats, const Input& others, const Payouts& payouts,
                             double tolerance, const std::optional<Bounties>& bounties) {
    return tuple_from(without_gil([&] {
      return bubble_factors(list_from(seats), list_from(others), payouts, {tolerance, bounties});
    }));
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
  const auto describe = [](const nb::handle& type, const char* text) {
    type.attr("__doc__") = text;
    type.attr("__module__") = "payjump";
  };
  const nb::exception<InvalidInput> invalid(m, "InvalidInput", PyExc_ValueError);
  const nb::exception<TooLarge> too_large(m, "TooLarge", invalid);
  const nb::exception<ReadError> unread(m, "ReadError", invalid);
  describe(invalid, "Input that payjump refuses. The message names the value and the rule.");
  describe(too_large, "A valid request that would not fit in memory.");
  describe(unread,
           "A refusal to read, with its `source`, `line`, `cause` and `code`. `choices` has each "
           "setting "
           "that would settle it, with its value, and `setting` is the first.");

  const auto raise_with_fault = [](const std::exception_ptr& thrown, void* type) {
    try {
      std::rethrow_exception(thrown);
    } catch (const ReadError& refusal) {
      const nb::object error = nb::handle(static_cast<PyObject*>(type))(text_from(refusal.what()));
      error.attr("source") = text_from(refusal.fault().source);
      error.attr("line") = refusal.fault().line;
      error.attr("cause") = text_from(refusal.fault().cause);
      error.attr("setting") = text_from(refusal.fault().setting);
      nb::list choices;
      for (const auto& [setting, value] : refusal.fault().choices)
        choices.append(nb::make_tuple(text_from(setting), text_from(value)));
      error.attr("code") = text_from(refusal.fault().code);
      error.attr("choices") = choices;
      PyErr_SetObject(error.type().ptr(), error.ptr());
    }
  };
  nb::register_exception_translator(raise_with_fault, unread.ptr());
}

}  // namespace
}  // namespace payjump::python

NB_MODULE(_native, m) {
  using namespace payjump::python;
  // A daemon thread may hold objects at exit, which is no leak to warn the user of.
  nb::set_leak_warnings(false);
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  m.def("version", payjump::version);
  m.def("vector_target", payjump::vector_target);
  bind_errors(m);
  bind_arguments(m);
  bind_equities(m);
  bind_table(m);
  bind_sampling(m);
  bind_spot(m);
  bind_push_fold(m);
}
