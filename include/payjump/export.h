#pragma once

/* Marks what libpayjump.so exports; everything else in it is hidden. */
#define PAYJUMP_API __attribute__((visibility("default")))
