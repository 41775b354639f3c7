#pragma once

#include <gmock/gmock.h>

#include <payjump/error.hpp>
#include <string>

namespace payjump {

/// For tests: matches a call that throws this error, with these words in its message.
template <class Refusal = InvalidInput>
auto IsRefusedWith(const std::string& words) {
  return testing::ThrowsMessage<Refusal>(testing::HasSubstr(words));
}

}  // namespace payjump
