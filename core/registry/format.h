// A format string, compiled into steps that both the parser and the printer run.
// <mlirc/dialect.h> describes the language.
#ifndef MLIRC_CORE_FORMAT_H
#define MLIRC_CORE_FORMAT_H

#include "registry/registry.h"

typedef enum step_kind {
  STEP_END,
  STEP_LITERAL,
  STEP_SPACE, // only printed
  STEP_NEWLINE,
  STEP_OPTIONAL, // runs on to the next step, or skips to `skip_to`
  STEP_JUMP,     // over the alternative of an optional group
  STEP_CUSTOM,   // the variables that it covers follow it, up to `skip_to`
  STEP_OPERANDS,
  STEP_TYPES,
  STEP_FUNCTIONAL_TYPE, // the two STEP_TYPES for its sides follow it
  STEP_PROPERTY,
  STEP_UNIT_PROPERTY, // stated by the literals of its optional group
  STEP_SUCCESSOR,
  STEP_REGION,
  STEP_ATTR_DICT,
  STEP_PARAM,
  STEP_STRUCT, // the STEP_PARAM for each field follows it, up to `skip_to`
} step_kind;

// In place of a group's index.
enum { ALL_OPERANDS = -1, ALL_RESULTS = -2 };

enum { STEP_TEXT_PADDING = 32 }; // zero bytes after a step's text

typedef struct format_step {
  uint8_t kind;
  bool space_before;
  bool is_qualified; // for an attribute dictionary: has its keyword
  bool is_inverted;  // of an optional group whose anchor is in the alternative
  int16_t index;     // of the group, property, successor, region, parameter or directive
  uint16_t skip_to;
  uint16_t anchor;
  uint16_t size;
  const char *text; // a literal, or a field's `name = `
} format_step;

struct format_program {
  const format_step *steps;
  const char *const *omitted; // the properties that the attribute dictionary leaves out
  bool is_bracketed;          // a type's or attribute's syntax is empty or begins with `<`
};

// Reports a faulty format and returns NULL. In a protected call.
const format_program *mc_compile_op_format(const op_class *class);

// Whether a parameter differs from what its absence means.
static inline bool mc_param_is_present(const mlirc_param_def *def, mlirc_param value) {
  switch (def->kind) {
  case MLIRC_PARAM_ATTR:
    return value.attr;
  case MLIRC_PARAM_TYPE:
    return value.type;
  case MLIRC_PARAM_LIST:
    return mlirc_array_count(value.attr);
  default:
    return def->arity == MLIRC_ONE || value.number != def->default_number;
  }
}

#endif
