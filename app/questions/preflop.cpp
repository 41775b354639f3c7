#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>

#include "analysis/spot/spot.hpp"
#include "app/lines/shaped_tree.hpp"
#include "app/questions/questions.hpp"
#include "app/questions/solving.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump {
namespace app {
namespace {

using solver::Node;
using solver::TableGame;

/// A decision that comes up less often is left out of the result, unless it is named.
constexpr double kLeastReachShown = 1e-4;

constexpr std::size_t kMostSizes = 4;

/// From "2", "2/2.5", "[2, 2.5]" or "none".
void declare_sizes(Settings& settings, std::string_view usage, std::vector<double>& sizes,
                   std::string_view summary) {
  Setting& setting = settings.add(usage, {}, summary);
  const char* const unit = setting.placeholder == "BB" ? "bb" : "x";
  setting.read = [&sizes, unit, name = in_message(setting.name)](const std::string& text) {
    const std::string fault = name + " is " + io::cited(text) + ", ";
    const std::size_t comma = text.find(',');
    refuse_if(comma != io::kNowhere && io::leading_digits(text.substr(comma + 1)) > 0 &&
                  text.find_first_of(".[") == io::kNowhere,
              fault + "whose comma may be a decimal mark; write 2.5 for one size, or 2/5 for two");
    std::string spaced = io::is_word(text, "none") ? "" : text;
    std::ranges::replace_if(
        spaced,
        [](char byte) {
          return io::mentions("[],/", {&byte, 1});
        },
        ' ');
    sizes.clear();
    for (std::string_view rest = spaced; !io::trimmed(rest).empty();) {
      std::string_view word = io::take_word(rest);
      io::skip_suffix(word, {"x", unit});
      const auto size = core::double_in(word);
      refuse_if(!size, fault + "but it must be sizes, as 3" + unit + " or 2.5/3, or none");
      sizes.push_back(*size);
    }
  };
}

void check_sizes(const std::vector<double>& sizes, std::string_view name) {
  refuse_if(sizes.size() > kMostSizes,
            fmt::format("`{}` takes at most {} sizes", name, kMostSizes));
  for (const double size : sizes) {
    refuse_if(
        !(size >= 2 && size <= kDeepest),
        fmt::format("`{}` has {}, but a size must be from 2 to {} times the bet that it raises",
                    name, core::spelled(size), kDeepest));
  }
}

/// Deep stacks may sit at the table, and make their moves, if the decision asked about is short.
void check_depth(const TableGame& table, const Node* focus) {
  const bool is_decision = focus != nullptr && !focus->is_end();
  const double depth = is_decision ? depth_at(focus->betting()) : table.depth();
  if (std::round(depth) <= kDeepest) return;
  throw InvalidInput(Diagnostic::refusal(
      "too_deep",
      fmt::format("two stacks have {} big blinds or more, which is too deep: the game after the "
                  "flop is a fair model only up to {}; give a `line` to a shorter stack's "
                  "decision, or mend the `blinds`",
                  core::grouped(depth, 1), kDeepest),
      {{"blinds"}, {"line"}}));
}

/// Walks the lines that give their sizes first, so that a bare "raises" in another means the same.
void take_sizes(ShapedTree& tree, const PreflopOptions& options) {
  std::vector<std::pair<std::string_view, std::string_view>> lines;
  if (options.line) lines.emplace_back(*options.line, "`line`");
  for (const FixedAction& fixed : options.ranges) lines.emplace_back(fixed.line, "`range`");
  std::ranges::stable_sort(lines, {}, [&](const auto& line) {
    return std::ranges::count_if(moves_in(line.first, tree.positions().spot.names),
                                 [](const SaidMove& move) {
                                   return move.verb == SaidMove::Verb::raise && move.size.empty();
                                 });
  });
  for (const auto& [line, setting] : lines) tree.walk(line, setting);
}

ActionRanges ranges_in(ShapedTree& tree, std::span<const FixedAction> given) {
  ActionRanges ranges;
  for (const auto& [line, range] : given) {
    const Node& node = tree.walk(line, "`range`");
    refuse_if(moves_in(line, tree.positions().spot.names).back().verb == SaidMove::Verb::none,
              "a `range` is for an action, as in 'BTN raises=40%', but " + io::cited(line) +
                  " ends in none");
    ranges.emplace_back(&node, fixed_range(range, io::cited(line)));
  }
  return ranges;
}

/// Throws InvalidInput unless a line ends at a decision, or where there is betting to come.
void check_goes_on(const Node& node) {
  refuse_if(node.is_end() && node.betting().next_street().is_over(),
            "`line` ends the betting, with no decision and no play after the flop");
}

Flop flop_result(const Spot& spot, const TableGame& table, const ShapedTree& tree, bool for_chips,
                 const solver::Arrival& arrival) {
  const solver::Betting& betting = arrival.state.node.betting();
  const solver::Posting& posting = betting.posting();
  Flop flop;
  flop.path = path_to(arrival.state.node, tree.positions());
  flop.reach = arrival.state.reach;
  flop.pot = betting.pot();
  Spot behind = spot;
  behind.before_posting = false;
  for (std::size_t step = 0; step < posting.turns(); ++step) {
    const std::size_t turn = (posting.first_after_flop + step) % posting.turns();
    behind.stacks[table.seat_at(turn)] = betting.behind(turn);
    if (!solver::is_among(turn, betting.in())) continue;
    flop.seats.push_back(table.seat_at(turn));
    flop.behind.push_back(betting.behind(turn));
    flop.ranges.push_back(range_chart(arrival.ranges[turn]));
  }
  Diagnostics said_already;
  if (flop.seats.size() == 2 && !for_chips)
    flop.map = equity_map(behind, {flop.seats[0], flop.seats[1], flop.pot}, said_already);
  return flop;
}

}  // namespace

void declare(Settings& settings, PreflopOptions& options) {
  settings.seats(options.seats);
  settings.add("line LINE", &options.line,
               "Chart the decision after a line, as 'CO raises, BTN all in, BB'; seats that it "
               "passes over fold. One that ends at a flop gives what a postflop solver needs");
  Setting& range =
      settings.add("range LINE=RANGE", {},
                   "Fix an action, as 'BTN raises=40%'; the other decisions reply to it");
  range.repeats = true;
  range.read = [&](const std::string& text) {
    const std::size_t equals = text.rfind('=');
    refuse_if(equals == io::kNowhere, "`range` is " + io::cited(text) +
                                          ", but it must name an action, as in 'BTN raises=40%'");
    options.ranges.push_back({text.substr(0, equals), text.substr(equals + 1)});
  };
  declare_solving(settings, options);

  Sizes& sizes = options.sizes;
  settings.heading("The menus, which also have fold and all in");
  declare_sizes(settings, "open BB", sizes.open,
                "The first raise, and 1 more for each limper; several as 2/3 (default 2)");
  declare_sizes(settings, "sb_open BB", sizes.sb_open,
                "The same from the small blind (default 2.5)");
  declare_sizes(settings, "reraise TIMES", sizes.reraise,
                "The second raise, in times the first, and 1 more for each caller (default 3)");
  Setting& limps = settings.add("limps WHO", {}, "Who may limp, by default the small blind");
  limps.choices = {"none", "sb", "all"};
  limps.read = [&](const std::string& text) { sizes.limps = limps_named(text); };
  settings.add("callers N", &sizes.callers,
               "How many may call a raise, besides the last to act (default 2)");
  settings.add("all_in_above SHARE", &sizes.all_in_above,
               "A raise of more of the effective stack is all in (default 0.4)");
}

Sizes::Limps limps_named(std::string_view name) {
  refuse_if(name != "none" && name != "sb" && name != "all",
            "`limps` is " + io::cited(name) + ", but it must be none, sb or all");
  return name == "none" ? Sizes::Limps::none
         : name == "sb" ? Sizes::Limps::small_blind
                        : Sizes::Limps::all;
}

void check(const PreflopOptions& options) {
  check_effort(options.accuracy, options.time_limit);
  const Sizes& sizes = options.sizes;
  check_sizes(sizes.open, "open");
  check_sizes(sizes.sb_open, "sb_open");
  check_sizes(sizes.reraise, "reraise");
  refuse_if(!(sizes.all_in_above > 0 && sizes.all_in_above <= 1),
            "`all_in_above` is " + core::spelled(sizes.all_in_above) +
                ", but it must be above 0, and at most 1");
}

}  // namespace app

