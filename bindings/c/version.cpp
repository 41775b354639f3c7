#include <payjump/payjump.h>

#include <payjump/version.hpp>

const char* payjump_version() { return payjump::version(); }

const char* payjump_vector_target() { return payjump::vector_target(); }
