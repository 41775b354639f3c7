#pragma once

#include <boost/multiprecision/cpp_bin_float.hpp>

namespace payjump {

/// For tests: true values, from arithmetic that is not payjump's.
using FiftyDigits = boost::multiprecision::cpp_bin_float_50;

}  // namespace payjump
