// The `dlti` dialect: lists of keys and values that describe a data layout or a target.
#include "map.h"
#include "vec.h"

#include <mlirc/dlti.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

typedef enum dlti_kind {
  DLTI_ENTRY,
  DLTI_SPEC,
  DLTI_MAP,
  DLTI_SYSTEM,
  DLTI_DEVICE,
  DLTI_FUNCTION_POINTER_ALIGNMENT,
  DLTI_KIND_COUNT,
} dlti_kind;

static const mlirc_attr_def attr_defs[DLTI_KIND_COUNT + 1];

static bool is_kind(const mlirc_attr *attr, dlti_kind kind) {
  return attr && mlirc_attr_def_of(attr) == &attr_defs[kind];
}

static bool is_string(const mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING;
}

// --- Making and reading ---

mlirc_attr *mlirc_dlti_entry(mlirc_attr *key, mlirc_attr *value) {
  mlirc_param params[] = {{.attr = key}, {.attr = value}};
  return key ? mlirc_attr_get(mlirc_attr_context(key), &attr_defs[DLTI_ENTRY], params, 2) : NULL;
}

mlirc_attr *mlirc_dlti_entry_key(const mlirc_attr *entry) {
  return mlirc_attr_params(entry)[0].attr;
}

mlirc_attr *mlirc_dlti_entry_value(const mlirc_attr *entry) {
  return mlirc_attr_params(entry)[1].attr;
}

// A spec, a map, a system and a device are each an array of entries.
static mlirc_attr *entry_list(mlirc_context *ctx, const mlirc_attr_def *def,
                              mlirc_attr *const *entries, size_t count) {
  return mlirc_attr_get(ctx, def, &(mlirc_param){.attr = mlirc_array_attr(ctx, entries, count)}, 1);
}

mlirc_attr *mlirc_dlti_spec(mlirc_context *ctx, mlirc_attr *const *entries, size_t count) {
  return entry_list(ctx, &attr_defs[DLTI_SPEC], entries, count);
}

bool mlirc_attr_is_dlti_spec(const mlirc_attr *attr) { return is_kind(attr, DLTI_SPEC); }

size_t mlirc_dlti_spec_count(const mlirc_attr *spec) {
  return spec ? mlirc_array_count(mlirc_attr_params(spec)[0].attr) : 0;
}

mlirc_attr *mlirc_dlti_spec_entry(const mlirc_attr *spec, size_t index) {
  return mlirc_array_element(mlirc_attr_params(spec)[0].attr, index);
}

mlirc_attr *mlirc_dlti_function_pointer_alignment(mlirc_context *ctx, uint64_t alignment,
                                                  bool function_dependent) {
  return mlirc_attr_get(ctx, &attr_defs[DLTI_FUNCTION_POINTER_ALIGNMENT],
                        (mlirc_param[]){{alignment}, {function_dependent}}, 2);
}

bool mlirc_attr_is_dlti_function_pointer_alignment(const mlirc_attr *attr) {
  return is_kind(attr, DLTI_FUNCTION_POINTER_ALIGNMENT);
}

// --- Syntax ---

// pair ::= (type | string) separator attribute
static mlirc_attr *accept_pair(mlirc_parser *parser, const char *separator) {
  mlirc_attr *key = mlirc_parser_peek(parser) == '"' ? mlirc_parse_quoted(parser)
                                                     : mlirc_type_attr(mlirc_accept_type(parser));
  if (!key)
    return NULL;
  mlirc_expect(parser, separator);
  return mlirc_dlti_entry(key, mlirc_parse_attr(parser));
}

static void print_pair(mlirc_printer *printer, mlirc_attr *entry, const char *separator) {
  mlirc_print_attr(printer, mlirc_dlti_entry_key(entry));
  mlirc_print_text(printer, separator);
  mlirc_print_attr(printer, mlirc_dlti_entry_value(entry));
}

// entry ::= `<` pair `>`, with a comma in the pair
static mlirc_attr *parse_entry(mlirc_parser *parser, const mlirc_attr_def *def) {
  (void)def;
  mlirc_expect(parser, "<");
  mlirc_attr *entry = accept_pair(parser, ",");
  if (!entry)
    mlirc_parser_expected(parser, "a type or a string as the key");
  mlirc_expect(parser, ">");
  return entry;
}

static void print_entry(mlirc_printer *printer, mlirc_attr *entry) {
  mlirc_print_text(printer, "<");
  print_pair(printer, entry, ", ");
  mlirc_print_text(printer, ">");
}

// list ::= (`<` (item (`,` item)*)? `>`)?
// item ::= pair, with `=` in it | `#dlti.dl_entry` entry
static mlirc_attr *parse_list(mlirc_parser *parser, const mlirc_attr_def *def) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec entries = {0};
  if (!mlirc_accept(parser, "<"))
    return entry_list(ctx, def, NULL, 0);
  if (mlirc_parser_peek(parser) != '>') {
    do {
      mlirc_mark mark = mlirc_parser_mark(parser);
      mlirc_attr *entry = accept_pair(parser, "=");
      if (!entry)
        entry = mlirc_parse_attr(parser);
      if (!is_kind(entry, DLTI_ENTRY))
        mlirc_parser_fail(parser, mark, "expected 'key = value' or a #dlti.dl_entry");
      vec_push(ctx, &entries, entry);
    } while (mlirc_accept(parser, ","));
  }
  mlirc_expect(parser, ">");
  mlirc_attr *list = entry_list(ctx, def, entries.items, entries.count);
  vec_free(ctx, &entries);
  return list;
}

