#pragma once

#include "bench/peer.hpp"

// Each registers a group of rows, and has a file of its own.

namespace payjump::bench {

void add_peer_rows(const Peer& peer);
void add_field_rows();
void add_memory_rows();
void add_thread_rows();
void add_table_rows();
void add_sampler_rows();
void add_cliff_rows();

}  // namespace payjump::bench
