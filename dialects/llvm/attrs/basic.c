// The attributes for constants, functions, instructions and targets, and the look-up by kind.
#include "attrs/define.h"

#include "types/types.h"

#include <mlirc/text.h>

#define ATTR(...) ATTR_AT(FIRST_BASIC_ATTR, __VA_ARGS__)
#define DEF(KIND) (&mc_llvm_basic_attrs[MLIRC_LLVM_ATTR_##KIND - FIRST_BASIC_ATTR])

const mlirc_attr_def *mlirc_llvm_attr_def(mlirc_llvm_attr_kind kind) {
  int number = (int)kind;
  if (number < FIRST_BASIC_ATTR || number > LAST_DEBUG_ATTR)
    return NULL;
  if (number >= FIRST_DEBUG_ATTR)
    return &mc_llvm_debug_attrs[number - FIRST_DEBUG_ATTR];
  if (number >= FIRST_METADATA_ATTR)
    return &mc_llvm_metadata_attrs[number - FIRST_METADATA_ATTR];
  return &mc_llvm_basic_attrs[number - FIRST_BASIC_ATTR];
}

mlirc_llvm_attr_kind mlirc_llvm_attr_kind_of(const mlirc_attr *attr) {
  if (!attr)
    return MLIRC_LLVM_ATTR_FOREIGN;
  const mlirc_attr_def *def = mlirc_attr_def_of(attr);
  mlirc_llvm_attr_kind kind = (mlirc_llvm_attr_kind)def->kind;
  bool ours = def->kind >= FIRST_BASIC_ATTR && def->kind <= LAST_DEBUG_ATTR &&
              def == mlirc_llvm_attr_def(kind);
  return ours ? kind : MLIRC_LLVM_ATTR_FOREIGN;
}

mlirc_attr *mlirc_llvm_attr(mlirc_context *ctx, mlirc_llvm_attr_kind kind,
                            const mlirc_param *params) {
  const mlirc_attr_def *def = mlirc_llvm_attr_def(kind);
  size_t count = 0;
  while (def && def->params && def->params[count].name)
    count++;
  return def ? mlirc_attr_get(ctx, def, params, count) : NULL;
}

// --- Integers ---

static bool is_negative(const mlirc_attr *integer) {
  mlirc_type *type = mlirc_attr_type(integer);
  unsigned top = mlirc_type_width(type) - 1;
  return mlirc_integer_type_signedness(type) != MLIRC_UNSIGNED &&
         mlirc_number_attr_words(integer)[top / 64] >> top % 64;
}

bool mc_llvm_integer_fits(const mlirc_attr *integer, unsigned width) {
  unsigned own_width = mlirc_type_width(mlirc_attr_type(integer));
  if (own_width <= width)
    return true;
  // The bits that a cut would lose must all repeat the sign, which a negative number must keep.
  const uint64_t *words = mlirc_number_attr_words(integer);
  uint64_t sign = is_negative(integer) ? UINT64_MAX : 0;
  for (unsigned bit = sign ? width - 1 : width; bit < own_width; bit = (bit | 63) + 1) {
    uint64_t mask = own_width - bit < 64 ? ((uint64_t)1 << (own_width - bit)) - 1 : UINT64_MAX;
    if ((words[bit / 64] ^ sign) >> bit % 64 & mask)
      return false;
  }
  return true;
}

// --- Constraints ---

static bool is_32_bit_number(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_INTEGER && mc_llvm_integer_fits(attr, 32);
}

static bool is_double(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_FLOAT &&
         mlirc_float_type_format(mlirc_attr_type(attr)) == MLIRC_F64;
}

static bool is_function_type_attr(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_TYPE &&
         mc_llvm_type_is(mlirc_type_attr_value(attr), MLIRC_LLVM_TYPE_FUNCTION);
}