static void print_list(mlirc_printer *printer, mlirc_attr *list) {
  mlirc_print_text(printer, "<");
  for (size_t i = 0; i < mlirc_dlti_spec_count(list); i++) {
    mlirc_print_text(printer, i ? ", " : "");
    print_pair(printer, mlirc_dlti_spec_entry(list, i), " = ");
  }
  mlirc_print_text(printer, ">");
}

// --- Rules for any list ---

static bool describes_target(const mlirc_attr *list) {
  return is_kind(list, DLTI_SYSTEM) || is_kind(list, DLTI_DEVICE);
}

static const char *list_entry_fault(mlirc_attr *list, mlirc_attr *entry, pointer_map *keys) {
  mlirc_context *ctx = mlirc_attr_context(list);
  mlirc_attr *key = mlirc_dlti_entry_key(entry);
  if (!is_string(key) && describes_target(list))
    return "the keys of a target's description must be strings";
  if (is_kind(list, DLTI_SYSTEM) && !is_kind(mlirc_dlti_entry_value(entry), DLTI_DEVICE))
    return "each value of a system's description must be a #dlti.target_device_spec";
  if (is_string(key) && !mlirc_string_attr_value(key).size && !is_kind(list, DLTI_SYSTEM))
    return "a key can't be the empty string";
  if (!mc_map_add(ctx, keys, key))
    return mlirc_format(ctx, "the key %s is given twice", mlirc_attr_text(key));
  return NULL;
}

typedef struct list_check {
  mlirc_attr *list;
  const char *fault;
} list_check;

static bool check_entries(void *user) {
  list_check *check = user;
  pointer_map keys = {0};
  for (size_t i = 0; i < mlirc_dlti_spec_count(check->list) && !check->fault; i++)
    check->fault = list_entry_fault(check->list, mlirc_dlti_spec_entry(check->list, i), &keys);
  mc_map_free(mlirc_attr_context(check->list), &keys);
  return true;
}

static const char *verify_list(mlirc_attr *list) {
  if (!mlirc_dlti_spec_count(list) && describes_target(list))
    return "a target's description needs at least one entry";
  list_check check = {list};
  return mlirc_protect(mlirc_attr_context(list), check_entries, &check) ? check.fault
                                                                        : "out of memory";
}

// --- Rules for a module's layout. Each returns what is wrong with an entry, or NULL. ---

static const char *alignments_fault(mlirc_attr *value) {
  mlirc_type *type = mlirc_attr_type(value);
  if (mlirc_attr_kind_of(value) != MLIRC_ATTR_DENSE_ELEMENTS ||
      !mlirc_type_is_integer(mlirc_type_element(type), 64))
    return "needs dense i64 elements as its alignments";
  int64_t count = mlirc_type_element_count(type);
  if (count != 1 && count != 2)
    return "needs an ABI alignment, and may have a preferred one after it";
  if (mlirc_integer_attr_unsigned(mlirc_dense_elements_get(value, (size_t)count - 1)) <
      mlirc_integer_attr_unsigned(mlirc_dense_elements_get(value, 0)))
    return "prefers an alignment that is less than its ABI alignment";
  return NULL;
}

static const char *type_entry_fault(mlirc_type *key, mlirc_attr *value) {
  switch (mlirc_type_kind_of(key)) {
  case MLIRC_TYPE_INDEX:
    return mlirc_attr_kind_of(value) == MLIRC_ATTR_INTEGER ? NULL : "needs an integer as its width";
  case MLIRC_TYPE_INTEGER:
  case MLIRC_TYPE_FLOAT:
    return alignments_fault(value);
  default:
    if (!mlirc_type_def_of(key)->verify_layout)
      return "is for a type whose layout can't be set";
    return mlirc_type_def_of(key)->verify_layout(key, value);
  }
}

static bool has_prefix(mlirc_string name, const char *prefix) {
  return name.size > strlen(prefix) && !memcmp(name.data, prefix, strlen(prefix));
}

static const char *named_entry_fault(mlirc_attr *key, mlirc_attr *value) {
  static const char *const known[] = {
      "dlti.alloca_memory_space",  "dlti.default_memory_space", "dlti.function_pointer_alignment",
      "dlti.global_memory_space",  "dlti.legal_int_widths",     "dlti.mangling_mode",
      "dlti.program_memory_space", "dlti.stack_alignment",
  };
  mlirc_string name = mlirc_string_attr_value(key);
  if (mlirc_string_is(name, "dlti.endianness")) {
    mlirc_string order = is_string(value) ? mlirc_string_attr_value(value) : (mlirc_string){0};
    bool is_known = mlirc_string_is(order, "big") || mlirc_string_is(order, "little");
    return is_known ? NULL : "must be \"big\" or \"little\"";
  }
  for (size_t i = 0; i < COUNT_OF(known); i++)
    if (mlirc_string_is(name, known[i]))
      return NULL;
  bool is_reserved = has_prefix(name, "dlti.") || has_prefix(name, "builtin.");
  return is_reserved ? "is not one that its dialect defines" : NULL;
}

