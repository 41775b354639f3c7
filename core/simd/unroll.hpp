#pragma once

// Unrolls the next loop, so that its vectors stay in registers. Under the sanitizers they never
// do, and the unrolled code takes minutes to compile.
#ifdef PAYJUMP_SANITIZED
#define PAYJUMP_UNROLLED
#else
#define PAYJUMP_UNROLLED _Pragma("GCC unroll 16")
#endif
