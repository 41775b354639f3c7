#pragma once

/* Marks what the shared library exports; everything else in it is hidden. The DLL has a list. */
#ifdef _WIN32
#define PAYJUMP_API
#else
#define PAYJUMP_API __attribute__((visibility("default")))
#endif
