// payjump._native: the library's calls. Their signatures and docstrings are in payjump/.
#include "analysis/spot/spot.hpp"
#include "app/request/json_request.hpp"
#include "bindings/python/keywords.hpp"
#include "core/platform/parallel.hpp"
#include "io/write/diagnostic_json.hpp"

namespace payjump::python {
namespace {

using Output = nb::ndarray<double, nb::c_contig, nb::device::cpu>;
using Ranks = nb::ndarray<const int, nb::c_contig, nb::device::cpu>;
using Kind = Diagnostic::Kind;
using Line = std::optional<std::string_view>;

auto view_of(const auto& array) { return std::span(array.data(), array.size()); }

unsigned long main_thread = 0;  ///< The only one on which Python handles signals.

/// Lets other threads run during a call, and Ctrl-C end it.
auto without_gil(const auto& call, auto&&... arguments) {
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
  return call(arguments...);
}

/// Runs call(arguments..., sink) in that way, and passes on its result, warnings and notes.
auto ask(const auto& call, const auto&... arguments) {
  Diagnostics said;
  auto result = without_gil(call, arguments..., said);
  const auto all = [&](Kind kind) { return to_python(io::messages_of(said, kind)); };
  if (!said.empty()) call_python("_arguments", "report", all(Kind::warning), all(Kind::note));
  if constexpr (std::same_as<decltype(result), Spot>)
    return python_spot(std::move(result), io::messages_of(said, Kind::warning));
  else
    return to_python(std::move(result));
}

/// Binds call(spot, options, sink). Its result gets the names of the seats that it is about.
template <class T, class Base>
void bind(nb::module_& m, const char* name, T (*call)(const Spot&, const Base&, DiagnosticSink)) {
  struct Asked : Base {
    Spot spot;
  };
  bind_call<Asked>(m, name, [call](const auto& it) {
    if constexpr (std::same_as<Base, PlacesOptions>) app::check(it);  // for the plain samplers too
    auto result = ask(call, it.spot, it);
    Seats seats;
    if constexpr (requires { it.hero; }) seats = {it.hero, it.villain};
    if constexpr (requires { it.first; }) seats = {it.first, it.second};
    if constexpr (std::same_as<T, Bubble> || std::same_as<T, SpotPlaces>) seats = it.seats;
    Names names = seats.empty() ? it.spot.names : Names();
    for (auto seat : it.spot.names.empty() ? Seats() : seats)
      names.push_back(seat < it.spot.names.size() ? it.spot.names[seat] : "");
    if constexpr (kIs<decltype(result), Result>) result.members["names"] = to_python(names);
    return result;
  });
}

// What is asked by the calls that have no struct of their own, or no function of that form.
struct FieldDeal : Options, DealTerms {
  DealRule rule = DealRule::icm;
};
struct Ranges : ShowdownOptions {
  std::vector<std::string> ranges;
};
struct Event : StagesOptions {
  std::vector<double> payouts;
};
struct History : ReviewOptions {
  std::string reading;  ///< In JSON.
};

auto field_equities(const Spot& spot, const Options& it, DiagnosticSink /*sink*/) {
  return equities(whole_field(spot), Payouts(spot.payouts), it).values;
}

Deal field_deal(const Spot& spot, const FieldDeal& it, DiagnosticSink /*sink*/) {
  return deal(whole_field(spot), Payouts(spot.payouts), it.rule, it, it);
}

auto sampled_equities(const Spot& spot, const PlacesOptions& it, DiagnosticSink /*sink*/) {
  return sample_equities(whole_field(spot), Payouts(spot.payouts), it.method.sampling);
}

auto sampled_places(const Spot& spot, const PlacesOptions& it, DiagnosticSink /*sink*/) {
  const std::size_t top = it.top.value_or(SIZE_MAX);
  return sample_places(whole_field(spot), Payouts(spot.payouts), top, it.method.sampling);
}

Table table_of(const Spot& spot, const HandsOptions& it, DiagnosticSink sink) {
  return spot_table(spot, it.seats, sink, {it.tolerance});
}

/// The stacks stay in the caller's own array, since they may be huge.
void write_field(const Amounts& stacks, const Amounts& prizes, const Output& out, nb::handle how) {
  const Options options = Given{how, ""}.as<Options>();
  without_gil(write_equities, view_of(stacks), view_of(prizes), view_of(out), options);
}

Array batch(const Amounts& rows, const Amounts& prizes, nb::handle how) {
  const Payouts paid(list_of(prizes));
  const auto way = Given{how, ""}.as<Options>();
  return array_from(without_gil(batch_equities, view_of(rows), rows.shape(1), paid, way).values);
}

template <class Prepared>
void evaluate(const Prepared& prepared, const Amounts& stacks, const Output& equities) {
  without_gil([&] { prepared.evaluate(view_of(stacks), view_of(equities)); });
}

void settle(const Table& table, const Amounts& bets, const Ranks& ranks, const Amounts& dead,
            double rounding, const Output& stacks, const Output& equities) {
  rounding = std::max(rounding, Showdowns().rounding);
  const Showdowns hands{view_of(bets), view_of(ranks), view_of(dead), rounding};
  without_gil([&] { table.showdown(hands, view_of(stacks), view_of(equities)); });
}

void make_curve(EquityCurve* curve, const Table& table, nb::handle two, const Amounts& outcome) {
  const auto seats = Given{two, "a seat"}.as<Seats>();
  without_gil([&] { new (curve) EquityCurve(table.map(seats[0], seats[1], view_of(outcome))); });
}

/// The model is a function of two arrays.
auto score(const nb::callable& model, bool suite, std::optional<std::size_t> most_players) {
  const auto yours = [&](std::span<const double> stacks, std::span<const double> prizes) {
    const nb::gil_scoped_acquire held;
    return Given{model(array_from(stacks), array_from(prizes)), "what the model returned"}
        .as<std::vector<double>>();
  };
  return to_python(without_gil(validate, yours, ValidateOptions{suite, most_players}));
}

void bind_calls(nb::module_& m) {
  // The bases of Python's classes.
  const auto seats = [](const Table& it) { return array_from(it.seats()); };
  const auto slopes = [](Table& it) { return array_from(it.chip_values(), it.seats().size()); };
  nb::class_<Table>(m, "Table")
      .def(nb::init<const Table&>())
      .def("_evaluate", &evaluate<Table>)
      .def("_settle", &settle)
      .def_prop_ro("tolerance", &Table::tolerance, "The error promised.")
      .def_prop_ro("seats", seats, "The stacks before the hand.")
      .def("chip_values", slopes, "What seat i gains for a chip from outside to j, at `[i, j]`.");
  nb::class_<EquityCurve>(m, "EquityCurve")
      .def("__init__", &make_curve)
      .def("_evaluate", &evaluate<EquityCurve>)
      .def_prop_ro("chips", &EquityCurve::chips, "What the two share.");
  bind(m, "spot_equities", spot_equities);
  bind(m, "spot_places", spot_places);
  bind(m, "spot_bubble", spot_bubble);
  bind(m, "spot_deal", spot_deal);
  bind(m, "price_call", price_call);
  bind(m, "equity_map", equity_map);
  bind(m, "push_fold", push_fold);
  bind(m, "preflop", preflop);
  bind(m, "spot_table", table_of);
  bind(m, "deal", field_deal);
  bind(m, "sample_equities", sampled_equities);
  bind(m, "sample_places", sampled_places);
  bind(m, "equities", field_equities);
  m.def("write_equities", &write_field);
  m.def("batch", &batch);
  bind_call<Ranges>(m, "showdown", [](const auto& it) { return ask(showdown, it.ranges, it); });
  bind_call<History>(m, "review", [](const auto& it) {
    return ask(review, app::read_options_in(it.reading), it);
  });
  bind_call<LadderOptions>(
      m, "payouts", [](const auto& it) { return array_from(without_gil(payout_ladder, it)); });
  bind_call<Event>(m, "stages", [](const auto& it) {
    return to_python(without_gil(stages, Payouts(it.payouts), it));
  });
  m.def("validate", &score, "model"_a, "suite"_a, "max_players"_a.none());
  m.def("read_flop",
        [](std::string_view settings) { return ask(read_flop, app::read_options_in(settings)); });
  bind_call<UnseenOthers>(m, "generated_stacks", [](const auto& it) {
    return array_from(without_gil(analysis::other_stacks, Spot{.unseen = it}));
  });
  m.def("read_spot", [](std::string_view settings, Line line) {
    return ask(app::read_spot_as_asked, settings, line);
  });
  m.def("run", [](std::string_view command, std::string_view settings, Line line) {
    return without_gil([&] { return app::answer_in_json(command, settings, line); });
  });
}

void bind_errors(nb::module_& m) {
  const nb::exception<InvalidInput> invalid(m, "InvalidInput", PyExc_ValueError);
  const nb::exception<TooLarge> too_large(m, "TooLarge", invalid);
  const nb::exception<ReadError> unread(m, "ReadError", invalid);
  invalid.doc() = "Input that payjump refuses. The message names the value and the rule.";
  too_large.doc() = "A valid request that would not fit in memory.";
  unread.doc() =
      "A refusal to read, with its `source`, `line`, `cause` and `code`. `choices` has each "
      "setting that would settle it, with its value, and `setting` is the first.";
  const auto raise_with_fault = [](const std::exception_ptr& thrown, void* type) {
    try {
      std::rethrow_exception(thrown);
    } catch (const ReadError& refusal) {
      const Diagnostic& fault = refusal.fault();
      const nb::object error = nb::handle(static_cast<PyObject*>(type))(to_python(fault.message()));
      nb::list choices;
      for (const auto& [name, value] : fault.choices) choices.append(to_python(Names{name, value}));
      const nb::object update = error.attr("__dict__").attr("update");
      update("source"_a = to_python(fault.source), "cause"_a = to_python(fault.cause),
             "line"_a = fault.line, "code"_a = fault.code, "setting"_a = fault.setting,
             "choices"_a = choices);
      PyErr_SetObject(error.type().ptr(), error.ptr());
    }
  };
  nb::register_exception_translator(raise_with_fault, unread.ptr());
}

}  // namespace

nb::typed<nb::object, PythonSpot> python_spot(Spot spot, const Warnings& warnings) {
  nb::dict members, unseen;
  spot.others = analysis::other_stacks(spot);
  each_of_spot(spot, [&](auto name, auto& value) { members[name] = to_python(std::move(value)); });
  if (spot.blinds.big > 0) members["blinds"] = nb::make_tuple(spot.blinds.small, spot.blinds.big);
  if (spot.unseen) each_member(*spot.unseen, [&](auto name, auto value) { unseen[name] = value; });
  return call_python("_spot", "spot_from", members, unseen, to_python(warnings));
}

}  // namespace payjump::python

NB_MODULE(_native, m) {
  using namespace payjump::python;
  // A daemon thread may hold objects at exit, which is no leak to warn the user of.
  nb::set_leak_warnings(false);
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  m.attr("__all__") = Names{"InvalidInput", "ReadError", "TooLarge", "vector_target"};
  m.attr("TOLERANCE") = payjump::TableOptions().tolerance;
  m.attr("SPREAD") = payjump::UnseenOthers().spread;
  m.def("version", payjump::version);
  m.def("vector_target", payjump::vector_target, "The vector instructions in use, as 'AVX2'.");
  bind_errors(m);
  bind_results(m);
  bind_calls(m);
}
