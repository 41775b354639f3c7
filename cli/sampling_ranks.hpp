#pragma once

#include <memory>

#include "io/checkpoint/checkpoint.hpp"
#include "montecarlo/run/ranks.hpp"

namespace payjump::cli {

/// Whether a launcher started this process as one of several, and not as the first.
bool is_following_rank();

/// Joins the other ranks if a launcher started several, and otherwise returns null without loading
/// MPI. Throws InvalidInput if this build cannot join them, or the first rank has a different run.
std::unique_ptr<montecarlo::Ranks> join_ranks(const io::RunIdentity& run);

}  // namespace payjump::cli
