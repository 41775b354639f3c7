#include <payjump/payouts.hpp>
#include <utility>

#include "core/amounts.hpp"

namespace payjump {

Payouts::Payouts(std::vector<double> prizes) : prizes_(std::move(prizes)) {
  core::check_prizes(prizes_);
}

}  // namespace payjump
