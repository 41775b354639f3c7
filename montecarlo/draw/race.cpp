#include "montecarlo/draw/race.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <payjump/version.hpp>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/platform/memory.hpp"
#include "core/simd/aligned_array.hpp"
#include "montecarlo/draw/sorting_network.hpp"

namespace payjump::montecarlo {
namespace {

void sort_by_time(std::span<std::uint32_t> keys, const Finish& finish) {
  std::sort(keys.begin(), keys.end(), [&](std::uint32_t a, std::uint32_t b) {
    return std::pair(finish.time_of(a & finish.player_mask), a) <
           std::pair(finish.time_of(b & finish.player_mask), b);
  });
}

class GroupRace final : public Race {
 public:
  GroupRace(const Clocks& clocks, std::size_t places)
      : clocks_(clocks),
        places_(places),
        sorted_(std::min(places + kLookAhead, clocks.players())),
        rows_(std::max(kLeastNetworkRows, std::bit_ceil(clocks.players()))),
        // The keys' range: it is rare for two clocks to finish before it, or after it.
        format_(0x1p-7 / clocks.total_rate(), 8 / clocks.slowest_rate(), rows_),
        times_(core::aligned_array(clocks.players() * columns_ + kVectorPadding, 0.0)),
        keys_(core::aligned_array(rows_ * columns_, ~std::uint32_t{0})) {}

  Finish run(std::uint64_t sample) override {
    const std::size_t column = sample & (columns_ - 1);
    if (sample - column != first_) run_group(sample - column);
    return finish_in(column);
  }

 private:
  /// The places sorted past those wanted, to see where a tie for the last of them ends.
  static constexpr std::size_t kLookAhead = 4;

  [[nodiscard]] Finish finish_in(std::size_t column) const {
    return Finish{keys_.get(), times_.get(), columns_, format_.player_mask}.in_column(column);
  }

  void run_group(std::uint64_t first) {
    first_ = first;
    clocks_.draw_group(first, times_.get());
    make_keys(times_.get(), clocks_.players(), format_, keys_.get());
    sort_columns(keys_.get(), clocks_.players(), sorted_);
    const std::size_t end = std::min(places_, sorted_ - 1);
    for (std::size_t place = 0;
         (place = find_tie(keys_.get(), place, end, format_.player_mask)) < end; ++place) {
      for (std::size_t column = 0; column < columns_; ++column) {
        if (ties_with_next(place, column)) settle_tie(place, column);
      }
    }
  }

  std::uint32_t& key(std::size_t place, std::size_t column) {
    return keys_[place * columns_ + column];
  }

  bool ties_with_next(std::size_t place, std::size_t column) {
    return (key(place, column) ^ key(place + 1, column)) <= format_.player_mask;
  }

  void settle_tie(std::size_t first, std::size_t column) {
    if (first > 0 && ties_with_next(first - 1, column)) return;  // settled from its start
    std::size_t end = first + 2;
    while (end < sorted_ && ties_with_next(end - 1, column)) ++end;

    tied_.clear();
    if (end == sorted_ && sorted_ < clocks_.players()) {
      // The tie may go on among the keys that the network threw away: start again from the times.
      first = 0;
      tied_.resize(clocks_.players());
      std::iota(tied_.begin(), tied_.end(), 0);
    } else {
      for (std::size_t place = first; place < end; ++place) tied_.push_back(key(place, column));
    }
    sort_by_time(tied_, finish_in(column));
    for (std::size_t place = first; place < end; ++place) key(place, column) = tied_[place - first];
  }

  const Clocks& clocks_;
  std::size_t columns_ = Clocks::group_size();
  std::size_t places_;
  std::size_t sorted_;
  std::size_t rows_;
  KeyFormat format_;
  core::AlignedArray<double> times_;
  core::AlignedArray<std::uint32_t> keys_;
  std::vector<std::uint32_t> tied_;
  std::uint64_t first_ = std::numeric_limits<std::uint64_t>::max();
};

class SingleRace final : public Race {
 public:
  SingleRace(const Clocks& clocks, std::size_t places)
      : clocks_(clocks),
        places_(places),
        player_mask_(std::bit_ceil(clocks.players()) - 1),
        times_(core::zeroed_vector(clocks.players() + kVectorPadding)),
        keys_(clocks.players()),
        order_(clocks.players()) {}

  Finish run(std::uint64_t sample) override {
    clocks_.draw(sample, times_.data());
    std::size_t early = sort_those_before(cutoff_);
    if (early < places_) {
      early = sort_those_before(kNever);
      // Later samples sort only the clocks before this cutoff, six standard deviations past the
      // last place wanted. One that falls short sorts them all, so it changes no result.
      const std::size_t safe = places_ + 6 * static_cast<std::size_t>(std::sqrt(places_)) + 8;
      cutoff_ = safe < early ? times_[keys_[safe] & player_mask_] : kNever;
    }

    const Finish finish{order_.data(), times_.data(), 1, ~std::uint32_t{0}};
    for (std::size_t first = 0, end = 0; first < places_; first = end) {
      for (; end < early && (keys_[end] ^ keys_[first]) <= player_mask_; ++end) {
        order_[end] = keys_[end] & player_mask_;
      }
      if (end > first + 1) sort_by_time({&order_[first], end - first}, finish);
    }
    return finish;
  }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  /// Gathers those clocks' keys by branchless compaction, sorts them, and returns their count.
  std::size_t sort_those_before(double cutoff) {
    const std::uint64_t time_mask = ~player_mask_;
    const std::size_t players = keys_.size();
    std::size_t early = 0;
    for (std::size_t player = 0; player < players; ++player) {
      keys_[early] = (std::bit_cast<std::uint64_t>(times_[player]) & time_mask) | player;
      early += times_[player] < cutoff ? 1 : 0;
    }
    if (has_vectors_) {
      sorter_(keys_.data(), early, hwy::SortAscending());
    } else {
      std::sort(keys_.begin(), keys_.begin() + early);
    }
    return early;
  }

  const Clocks& clocks_;
  std::size_t places_;
  std::uint64_t player_mask_;
  std::vector<double> times_;
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint32_t> order_;
  hwy::Sorter sorter_;
  /// Without them, the sort of Highway 1.2 aborts.
  bool has_vectors_ = std::string_view(vector_target()) != "SCALAR";
  double cutoff_ = 0;
};

}  // namespace

void add_times_up_to(double horizon, const Finish& finish, std::size_t samples,
                     std::span<double> sums) {
  const double* times = finish.times;
  for (double& sum : sums) {
    double batch = 0;
    for (std::size_t sample = 0; sample < samples; ++sample)
      batch += std::min(times[sample], horizon);
    sum += batch;
    times += finish.stride;
  }
}

std::unique_ptr<Race> make_group_race(const Clocks& clocks, std::size_t places) {
  return std::make_unique<GroupRace>(clocks, places);
}

std::unique_ptr<Race> make_single_race(const Clocks& clocks, std::size_t places) {
  return std::make_unique<SingleRace>(clocks, places);
}

std::unique_ptr<Race> make_race(const Clocks& clocks, std::size_t places) {
  return clocks.players() <= kMostPlayersInGroupRace ? make_group_race(clocks, places)
                                                     : make_single_race(clocks, places);
}

}  // namespace payjump::montecarlo
