// The calls on cards. Each returns its warnings first.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "bindings/python/native.hpp"

namespace payjump::python {
namespace {

using DecisionPair = std::pair<std::size_t, Seats>;

/// The fields of Python's PushFoldNode.
nb::tuple tuple_of_node(const PushFoldNode& node) {
  const auto chart = [](const HandChart& values) {
    return array_from({values.begin(), values.end()});
  };
  return nb::make_tuple(node.decision.seat, nb::tuple(nb::cast(node.decision.all_in)), node.fixed,
                        node.reach, node.share, range_notation(node.play), chart(node.play),
                        chart(node.gain), chart(node.gain_error));
}

/// The fields of Python's PushFold.
nb::dict dict_of_solution(PushFold& solution) {
  nb::list hands;
  for (std::size_t hand = 0; hand < HandChart().size(); ++hand) hands.append(hand_name(hand));
  nb::list nodes;
  for (const PushFoldNode& node : solution.nodes) nodes.append(tuple_of_node(node));
  nb::dict fields;
  fields["hands"] = nb::tuple(hands);
  fields["order"] = nb::tuple(nb::cast(solution.order));
  fields["nodes"] = nodes;
  fields["equities"] = array_from(std::move(solution.equities));
  fields["equities_before"] = array_from(std::move(solution.equities_before));
  fields["big_blind"] = solution.big_blind;
  fields["exploitability"] = solution.exploitability;
  fields["samples"] = solution.samples;
  fields["stopped_by"] = to_string(solution.stopped_by);
  return fields;
}

}  // namespace

void bind_push_fold(nb::module_& m) {
  m.def("showdown", [](const std::vector<std::string>& ranges, const std::string& board,
                       const std::string& dead, std::optional<std::uint64_t> samples,
                       std::uint64_t seed) {
    return with_warnings(
        [&](DiagnosticSink sink) {
          return showdown(ranges, {board, dead, samples, seed}, sink);
        },
        [](ShowdownEquities& got) {
          return nb::make_tuple(array_from(got.equities), array_from(got.wins),
                                array_from(got.ties), array_from(got.combos),
                                got.samples > 0 ? array_from(got.standard_errors) : nb::none(),
                                got.samples);
        });
  });
  m.def("push_fold", [](const Spot& spot, const Seats& seats,
                        const std::vector<std::pair<DecisionPair, std::string>>& ranges,
                        const std::optional<DecisionPair>& focus, bool for_chips, double accuracy,
                        const SamplingOptions& run, const FutureOptions& future) {
    PushFoldOptions options{seats,          {},       {},          for_chips,    accuracy,
                            run.time_limit, run.seed, run.threads, run.observer, future};
    for (const auto& [at, range] : ranges) options.ranges.push_back({{at.first, at.second}, range});
    if (focus) options.focus = {focus->first, focus->second};
    return with_warnings([&](DiagnosticSink sink) { return push_fold(spot, options, sink); },
                         dict_of_solution);
  });
}

}  // namespace payjump::python
