// Stands in for calls that are not in the tree yet. Delete each as the real one lands.
#include <payjump/error.hpp>

#include "io/outcome_rows.hpp"

namespace payjump {

OutcomeFile read_outcome_file(const std::string&, std::size_t, const ReadOptions&) {
  throw InvalidInput("see cli/unlinked.cpp");
}

}  // namespace payjump
