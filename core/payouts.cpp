#include <payjump/error.hpp>
#include <payjump/payouts.hpp>
#include <string>
#include <utility>

#include "core/amounts.hpp"
#include "core/limits.hpp"

namespace payjump {

Payouts::Payouts(std::vector<double> prizes) : prizes_(std::move(prizes)) {
  if (prizes_.empty()) throw InvalidInput("there are no payouts: give at least first prize");
  if (prizes_.size() > kMaxPlaces) {
    throw InvalidInput("there are " + std::to_string(prizes_.size()) +
                       " paid places, but the limit is 10,000,000");
  }
  check_amounts(prizes_, "prize");
}

}  // namespace payjump