Preflop preflop(const Spot& spot, const PreflopOptions& options, DiagnosticSink sink) {
  using namespace app;
  check(options);
  const solver::Effort effort = effort_of(options);
  const TableGame table(spot, options.seats);

  ShapedTree tree(spot, table, options.sizes, options.tree, sink);
  take_sizes(tree, options);
  const Node* const focus = options.line ? &tree.walk(*options.line, "`line`") : nullptr;
  if (focus != nullptr) check_goes_on(*focus);
  check_depth(table, focus);
  auto fixed = fixed_play(ranges_in(tree, options.ranges), tree.positions());
  const auto is_kept = [&](const Node& node) {
    return tree.is_named(node) || node.betting().entered() == 0;
  };

  const Leaves leaves(spot, table, options.seats, options.for_chips, {}, effort, sink);
  const solver::Game game{
      tree.root(), leaves.stakes(), std::move(fixed), turns_away(spot, table), is_kept, focus};
  Preflop result;
  const solver::Solution solution = solve_hand(table, game, effort, result, sink);
  solver::State& root = *solution.root;
  solver::for_each_decision(root, [&](const solver::State& state) {
    if (state.reach < kLeastReachShown && !is_kept(state.node)) return;
    if (is_too_deep(state.node.betting()) && !tree.is_named(state.node)) return;
    if (&state.node == focus) result.focus = result.nodes.size();
    result.nodes.push_back(
        node_result(table, tree.positions(), game, solver::arrive_at(root, state.node)));
  });
  if (focus != nullptr) remark_on_focus(tree.positions(), game, root, sink);
  if (focus != nullptr && focus->is_end())
    result.flop =
        flop_result(spot, table, tree, options.for_chips, solver::arrive_at(root, *focus));
  return result;
}

}  // namespace payjump