const mlirc_attr_constraint
    mc_llvm_is_linkage = {"an #llvm.linkage", DEF(LINKAGE), .enumeration = &mc_llvm_linkages},
    mc_llvm_is_calling_convention = {"an #llvm.cconv", DEF(CALLING_CONVENTION),
                                     .enumeration = &mc_llvm_calling_conventions},
    mc_llvm_is_tail_call_kind = {"an #llvm.tailcallkind", DEF(TAIL_CALL_KIND),
                                 .enumeration = &mc_llvm_tail_call_kinds},
    mc_llvm_is_bracketed_tail_call_kind = {"an #llvm.tailcallkind", DEF(TAIL_CALL_KIND)},
    mc_llvm_is_frame_pointer_kind = {"an #llvm.framePointerKind", DEF(FRAME_POINTER_KIND),
                                     .enumeration = &mc_llvm_frame_pointer_kinds},
    mc_llvm_is_unwind_table_kind = {"an #llvm.uwtableKind", DEF(UNWIND_TABLE_KIND),
                                    .enumeration = &mc_llvm_unwind_table_kinds},
    mc_llvm_is_fastmath_flags = {"an #llvm.fastmath", DEF(FASTMATH),
                                 .enumeration = &mc_llvm_fastmath_flags},

    mc_llvm_is_32_bit_number = {"an integer that fits in 32 bits", .accepts = is_32_bit_number},
    mc_llvm_is_double = {"an f64", .accepts = is_double},
    mc_llvm_is_memory_effects = {"an #llvm.memory_effects", DEF(MEMORY_EFFECTS)},
    mc_llvm_is_vscale_range = {"an #llvm.vscale_range", DEF(VSCALE_RANGE)},
    mc_llvm_is_target_features = {"an #llvm.target_features", DEF(TARGET_FEATURES)},
    mc_llvm_is_block_tag = {"an #llvm.blocktag", DEF(BLOCK_TAG)},
    mc_llvm_is_block_address = {"an #llvm.blockaddress", DEF(BLOCK_ADDRESS)},
    mc_llvm_is_function_type_attr = {"an LLVM function type", .accepts = is_function_type_attr};

// --- Constant ranges ---

static mlirc_param parse_bound(mlirc_parser *parser, mlirc_type *type) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *bound = mlirc_parse_attr_of_type(parser, type);
  if (mlirc_attr_kind_of(bound) != MLIRC_ATTR_INTEGER || mlirc_attr_type(bound) != type)
    mlirc_parser_fail(parser, mark, "expected an integer");
  return (mlirc_param){.attr = bound};
}

// constant-range ::= `<` integer-type `,` integer `,` integer `>`
static mlirc_attr *parse_constant_range(mlirc_parser *parser, const mlirc_attr_def *def) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_expect(parser, "<");
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_INTEGER)
    mlirc_parser_fail(parser, mark, "expected an integer type");
  mlirc_param bounds[2];
  for (size_t i = 0; i < 2; i++) {
    mlirc_expect(parser, ",");
    bounds[i] = parse_bound(parser, mlirc_integer_type(ctx, mlirc_type_width(type)));
  }
  mlirc_expect(parser, ">");
  return mlirc_attr_get(ctx, def, bounds, 2);
}

static void print_constant_range(mlirc_printer *printer, mlirc_attr *attr) {
  const mlirc_param *bounds = mlirc_attr_params(attr);
  mlirc_type *type = mlirc_attr_type(bounds->attr);
  mlirc_print_text(printer, "<");
  mlirc_print_type(printer, type);
  for (size_t i = 0; i < 2; i++) {
    mlirc_print_text(printer, ", ");
    if (mlirc_type_width(type) == 1)
      mlirc_print_signed(printer, mlirc_integer_attr_signed(bounds[i].attr));
    else
      mlirc_print_attr_without_type(printer, bounds[i].attr);
  }
  mlirc_print_text(printer, ">");
}

static const char *verify_constant_range(mlirc_attr *attr) {
  const mlirc_param *bounds = mlirc_attr_params(attr);
  bool same = mlirc_attr_type(bounds[0].attr) == mlirc_attr_type(bounds[1].attr);
  return same ? NULL : "the bounds of a range must have one type";
}

// --- Targets ---

static const char *verify_target_features(mlirc_attr *attr) {
  mlirc_attr *features = mlirc_attr_field(attr, "features").attr;
  for (size_t i = 0; i < mlirc_array_count(features); i++) {
    mlirc_attr *feature = mlirc_array_element(features, i);
    mlirc_string text = mlirc_string_attr_value(feature);
    if ((*text.data != '+' && *text.data != '-') || memchr(text.data, ',', text.size))
      return mlirc_format(mlirc_attr_context(attr),
                          "target feature %s must begin with `+` or `-`, and hold no comma",
                          mlirc_attr_text(feature));
  }
  return NULL;
}

// --- Descriptors ---

#define HOLDS_ENUM(name, def) .params = MLIRC_PARAMS(ENUM(name, def)), .format = "`<` $" name " `>`"
#define ACCESS(name) ENUM(name, mc_llvm_memory_accesses)

