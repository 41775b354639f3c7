#include "validation/harness/published.hpp"

#include <vector>

namespace payjump::validation {

Errors PublishedRow::apd(Method method) const {
  if (method == Method::full) return {full_mean, full_max};
  if (method == Method::fast) return {fast_mean, fast_max};
  return {previous_mean, previous_max};
}

std::span<const PublishedRow> published_rows() {
  static const std::vector<PublishedRow> rows{
#include "published_rows.inc"
  };
  return rows;
}

}  // namespace payjump::validation
