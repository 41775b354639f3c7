#include <cmath>
#include <payjump/bounties.hpp>
#include <payjump/error.hpp>
#include <utility>

#include "core/amounts.hpp"
#include "core/wording.hpp"

namespace payjump {

Bounties::Bounties(std::vector<double> seats, double others_average, double progressive)
    : seats_(std::move(seats)), others_average_(others_average), progressive_(progressive) {
  core::check_amounts(seats_, "bounty");
  if (!(others_average >= 0 && std::isfinite(others_average))) {
    throw InvalidInput("the average bounty on the others is " + core::spelled(others_average) +
                       ", but it must be finite and not negative");
  }
  if (!(progressive >= 0 && progressive <= 1)) {
    throw InvalidInput("the progressive share is " + core::spelled(progressive) +
                       ", but it must be from 0 to 1");
  }
}

}  // namespace payjump
