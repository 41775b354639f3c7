// Asks the C++ calls what the command is asked: each line is [question, settings]. It fills their
// options by hand, and fails on a setting that it does not know.
#include <iostream>
#include <nlohmann/json.hpp>
#include <payjump/payjump.hpp>

namespace {

using namespace payjump;
using nlohmann::json;

class Given {
 public:
  explicit Given(json settings) : left_(std::move(settings)) {}

  json take(const char* name) {
    json value = left_.value(name, json());
    left_.erase(name);
    return value;
  }

  template <class T>
  void fill(const char* name, T& member) {
    if (const json value = take(name); !value.is_null()) member = value.get<T>();
  }

  template <class T>
  void fill(const char* name, std::optional<T>& member) {
    if (left_.contains(name)) fill(name, member.emplace());
  }

  void fill(const char* name, std::optional<Input>& member) {
    const json value = take(name);
    if (value.is_string()) member = value.get<std::string>();
    if (value.is_object()) member = std::filesystem::path(value["file"].get<std::string>());
  }

  Seats seats(const char* name) {
    Seats from_zero;
    const json value = take(name);
    for (const json& seat : value.is_number() ? json::array({value}) : value)
      from_zero.push_back(seat.get<std::size_t>() - 1);
    return from_zero;
  }

  void check_all_are_taken() const {
    if (!left_.empty()) throw std::logic_error("unknown settings: " + left_.dump());
  }

