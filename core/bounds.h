// The limits on input. docs/limits.md states them for users.
#ifndef MLIRC_CORE_BOUNDS_H
#define MLIRC_CORE_BOUNDS_H

enum {
  MAX_NESTING = 512,     // of regions, types and attributes as written
  TYPES_PER_LEVEL = 5,   // of a dialect: C++ nests its structs deeply, and they take little stack
  MAX_NODE_DEPTH = 4096, // of a type or attribute, counting through aliases
  MAX_NODE_WEIGHT = 256 << 20, // bytes that one type or attribute expands to through aliases
  MAX_RESULTS = 65535,         // of one op, and as many regions
  MAX_INTEGER_WIDTH = (1 << 24) - 1,
};

#endif
