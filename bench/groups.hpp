#pragma once

#include "bench/peer.hpp"
#include "bench/row.hpp"
#include "bench/timing.hpp"

// Each registers a group of rows, and has a file of its own.

namespace payjump::bench {

void add_peer_rows(const Peer& peer);
void add_field_rows();
void add_memory_rows();
void add_thread_rows();
void add_table_rows();
void add_sampler_rows();
void add_solver_rows();
void add_cliff_rows();

/// One call by the wall's clock, with the most "mebibytes" that it held.
Measured with_memory(const Call& call);

}  // namespace payjump::bench
