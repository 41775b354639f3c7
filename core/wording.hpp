#pragma once

#include <cstddef>
#include <string>

namespace payjump::core {

/// A number as an error message quotes it: the shortest text that reads back the same.
std::string spelled(double value);

/// "1st" for index 0. Ordinals mean the same to those who count from 0 and from 1.
std::string ordinal(std::size_t index);

}  // namespace payjump::core