const mlirc_attr_def mc_llvm_basic_attrs[] = {
    ATTR(UNDEF, "undef", "An undefined value in a constant."),
    ATTR(POISON, "poison", "A poison value in a constant."),
    ATTR(ZERO, "zero", "A zero of any type in a constant."),
    ATTR(DSO_LOCAL_EQUIVALENT, "dso_local_equivalent",
         "A function that acts as another and is local to its linkage unit.",
         .params = MLIRC_PARAMS(REQUIRED("sym", mlirc_is_flat_symbol_ref_attr)), .format = "$sym"),
    ATTR(BLOCK_TAG, "blocktag", "Identifies a block within its function.",
         FIELDS(NUMBER("id", 32))),
    ATTR(BLOCK_ADDRESS, "blockaddress", "A tagged block of a function.",
         FIELDS(REQUIRED("function", mlirc_is_flat_symbol_ref_attr),
                REQUIRED("tag", mc_llvm_is_block_tag))),
    ATTR(ADDRESS_SPACE, "address_space", "An address space, as a memory space.",
         .params = MLIRC_PARAMS(NUMBER("addressSpace", 32)), .format = "`<` $addressSpace `>`"),
    ATTR(CALLING_CONVENTION, "cconv", "A calling convention.",
         HOLDS_ENUM("CallingConv", mc_llvm_calling_conventions)),
    ATTR(COMDAT, "comdat", "How the linker chooses among comdats of one name.",
         .params = MLIRC_PARAMS(ENUM("comdat", mc_llvm_comdat_kinds)), .format = "$comdat"),
    ATTR(LINKAGE, "linkage", "A symbol's linkage.", HOLDS_ENUM("linkage", mc_llvm_linkages)),
    ATTR(FRAME_POINTER_KIND, "framePointerKind", "When a function keeps a frame pointer.",
         HOLDS_ENUM("framePointerKind", mc_llvm_frame_pointer_kinds)),
    ATTR(TAIL_CALL_KIND, "tailcallkind", "Whether a call may or must be a tail call.",
         HOLDS_ENUM("tailCallKind", mc_llvm_tail_call_kinds)),
    ATTR(UNWIND_TABLE_KIND, "uwtableKind", "Which unwind table a function needs.",
         HOLDS_ENUM("uwtableKind", mc_llvm_unwind_table_kinds)),
    ATTR(FASTMATH, "fastmath", "The liberties that a float operation allows.",
         HOLDS_ENUM("value", mc_llvm_fastmath_flags)),
    ATTR(OVERFLOW, "overflow", "The kinds of wrapping that give poison.",
         HOLDS_ENUM("value", mc_llvm_overflow_flags)),
    ATTR(MEMORY_EFFECTS, "memory_effects", "What a function may do to each kind of memory.",
         FIELDS(ACCESS("other"), ACCESS("argMem"), ACCESS("inaccessibleMem"), ACCESS("errnoMem"),
                ACCESS("targetMem0"), ACCESS("targetMem1"))),
    ATTR(CONSTANT_RANGE, "constant_range", "The integers from one bound up to another.",
         .params = MLIRC_PARAMS(REQUIRED("lower", mlirc_is_integer_attr),
                                REQUIRED("upper", mlirc_is_integer_attr)),
         .parse = parse_constant_range, .print = print_constant_range,
         .verify = verify_constant_range),
    ATTR(VSCALE_RANGE, "vscale_range", "The least and greatest multiple of a scalable vector.",
         FIELDS(REQUIRED("minRange", mc_llvm_is_32_bit_number),
                REQUIRED("maxRange", mc_llvm_is_32_bit_number))),
    ATTR(TARGET_FEATURES, "target_features", "Processor features that are turned on or off.",
         .params = MLIRC_PARAMS(LIST("features", mlirc_is_string_attr)),
         .format = "`<` `[` (`]`) : ($features^ `]`)? `>`", .verify = verify_target_features),
    ATTR(
        TARGET, "target", "A triple, a processor and its features.",
        FIELDS(STRING("triple"), STRING("chip"), OPTIONAL("features", mc_llvm_is_target_features))),
    ATTR(WORKGROUP_ATTRIBUTION, "mlir.workgroup_attribution",
         "The size of a kernel's workgroup memory.",
         .params = MLIRC_PARAMS(REQUIRED("num_elements", mlirc_is_integer_attr),
                                REQUIRED("element_type", mlirc_is_type_attr)),
         .format = "`<` $num_elements `,` $element_type `>`"),
    ATTR(DEPENDENT_LIBRARIES, "dependent_libraries", "The libraries that a module needs.",
         .params = MLIRC_PARAMS({"libs", MLIRC_PARAM_LIST, .attr = &mlirc_is_string_attr}),
         .format = "`<` $libs `>`"),
    ATTR(PPC_FP128, "ppc_fp128", "A constant `!llvm.ppc_fp128`, as the two doubles that it sums.",
         .params =
             MLIRC_PARAMS(REQUIRED("high", mc_llvm_is_double), REQUIRED("low", mc_llvm_is_double)),
         .format = "`<` params `>`"),
    {0}};
