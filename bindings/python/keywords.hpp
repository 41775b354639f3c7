#pragma once

#include <fmt/format.h>

#include <map>

#include "app/questions/model.hpp"
#include "app/questions/questions.hpp"
#include "bindings/python/native.hpp"
#include "io/read/formats/tree_json.hpp"

// How keywords fill a struct of options, each the member of its name.
namespace payjump::python {

// Visits the member at this path in `it`, if it has one.
#define AT(name, path)                                                \
  [&](auto& owner) {                                                  \
    if constexpr (requires { owner.path; }) visit(#name, owner.path); \
  }(it)
#define OWN(name) AT(name, name)

/// The members that no plain setting fills, in any struct of options.
void each_member(auto& it, const auto& visit) {
  OWN(spot), OWN(seats), OWN(hero), OWN(villain), OWN(first), OWN(second), OWN(ranges), OWN(focus);
  OWN(for_chips), OWN(in_chips), OWN(rule), OWN(leave), OWN(unit), OWN(method), OWN(tolerance);
  OWN(future), OWN(hands), OWN(next_blinds), OWN(next_ante), OWN(reading), OWN(threads);
  OWN(observer), AT(estimator, method.sampling.estimator), AT(threads, future.threads);
  OWN(players), OWN(average), OWN(spread), OWN(total_chips), AT(observer, method.sampling.observer);
  OWN(at), OWN(payouts), OWN(agreed), OWN(leave_below), AT(leave_below, terms.leave_below);
  OWN(tree), AT(open, sizes.open), AT(sb_open, sizes.sb_open), AT(reraise, sizes.reraise);
  AT(limps, sizes.limps), AT(threads, method.direct.threads), AT(threads, method.sampling.threads);
}

/// Those that Python's Spot has in the same form. The names come before the seats.
void each_of_spot(auto& it, const auto& visit) {
  OWN(stacks), OWN(payouts), OWN(names), OWN(stacks_before), OWN(others), OWN(others_unknown);
  OWN(bounties), OWN(others_bounty), OWN(progressive), OWN(bounties_unknown), OWN(skill);
  OWN(button), OWN(before_posting), OWN(not_dealt_in), OWN(away), OWN(dead_small_blind);
  OWN(other_game), AT(ante, blinds.ante), AT(big_blind_ante, blinds.big_blind_ante);
}

struct Given;
template <class T>
void fill(T& target, const Given& keywords);

/// A value from Python. It is read as its member's type says, and refused rather than guessed at.
struct Given {
  nb::handle value;
  std::string_view name;
  const Spot* spot = nullptr;  ///< Whose names may stand for seats.

  void require(bool holds, std::string_view rule) const {
    if (holds) return;
    throw InvalidInput("{} is {!r}, but it must be {}"_s.format(name, value, rule).c_str());
  }

  template <class T>
  [[nodiscard]] T as() const {
    T target{};
    write(target);
    return target;
  }
  [[nodiscard]] std::string text() const { return as<std::string>(); }
  [[nodiscard]] Given part(nb::handle item) const { return {item, name, spot}; }

  void write(bool& flag) const { flag = static_cast<bool>(nb::bool_(value)); }
  void write(std::string& words) const { require(nb::try_cast(value, words), "a string"); }
  void write(double& number) const {
    require(!nb::isinstance<nb::bool_>(value) && nb::try_cast(value, number), "a real number");
  }

  /// It may be written as 1e6. A seat may be a name.
  void write(std::integral auto& count) const {
    if (spot != nullptr && nb::isinstance<nb::str>(value)) {
      count = std::ranges::find(spot->names, text()) - spot->names.begin();
      return require(std::ranges::count(spot->names, text()) == 1, "the name of one seat");
    }
    require(std::fmod(as<double>(), 1) == 0 && nb::try_cast(nb::int_(value), count),
            sizeof count == 4 ? "whole, from 0 to 2**32 - 1" : "whole, from 0 to 2**64 - 1");
  }

  void write(Estimator& estimator) const { estimator = estimator_named(text()); }
  void write(DealRule& rule) const { rule = deal_rule_named(text()); }
  void write(Sizes::Limps& limps) const { limps = app::limps_named(text()); }
  void write(Action& action) const {
    if (!nb::isinstance<nb::str>(value)) return void(action = raise_to(as<double>()));
    const auto named = io::action_named(text());
    require(named.has_value(), "'fold', 'call' or the amount raised to");
    action = *named;
  }
  void write(Move& move) const {
    require(nb::len_hint(value) == 2, "a seat and an action");
    move = {part(value[0]).as<std::size_t>(), part(value[1]).as<Action>()};
  }
  void write(GivenMenu& menu) const {
    const bool is_node = nb::hasattr(value, "actions");
    require(is_node || nb::isinstance<nb::dict>(value),
            "a node, or a dict of 'line' and 'actions'");
    const auto member = [&](const char* key) {
      return is_node ? nb::object(value.attr(key)) : nb::object(value[key]);
    };
    menu = {part(member("line")).as<Line>(), part(member("actions")).as<std::vector<Action>>()};
  }
  void write(Method& method) const {
    require(text() != "montecarlo", "left to sample_equities and sample_places");
    method = method_named(text());
  }
  void write(FieldMethod& method) const {
    method.sampled = text() == "montecarlo";
    if (!method.sampled) write(method.direct.method);
  }

  // None leaves each of the rest as it is.

  template <class T>
  void write(std::optional<T>& maybe) const {
    if (!value.is_none()) write(maybe.emplace());
  }

  template <class T>
  void write(std::vector<T>& list) const {
    if (value.is_none()) return;
    require(!nb::isinstance<nb::str>(value), "a list");
    for (const nb::handle item : value) part(item).write(list.emplace_back());
  }

  void write(std::vector<double>& amounts) const {
    if (value.is_none()) return;
    amounts = list_of(nb::cast<Amounts>(call_python("_arguments", "numbers", value, name)));
  }

  template <class Fixed>
  requires std::same_as<Fixed, FixedRange> || std::same_as<Fixed, FixedAction>
  void write(std::vector<Fixed>& ranges) const {
    if (value.is_none()) return;
    for (const nb::handle key : value) {
      auto& [where, range] = ranges.emplace_back();
      part(key).write(where);
      part(value[key]).write(range);
    }
  }

  void write(Decision& decision) const {
    const Seats seats = nb::isinstance<nb::tuple>(value) ? as<Seats>() : Seats{as<std::size_t>()};
    require(!seats.empty(), "a seat, and those who are all in before it");
    decision = {seats[0], Seats(seats.begin() + 1, seats.end())};
  }

  void write(Blinds& blinds) const {
    if (value.is_none()) return;
    auto posts = as<std::vector<double>>();
    require(posts.size() == 2 || posts.size() == 4, "small and big, and perhaps the antes");
    posts.resize(4);
    blinds = {posts[0], posts[1], posts[2], posts[3]};
  }

  void write(std::function<bool(const SamplingProgress&)>& observer) const {
    if (value.is_none()) return;
    // Shared, since the library copies its options without the GIL.
    observer = [call = std::make_shared<nb::object>(nb::borrow(value))](const auto& progress) {
      const nb::gil_scoped_acquire held;
      const nb::object answer = (*call)(to_python(progress));
      return answer.is_none() || static_cast<bool>(nb::bool_(answer));
    };
  }

  /// From Python's Spot, or from a dict of some of its members, which is quicker.
  void write(Spot& target) const {
    const auto members = nb::cast<nb::dict>(
        nb::isinstance<nb::dict>(value) ? nb::borrow(value) : value.attr("_members")());
    const auto read = [&](const char* key, auto& member) {
      if (members.contains(key)) Given{members[key], key, &target}.write(member);
    };
    read("blinds", target.blinds);
    read("unseen", target.unseen);
    each_of_spot(target, read);
  }

  /// From a Future, or a number of hands.
  void write(FutureOptions& future) const {
    if (nb::hasattr(value, "hands")) return fill(future, Given{value.attr("_keywords")(), name});
    if (!value.is_none()) write(future.hands);
  }

  /// Any other struct, from a dict of its keywords.
  template <class T>
  requires std::is_aggregate_v<T>
  void write(T& options) const { fill(options, *this); }
};

template <class T>
std::string type_in_stub() {
  if constexpr (kIs<T, std::optional>) return type_in_stub<typename T::value_type>() + " | None";
  if (kIs<T, Result> || std::same_as<T, Table>) return nb::type_name(nb::type<T>()).c_str();
  if (std::same_as<T, Array>) return "numpy.typing.NDArray[numpy.float64]";
  if (std::is_arithmetic_v<T>) return std::same_as<T, bool> ? "bool" : "float";
  return std::is_enum_v<T> || std::same_as<T, std::string> ? "str" : "object";
}

/// Those of a T: its members above, and then each setting that `app::declare` points at another.
template <class T>
struct Keywords {
  Keywords() {
    each_member(sample, [&](const char* name, auto& member) { add(name, &member, true); });
    app::Settings settings;
    if constexpr (std::same_as<T, FutureOptions>) app::declare_model(settings, sample);
    if constexpr (requires { app::declare(settings, sample); }) app::declare(settings, sample);
    for (const app::Setting& setting : settings.all()) {
      if (setters.contains(setting.name) || !setting.choices.empty()) continue;
      std::visit([&](auto member) { add(setting.name, member, false); }, setting.target);
    }
  }

  /// No option of a question names a file.
  void add(std::string_view /*name*/, auto /*no_member*/, bool /*takes_names*/) {}
  template <class V>
  requires(!std::same_as<V, std::optional<Input>>) void add(std::string_view name, V* member,
                                                            bool takes_names) {
    const auto type = takes_names && std::same_as<V, std::size_t> ? "int | str" : type_in_stub<V>();
    if (!setters.contains(name)) in_stub += fmt::format(", {}: {} = ...", name, type);
    // The sample's member is at the same offset in every T.
    const auto offset = reinterpret_cast<char*>(member) - reinterpret_cast<char*>(&sample);
    setters.emplace(name, [=](T& target, nb::handle value) {
      Given given{value, name};
      if constexpr (requires { target.spot; }) given.spot = takes_names ? &target.spot : nullptr;
      given.write(*reinterpret_cast<V*>(reinterpret_cast<char*>(&target) + offset));
    });
  }

  T sample;
  std::multimap<std::string_view, std::function<void(T&, nb::handle)>> setters;
  std::string in_stub;
};

template <class T>
void fill(T& target, const Given& keywords) {
  static const Keywords<T> known;
  for (const auto& [key, value] : nb::cast<nb::dict>(keywords.value)) {
    const auto [first, last] = known.setters.equal_range(nb::cast<std::string_view>(key));
    if (first == last) throw nb::type_error("no keyword {!r}"_s.format(key).c_str());
    for (auto setter = first; setter != last; ++setter) setter->second(target, value);
  }
}

/// Binds call(T) as a function of T's keywords, of which `spot` must be given first.
template <class T>
void bind_call(nb::module_& m, const char* name, const auto& call) {
  const std::string result = type_in_stub<decltype(call(T()))>();
  const auto signature = fmt::format("def {}(*{}) -> {}", name, Keywords<T>().in_stub, result);
  const auto filled = [call](const nb::kwargs& all) { return call(Given{all, ""}.as<T>()); };
  m.def(name, filled, nb::sig(signature.c_str()));
}

}  // namespace payjump::python
