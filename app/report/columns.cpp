#include "app/report/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/report/spot_summary.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

/// Adds `count` players from `first`, or if they are over `most`, the largest and smallest stacks.
void add_excerpt(io::Excerpt& excerpt, std::span<const double> stacks, std::size_t first,
                 std::size_t count, std::size_t most) {
  std::vector<std::size_t> players(count);
  std::iota(players.begin(), players.end(), first);
  if (count > most) {
    const auto ahead = [&](std::size_t a, std::size_t b) {
      return stacks[a] != stacks[b] ? stacks[a] > stacks[b] : a < b;
    };
    const auto behind = [&](std::size_t a, std::size_t b) { return ahead(b, a); };
    const std::size_t each = most / 3;
    std::partial_sort(players.begin(), players.begin() + each, players.end(), ahead);
    std::partial_sort(players.rbegin(), players.rbegin() + each, players.rend() - each, behind);
    players.erase(players.begin() + each, players.end() - each);
    excerpt.notes.emplace_back(excerpt.rows.size() + each, more_rows(count - 2 * each));
  }
  excerpt.rows.insert(excerpt.rows.end(), players.begin(), players.end());
}

}  // namespace

io::Sheet player_sheet(const Spot& spot, std::span<const double> stacks,
                       std::span<const std::size_t> some) {
  constexpr std::size_t kWidestName = 32;
  const bool is_named = !spot.names.empty() || stacks.size() > spot.stacks.size();
  const auto player = [some](std::size_t row) { return some.empty() ? row : some[row]; };
  io::Sheet sheet{some.empty() ? stacks.size() : some.size()};
  sheet.add({"", "seat", "seat"}, [=](std::size_t row) { return player(row) + 1; });
  sheet
      .add({"", "name", is_named ? std::optional("name") : std::nullopt},
           [player, &spot](std::size_t row) { return player_name(spot, player(row)); })
      .widest = kWidestName;
  sheet.add(
      {"", "chips", "chips"}, [=](std::size_t row) { return stacks[player(row)]; },
      io::as_amount(io::chip_decimals(stacks)));
  return sheet;
}

void write_players(io::Output& out, const io::Sheet& players, const Spot& spot,
                   std::span<const double> stacks, bool all_rows) {
  constexpr std::size_t kMostListed = 30;
  constexpr std::size_t kMostOthers = 10;
  if (all_rows || stacks.size() <= kMostListed) return io::write_table(out, players);
  const std::size_t listed = spot.stacks.size();
  io::Excerpt excerpt;
  add_excerpt(excerpt, stacks, 0, listed, kMostListed);
  add_excerpt(excerpt, stacks, listed, stacks.size() - listed, kMostOthers);
  io::write_table(out, players, excerpt);
}

void set_seats(io::Sheet& keys, const Spot& spot, const Seats& seats) {
  keys.set({"seats"}, io::from_one(seats));
  keys.set_if(!spot.names.empty(), "names",
              io::list_of(seats.size(), [&](std::size_t at) { return spot.names[seats[at]]; }));
}

EquityColumns::EquityColumns(const EquityParts& parts)
    : values(parts),
      decimals(parts.has_bounties() ? io::money_decimals(parts.totals())
                                    : io::money_decimals(parts.prizes)) {}

void EquityColumns::add_to(io::Sheet& sheet, std::size_t first, std::size_t stride,
                           std::string_view key, std::string_view suffix) const {
  const auto add = [&](bool has_it, const char* part, const char* heading, auto value) {
    if (!has_it) return;
    std::string json(key);
    json.replace(json.find("{}"), 2, std::string(part) + "equities");
    sheet
        .add(
            {std::move(json), std::string(part).append("equity").append(suffix), heading},
            [=](std::size_t row) { return value(row * stride + first); }, io::as_amount(decimals))
        .is_optional = *part != '\0';
  };
  add(true, "", "equity", [&parts = values](std::size_t at) { return parts.total(at); });
  add(values.has_bounties(), "prize_", "prizes", io::indexed(values.prizes));
  add(values.has_bounties(), "bounty_", "bounties", io::indexed(values.bounties));
}

LadderSheet::LadderSheet(std::span<const double> prizes) {
  for (std::size_t place = 0; place < prizes.size(); ++place) {
    if (place == 0 || prizes[place] != prizes[place - 1]) starts.push_back(place);
  }
  runs.rows = starts.size();
  starts.push_back(prizes.size());
  const std::span<const std::size_t> from = starts;
  runs.add({"places", "", "place"},
           [from](std::size_t run) {
             const std::string first = core::grouped(from[run] + 1);
             return from[run + 1] > from[run] + 1 ? first + '-' + core::grouped(from[run + 1])
                                                  : first;
           })
      .to_the_right();
  // As 6.350, a prize would not read back.
  const bool is_in_cents = std::ranges::all_of(
      prizes, [](double prize) { return std::abs(std::remainder(100 * prize, 1)) < 1e-6; });
  runs.add(
      {"prize", "", "prize"}, [=](std::size_t run) { return prizes[from[run]]; },
      io::as_amount(is_in_cents ? 2 : io::money_decimals(prizes)));
}

}  // namespace payjump::app