static bool verify_layout_entries(mlirc_op *module, mlirc_attr *spec) {
  for (size_t i = 0; i < mlirc_dlti_spec_count(spec); i++) {
    mlirc_attr *key = mlirc_dlti_entry_key(mlirc_dlti_spec_entry(spec, i));
    mlirc_attr *value = mlirc_dlti_entry_value(mlirc_dlti_spec_entry(spec, i));
    const char *fault = is_string(key) ? named_entry_fault(key, value)
                                       : type_entry_fault(mlirc_type_attr_value(key), value);
    if (fault)
      return mlirc_op_error(module, "data layout entry %s %s", mlirc_attr_text(key), fault);
  }
  return true;
}

static bool is_module(const mlirc_op *op) {
  const mlirc_op_def *def = mlirc_op_def_of(op);
  return def && !strcmp(def->name, "builtin.module");
}

// A nested module may add named entries to those around it, but not change them.
static bool verify_layout_nesting(mlirc_op *module) {
  mlirc_context *ctx = mlirc_op_context(module);
  pointer_map entries = {0};
  mlirc_attr *changed = NULL;
  for (mlirc_op *op = module; op && !changed; op = mlirc_op_parent(op)) {
    mlirc_attr *spec = is_module(op) ? mlirc_op_attribute(op, "dlti.dl_spec") : NULL;
    for (size_t i = 0; is_kind(spec, DLTI_SPEC) && i < mlirc_dlti_spec_count(spec); i++) {
      mlirc_attr *entry = mlirc_dlti_spec_entry(spec, i);
      mlirc_attr *key = mlirc_dlti_entry_key(entry);
      mlirc_attr *inner = mc_map_get(&entries, key);
      if (is_string(key) && inner && inner != entry)
        changed = key;
      mc_map_put(ctx, &entries, key, entry);
    }
  }
  mc_map_free(ctx, &entries);
  return !changed || mlirc_op_error(module, "data layout entry %s differs from an outer module's",
                                    mlirc_attr_text(changed));
}

// Each attribute that an op may hold is named after its kind.
static bool verify_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  for (dlti_kind kind = DLTI_SPEC; kind <= DLTI_SYSTEM; kind++) {
    if (strcmp(name, attr_defs[kind].name) != 0)
      continue;
    if (!is_kind(value, kind))
      return mlirc_op_error(op, "attribute '%s' must be a #%s", name, name);
    return kind != DLTI_SPEC || !is_module(op) ||
           (verify_layout_entries(op, value) && verify_layout_nesting(op));
  }
  return mlirc_op_error(op, "has the attribute '%s', which the dlti dialect doesn't define", name);
}

// --- Descriptors ---

static bool is_key(mlirc_attr *attr) {
  return is_string(attr) || mlirc_attr_kind_of(attr) == MLIRC_ATTR_TYPE;
}

static const mlirc_attr_constraint a_key = {"a string or a type", .accepts = is_key};
static const mlirc_attr_constraint an_entry = {"a #dlti.dl_entry", &attr_defs[DLTI_ENTRY]};
static const mlirc_attr_constraint some_entries = {"an array of entries", .element = &an_entry};
static const mlirc_param_def list_params[] = {{"entries", .attr = &some_entries}, {0}};

#define LIST(kind, name, summary)                                                                  \
  [kind] = {name, summary, kind, list_params, NULL, parse_list, print_list, verify_list}

static const mlirc_attr_def attr_defs[DLTI_KIND_COUNT + 1] = {
    [DLTI_ENTRY] = {"dlti.dl_entry", "A key and its value", DLTI_ENTRY,
                    MLIRC_PARAMS({"key", .attr = &a_key}, {"value"}), .parse = parse_entry,
                    .print = print_entry},
    LIST(DLTI_SPEC, "dlti.dl_spec", "A data layout"),
    LIST(DLTI_MAP, "dlti.map", "Any keys and values"),
    LIST(DLTI_SYSTEM, "dlti.target_system_spec", "The devices of a target, by name"),
    LIST(DLTI_DEVICE, "dlti.target_device_spec", "The properties of one device"),
    [DLTI_FUNCTION_POINTER_ALIGNMENT] =
        {"dlti.function_pointer_alignment", "How function pointers are aligned",
         DLTI_FUNCTION_POINTER_ALIGNMENT,
         MLIRC_PARAMS({"alignment", MLIRC_PARAM_UNSIGNED},
                      {"function_dependent", MLIRC_PARAM_BOOL}),
         "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`"},
};

const mlirc_dialect_def mlirc_dlti_dialect = {
    .name = "dlti",
    .summary = "Data layout and target information",
    .attrs = MLIRC_POINTERS(mlirc_attr_def, attr_defs),
    .verify_attribute = verify_attribute,
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
