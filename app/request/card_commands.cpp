// The commands that deal cards.
#include <mutex>

#include "app/report/reports.hpp"
#include "app/request/commands.hpp"
#include "app/review/review.hpp"
#include "cards/range.hpp"
#include "io/read/formats/tree_json.hpp"
#include "io/read/spot_loader.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

void declare_cards(Settings& settings, std::optional<std::size_t>& hand) {
  settings.add("cards HAND", {}, "Give the verdict for one hand, as K7o").read =
      [&](const std::string& text) {
        hand = cards::hand_in(text);
        refuse_if(!hand, "`cards` is " + io::cited(text) +
                             ", but it must be one hand, as 77, K7s, K7o or Kh7c");
      };
}

struct PushFoldHandler final : Handler {
  void declare(Settings& settings) override {
    declare_cards(settings, hand);
    app::declare(settings, options);
  }

  void check(const Request& request) const override {
    app::check(options);
    refuse_if(request.format() == "svg" && !request.gives("decision"),
              "`format='svg'` is the chart of one `decision`");
  }

  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    options.observer = reply.observer();
    report_push_fold(reply, line.spot, options, push_fold(line.spot, options, reply.said), hand);
  }

  PushFoldOptions options;
  std::optional<std::size_t> hand;
};

struct PreflopHandler final : Handler {
  void declare(Settings& settings) override {
    declare_cards(settings, hand);
    app::declare(settings, options);
    settings.add("tree FILE", &tree,
                 "A JSON list of lines, each with the actions that replace its menu");
  }

  void check(const Request& request) const override {
    app::check(options);
    const std::string& format = request.format();
    refuse_if((format == "svg" || format == "pio") && !options.line,
              "`format='" + format + "'` needs a `line`");
    refuse_if(tree == Input(std::filesystem::path("-")) &&
                  io::readers_of_standard_input(request.reading()) > 0,
              "standard input cannot hold both the spot and the `tree`");
  }

  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    if (tree) {
      const std::lock_guard lock(read->mutex);
      if (!read->menus) read->menus = io::read_menus(io::read_input(*tree, "`tree`", {}));
      options.tree = *read->menus;
    }
    options.observer = reply.observer();
    report_preflop(reply, line.spot, options, preflop(line.spot, options, reply.said), hand);
  }

  /// The spots of a batch share one reading of the tree.
  struct ReadOnce {
    std::mutex mutex;
    std::optional<std::vector<GivenMenu>> menus;
  };

  PreflopOptions options;
  std::optional<std::size_t> hand;
  std::optional<Input> tree;
  std::shared_ptr<ReadOnce> read = std::make_shared<ReadOnce>();
};

struct ReviewHandler final : HandlerOf<ReviewOptions> {
  void declare(Settings& settings) override {
    HandlerOf::declare(settings);
    settings.heading("Running");
    settings.add("part K/N", {}, "Only every Nth hand from the Kth, to share a review out").read =
        [this](const std::string& text) {
          std::string_view parts = text;
          const std::size_t index = io::place_number_in(io::take_until(parts, '/'));
          part = {index - 1, io::place_number_in(parts)};
          refuse_if(part.index >= part.parts,
                    "`part` is " + io::cited(text) + ", but it must be as 2/8");
        };
  }

  [[nodiscard]] io::SpotLine load(const Request& request, DiagnosticSink sink) const override {
    io::SpotLine line = io::load_tournament(request.reading(), !options.for_chips, sink);
    // A range names seats of the one hand.
    if (request.gives("range")) check_is_one_hand(line.hands, "range");
    line.spot = line.hands.front().table;
    return line;
  }

  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    options.observer = reply.observer();
    const auto show = [&](const ReviewedHand& hand) {
      if (reply.front_end.is_page()) report_verdict(reply, hand, options.for_chips);
    };
    report_review(reply, review_of(line.hands, options, part, reply.said, show), options);
  }

  ReviewPart part;
};

struct ShowdownHandler final : Handler {
  void declare(Settings& settings) override {
    settings.add("ranges RANGE", &ranges, "As AhKd, AKs, 15%, any, or '77+ A9o+ A5s-A2s KQo:0.5'");
    app::declare(settings, options);
  }

  void check(const Request& /*request*/) const override {}

  void answer(const Request& /*request*/, const io::SpotLine& /*line*/, Reply& reply) override {
    report_showdown(reply, ranges, showdown(ranges, options, reply.said));
  }

  std::vector<std::string> ranges;
  ShowdownOptions options;
};

}  // namespace

Command pushfold_command() {
  return {.about = {"pushfold",
                    "Which hands go all in, at each seat and against each shove",
                    {"payjump pushfold --stacks 9000,5000,3000 --payouts 65,35 --blinds 300/600",
                     "payjump pushfold spot.json --decision BB:BTN --cards K7o",
                     "payjump pushfold spot.json --decision SB --range BB:SB=20%",
                     "payjump pushfold spot.json --decision BTN --format svg > chart.svg"}},
          .handler = handler_of<PushFoldHandler>,
          .has_long_tables = true,
          .own_formats = {"svg"}};
}

Command preflop_command() {
  return {.about = {"preflop",
                    "Which hands raise, call, limp or go all in, with up to 40 big blinds",
                    {"payjump preflop --stacks 9000,5000,3000 --payouts 65,35 --blinds 100/200",
                     "payjump preflop spot.json --line 'CO raises, BTN all in, BB' --cards AJo",
                     "payjump preflop spot.json --line 'BTN raises' --range 'BTN raises=60%'",
                     "payjump preflop spot.json --line BTN --format svg > chart.svg",
                     "payjump preflop spot.json --line 'BTN raises, BB calls' --format pio"}},
          .handler = handler_of<PreflopHandler>,
          .has_long_tables = true,
          .own_formats = {"svg", "pio"}};
}

Command review_command() {
  return {
      .about = {"review",
                "What each decision before the flop cost in hand histories, worst first",
                {"payjump review export.zip --chips",
                 "payjump review hands.txt --payouts lobby.txt --entrants 90 --starting-stack 2000",
                 "payjump review hands.txt --payouts 50,30,20 --hand 170-211 --players-left 9",
                 "payjump review hands.txt --chips --hand 12 --range BTN=any"}},
      .handler = handler_of<ReviewHandler>,
      .reads = Command::Reads::history,
      .has_long_tables = true,
      .has_hero = true};
}

Command showdown_command() {
  return {.about = {"showdown",
                    "The equities of 2 to 10 hands or ranges that are all in",
                    {"payjump showdown AKs QQ", "payjump showdown K7o '22+ Ax K9s+ KJo+'",
                     "payjump showdown AhKh QsQd 15% --board 2h7hJc"}},
          .handler = handler_of<ShowdownHandler>,
          .reads = Command::Reads::nothing};
}

}  // namespace payjump::app