 private:
  json left_;
};

ReadOptions reading_in(Given& given) {
  ReadOptions options;
  if (const json file = given.take("file"); !file.is_null()) options.file = file.get<std::string>();
  if (const json mark = given.take("decimal"); !mark.is_null())
    options.decimal = mark.get<std::string>().front();
  given.fill("stacks", options.stacks);
  given.fill("payouts", options.payouts);
  given.fill("players_left", options.players_left);
  given.fill("entrants", options.entrants);
  given.fill("mystery_from", options.mystery_from);
  given.fill("spread", options.spread);
  given.fill("progressive", options.progressive);
  given.fill("no_bounties", options.no_bounties);
  for (const auto& [name, member] : {std::pair{"average_stack", &options.average_stack},
                                     {"total_chips", &options.total_chips},
                                     {"bounties", &options.bounties},
                                     {"others_bounty", &options.others_bounty},
                                     {"prize_pool", &options.prize_pool},
                                     {"chips_column", &options.chips_column},
                                     {"names_column", &options.names_column},
                                     {"prizes_column", &options.prizes_column},
                                     {"hand", &options.hand},
                                     {"mystery_pool", &options.mystery_pool},
                                     {"tournament", &options.tournament},
                                     {"starting_stack", &options.starting_stack},
                                     {"structure", &options.structure},
                                     {"encoding", &options.encoding},
                                     {"blinds", &options.blinds},
                                     {"ante", &options.ante},
                                     {"big_blind_ante", &options.big_blind_ante},
                                     {"button", &options.button},
                                     {"skill", &options.skill},
                                     {"skip_lines", &options.skip_lines},
                                     {"keep_lines", &options.keep_lines}})
    given.fill(name, *member);
  return options;
}

FutureOptions future_in(Given& given) {
  FutureOptions future;
  given.fill("future", future.hands);
  given.fill("next_level_in", future.next_level_in);
  given.fill("pruning", future.pruning);
  given.fill("time_limit", future.time_limit);
  if (const json level = given.take("next_blinds"); !level.is_null()) {
    future.next_blinds = Blinds{level[0], level[1]};
    if (level.size() > 2) future.next_ante = level[2];
  }
  return future;
}

/// What the questions about a hand share.
template <class Options>
Options model_in(Given& given) {
  Options options{.future = future_in(given)};
  given.fill("tolerance", options.tolerance);
  return options;
}

FieldMethod method_in(Given& given) {
  FieldMethod way;
  const json method = given.take("method");
  way.sampled = method == "montecarlo";
  if (!method.is_null() && !way.sampled)
    way.direct.method = method_named(method.get<std::string>());
  if (const json name = given.take("estimator"); !name.is_null())
    way.sampling.estimator = estimator_named(name.get<std::string>());
  given.fill("tolerance", way.direct.tolerance);
  given.fill("samples", way.sampling.samples);
  given.fill("target_error", way.sampling.target_error);
  given.fill("time_limit", way.sampling.time_limit);
  given.fill("seed", way.sampling.seed);
  return way;
}

/// From "3:1,2".
Decision decision_in(const std::string& text) {
  Seats seats;
  for (const char digit : text.substr(0, text.find('='))) {
    if (digit > '0' && digit <= '9') seats.push_back(digit - '1');
  }
  return {seats.front(), {seats.begin() + 1, seats.end()}};
}

/// What push/fold, preflop and review share.
template <class Options>
Options effort_in(Given& given) {
  Options options;
  if constexpr (requires { options.seats; }) options.seats = given.seats("seats");
  given.fill("chips", options.for_chips);
  given.fill("accuracy", options.accuracy);
  given.fill("time_limit", options.time_limit);
  given.fill("seed", options.seed);
  return options;
}

PreflopOptions betting_in(Given& given) {
  auto options = effort_in<PreflopOptions>(given);
  given.fill("line", options.line);
  given.fill("open", options.sizes.open);
  given.fill("sb_open", options.sizes.sb_open);
  given.fill("reraise", options.sizes.reraise);
  given.fill("callers", options.sizes.callers);
  given.fill("all_in_above", options.sizes.all_in_above);
  if (given.take("limps") == "all") options.sizes.limps = Sizes::Limps::all;
  for (const json& each : given.take("range")) {
    const std::string text = each;
    options.ranges.push_back({text.substr(0, text.find('=')), text.substr(text.find('=') + 1)});
  }
  const auto action = [](const json& said) { return said == "fold" ? kFold : raise_to(said); };
  for (const json& each : given.take("tree")) {
    GivenMenu& menu = options.tree.emplace_back();
    for (const json& move : each["line"])
      menu.line.push_back({move[0].get<std::size_t>() - 1, action(move[1])});
    for (const json& offered : each["actions"]) menu.actions.push_back(action(offered));
  }
  return options;
}

template <class Options>
Options solving_in(Given& given) {
  auto options = effort_in<Options>(given);
  options.future = future_in(given);
  if constexpr (requires { options.focus; }) {
    if (const json text = given.take("decision"); !text.is_null())
      options.focus = decision_in(text);
  }
  for (const json& each : given.take("range")) {
    const std::string text = each;
    options.ranges.push_back({decision_in(text), text.substr(text.find('=') + 1)});
  }
  return options;
}

json with_nulls(const std::vector<std::optional<double>>& entries) {
  json list = json::array();
  for (const auto& entry : entries) list.push_back(entry ? json(*entry) : json());
  return list;
}

json listed_hands(const Spot& spot, Given& given, DiagnosticSink sink) {
  auto options = model_in<HandsOptions>(given);
  options.seats = given.seats("seats");
  options.in_chips = given.take("units") == "chips";
  const json row = given.take("outcomes")[0];
  const json hand = given.take("showdowns")[0];
  const std::vector<double> amounts = hand.is_null() ? row : hand["bets"];
  const std::vector<int> ranks = hand.is_null() ? json::array() : hand["ranks"];
  const Showdowns played{amounts, ranks};
  const ListedHands hands =
      hand.is_null() ? ListedHands{amounts} : ListedHands{.showdowns = {&played, 1}};
  return price_hands(spot, hands, options, sink).values.totals();
}

json deals(const Spot& spot, Given& given, DiagnosticSink sink) {
  DealTerms terms;
  if (const json leave = given.take("leave"); leave.is_array()) {
    terms = {.leave = leave[0], .leave_below = {leave[1]}};
  } else if (!leave.is_null()) {
    terms.leave = leave;
  }
  given.fill("unit", terms.unit);
  const FutureOptions future = future_in(given);
  json amounts;
  for (const DealRule rule : {DealRule::icm, DealRule::chip, DealRule::saver, DealRule::even})
    amounts.push_back(spot_deal(spot, {rule, terms}, sink).amounts);
  if (!spot.skill.empty())
    amounts.push_back(spot_deal(spot, {DealRule::skill, terms}, sink).amounts);
  if (const json agreed = given.take("agreed"); !agreed.is_null())
    amounts.push_back(spot_deal(spot, {DealRule::agreed, terms, {}, agreed}, sink).amounts);
  if (future.hands > 0)
    amounts.push_back(spot_deal(spot, {DealRule::future, terms, future}, sink).amounts);
  return amounts;
}

json answer_of_spot(const std::string& question, const Spot& spot, Given& given,
                    DiagnosticSink sink) {
  if (question == "spot") return {spot.stacks, spot.payouts};
  if (question == "deal") return deals(spot, given, sink);
  if (question == "hands") return listed_hands(spot, given, sink);
  if (question == "equity") {
    const SpotEquities got = spot_equities(spot, {method_in(given), future_in(given)}, sink);
    return {got.values.totals(), got.standard_errors};
  }
  if (question == "places") {
    PlacesOptions options{.method = method_in(given)};
    options.seats = given.seats("seats");
    given.fill("top", options.top);
    const SpotPlaces got = spot_places(spot, options, sink);
    return {got.values, got.in_the_money, got.standard_errors, got.standard_deviations};
  }
  if (question == "bubble") {
    auto options = model_in<SpotBubbleOptions>(given);
    options.seats = given.seats("seats");
    const Bubble got = spot_bubble(spot, options, sink);
    return {with_nulls(got.all_in.factors), got.chip_values};
  }
  if (question == "call") {
    auto options = model_in<CallOptions>(given);
    options.hero = given.seats("hero").at(0);
    options.villain = given.seats("villain").at(0);
    given.fill("pot", options.pot);
    given.fill("call", options.call);
    const CallPrice got = price_call(spot, options, sink);
    return {got.values.totals(), with_nulls({got.needed_by_icm})};
  }
  if (question == "map") {
    auto options = model_in<MapOptions>(given);
    const Seats two = given.seats("between");
    options.first = two.at(0);
    options.second = two.at(1);
    options.in_chips = given.take("units") == "chips";
    given.fill("pot", options.pot);
    given.fill("chip_unit", options.chip_unit);
    given.fill("step", options.step);
    given.fill("max_error", options.max_error);
    const EquityMap got = equity_map(spot, options, sink);
    return {got.stacks, got.values.totals()};
  }
  const auto numbers_of = [](const auto& got) {
    json numbers{got.equities, got.exploitability};
    for (const auto& node : got.nodes) numbers.push_back(node.gain);
    return numbers;
  };
  if (question == "preflop") return numbers_of(preflop(spot, betting_in(given), sink));
  return numbers_of(push_fold(spot, solving_in<PushFoldOptions>(given), sink));
}

json ladder_made(Given& given) {
  LadderOptions options{given.take("entrants"), given.take("prize_pool")};
  given.fill("paid", options.paid);
  given.fill("min_cash", options.min_cash);
  given.fill("first", options.first);
  given.fill("unit", options.unit);
  return payout_ladder(options);
}

json stages_followed(Given& given) {
  StagesOptions options{given.take("entrants"), given.take("starting_stack")};
  given.fill("at", options.at);
  given.fill("spread", options.spread);
  json premiums;
  json entries;
  for (const Stage& stage :
       stages(Payouts(given.take("payouts").get<std::vector<double>>()), options)) {
    premiums.push_back(stage.risk_premium.value());
    entries.push_back(stage.starting_stack_equity);
  }
  return {premiums, entries};
}

json answer(const std::string& question, Given& given, DiagnosticSink sink) {
  if (question == "payouts") return ladder_made(given);
  if (question == "stages") return stages_followed(given);
  if (question == "showdown") {
    ShowdownOptions options;
    given.fill("board", options.board);
    given.fill("dead", options.dead);
    given.fill("samples", options.samples);
    given.fill("seed", options.seed);
    return showdown(given.take("ranges"), options, sink).equities;
  }
  ReadOptions reading = reading_in(given);
  if (question == "review" || question == "spot") given.fill("hero", reading.hero);
  if (given.take("flop") == true) {
    const FlopSpot flop = read_flop(reading, sink);
    const EquityMap got = equity_map(flop.spot, {flop.first, flop.second, flop.pot}, sink);
    return {got.stacks, got.values.totals()};
  }
  if (question != "review") return answer_of_spot(question, read_spot(reading, sink), given, sink);
  const Review got = review(reading, solving_in<ReviewOptions>(given), sink);
  json numbers = json::array({got.passed_over.size()});
  for (const ReviewedHand& hand : got.decisions) numbers.push_back({hand.cost_error, hand.cost});
  return numbers;
}

}  // namespace

int main() try {
  for (std::string line; std::getline(std::cin, line);) {
    const json asked = json::parse(line);
    Given given(asked[1]);
    Warnings warnings;
    json reply;
    try {
      reply["numbers"] = answer(asked[0], given, warnings);
      reply["warnings"] = warnings;
      given.check_all_are_taken();
    } catch (const InvalidInput& refusal) {
      reply = {{"error", refusal.what()}};
    }
    std::cout << reply << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
