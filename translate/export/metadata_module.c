// Exports a module's named metadata: its flags, linker options and the like.
#include "exporter.h"
#include "metadata_state.h"

#include <mlirc/builder.h>
#include <mlirc/llvm_layout.h>
#include <mlirc/llvm_metadata.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/text.h>

enum { DEBUG_INFO_VERSION = 3 };

void mc_add_named_metadata(metadata_exporter *exporter, const char *name, LLVMMetadataRef node) {
  LLVMAddNamedMetadataOperand(exporter->output, name, LLVMMetadataAsValue(exporter->llvm, node));
}

// --- Profiles ---

static void push_function(metadata_exporter *exporter, mlirc_attr *reference) {
  LLVMValueRef function =
      reference ? LLVMIsAFunction(exported_symbol(exporter->owner, reference)) : NULL;
  mc_push_metadata(exporter, function ? LLVMValueAsMetadata(function) : NULL);
}

// Pushes a tuple for each element of an array: its functions and its numbers.
static void push_rows(metadata_exporter *exporter, mlirc_attr *rows) {
  for (size_t i = 0; i < mlirc_array_count(rows); i++) {
    mlirc_attr *row = mlirc_array_element(rows, i);
    size_t start = exporter->operands.count;
    for (size_t j = 0; j < mlirc_attr_param_count(row); j++) {
      if (mlirc_attr_def_of(row)->params[j].kind == MLIRC_PARAM_ATTR)
        push_function(exporter, mlirc_attr_params(row)[j].attr);
      else
        mc_push_integer(exporter, 64, mlirc_attr_params(row)[j].number);
    }
    mc_push_metadata(exporter, mc_pop_tuple(exporter, start));
  }
}

static void push_summary_value(metadata_exporter *exporter, const mlirc_param_def *def,
                               mlirc_param value) {
  size_t start = exporter->operands.count;
  if (def->kind == MLIRC_PARAM_ENUM) {
    mc_push_text(exporter, mlirc_string_of(mlirc_enum_keyword(def->enumeration, value.number)));
  } else if (def->kind == MLIRC_PARAM_LIST) {
    push_rows(exporter, value.attr);
    mc_push_metadata(exporter, mc_pop_tuple(exporter, start));
  } else if (def->kind == MLIRC_PARAM_ATTR) {
    LLVMTypeRef type = LLVMDoubleTypeInContext(exporter->llvm);
    mc_push_metadata(exporter,
                     LLVMValueAsMetadata(LLVMConstReal(type, mlirc_float_attr_value(value.attr))));
  } else {
    mc_push_integer(exporter, 64, value.number);
  }
}

static void push_summary(metadata_exporter *exporter, mlirc_attr *summary) {
  for (size_t i = 0; mc_profile_summary_keys[i]; i++) {
    const mlirc_param_def *def = &mlirc_attr_def_of(summary)->params[i];
    mlirc_param value = mlirc_attr_params(summary)[i];
    if (def->arity == MLIRC_OPTIONAL && value.number == def->default_number)
      continue;
    size_t start = exporter->operands.count;
    mc_push_text(exporter, mlirc_string_of(mc_profile_summary_keys[i]));
    push_summary_value(exporter, def, value);
    mc_push_metadata(exporter, mc_pop_tuple(exporter, start));
  }
}

// --- Flags ---

static void push_flag_value(metadata_exporter *exporter, mlirc_attr *value) {
  size_t start = exporter->operands.count;
  switch (mlirc_attr_kind_of(value)) {
  case MLIRC_ATTR_INTEGER:
    mc_push_integer(exporter, 32,
                    mlirc_llvm_extends_with_zeros(mlirc_attr_type(value))
                        ? mlirc_integer_attr_unsigned(value)
                        : (uint64_t)mlirc_integer_attr_signed(value));
    break;
  case MLIRC_ATTR_STRING:
    mc_push_text(exporter, mlirc_string_attr_value(value));
    break;
  case MLIRC_ATTR_ARRAY:
    push_rows(exporter, value);
    mc_push_metadata(exporter, mc_pop_distinct_tuple(exporter, start));
    break;
  default:
    push_summary(exporter, value);
    mc_push_metadata(exporter, mc_pop_tuple(exporter, start));
    break;
  }
}

// LLVM-C's own call lacks two of the behaviors.
static void add_flag(metadata_exporter *exporter, uint64_t behavior, mlirc_string key,
                     mlirc_attr *value) {
  size_t start = exporter->operands.count;
  mc_push_integer(exporter, 32, behavior);
  mc_push_text(exporter, key);
  push_flag_value(exporter, value);
  mc_add_named_metadata(exporter, "llvm.module.flags", mc_pop_tuple(exporter, start));
}

static void add_flags(metadata_exporter *exporter, mlirc_attr *flags) {
  for (size_t i = 0; i < mlirc_array_count(flags); i++) {
    mlirc_attr *flag = mlirc_array_element(flags, i);
    add_flag(exporter, mlirc_attr_field(flag, "behavior").number,
             mlirc_string_attr_value(mlirc_attr_field(flag, "key").attr),
             mlirc_attr_field(flag, "value").attr);
  }
}

static void add_flag_if_absent(metadata_exporter *exporter, const char *key, int64_t value) {
  if (!LLVMGetModuleFlag(exporter->output, key, strlen(key)))
    add_flag(exporter, MLIRC_LLVM_MODULE_FLAG_WARNING, mlirc_string_of(key),
             mlirc_integer_attr(mlirc_integer_type(exporter->ctx, 32), value));
}

// MLIR adds both flags to every module. Without the first, LLVM would discard the debug info.
static void add_debug_flags(metadata_exporter *exporter) {
  bool is_verbatim = exporter->owner->is_verbatim;
  if (!is_verbatim || LLVMGetNamedMetadataNumOperands(exporter->output, "llvm.dbg.cu"))
    add_flag_if_absent(exporter, "Debug Info Version", DEBUG_INFO_VERSION);
  mlirc_triple triple = mlirc_llvm_module_triple(exporter->module);
  bool has_chosen =
      is_verbatim || LLVMGetModuleFlag(exporter->output, "Dwarf Version", strlen("Dwarf Version"));
  if (!has_chosen && triple.environment == MLIRC_ENVIRONMENT_MSVC &&
      triple.object_format == MLIRC_OBJECT_COFF)
    add_flag_if_absent(exporter, "CodeView", 1);
}

// --- Strings ---

// Adds one tuple, of a range of the strings in an array.
static bool add_strings(metadata_exporter *exporter, const char *name, mlirc_attr *array,
                        mlirc_range range) {
  size_t start = exporter->operands.count;
  for (size_t i = range.first; i < range.first + range.count; i++) {
    mlirc_attr *string = mlirc_array_element(array, i);
    if (mlirc_attr_kind_of(string) != MLIRC_ATTR_STRING)
      return mlirc_op_error(exporter->module, "needs strings for `%s`, not %s", name,
                            mlirc_attr_text(string));
    mc_push_text(exporter, mlirc_string_attr_value(string));
  }
  mc_add_named_metadata(exporter, name, mc_pop_tuple(exporter, start));
  return true;
}

// Adds a tuple for a string that the module has as an attribute, or for each one of an array.
static bool add_module_strings(metadata_exporter *exporter, const char *attribute,
                               const char *name) {
  mlirc_attr *strings = mlirc_op_attribute(exporter->module, attribute);
  if (mlirc_llvm_attr_kind_of(strings) == MLIRC_LLVM_ATTR_DEPENDENT_LIBRARIES)
    strings = mlirc_attr_field(strings, "libs").attr;
  if (strings && mlirc_attr_kind_of(strings) != MLIRC_ATTR_ARRAY)
    strings = mlirc_array_attr(exporter->ctx, &strings, 1);
  for (size_t i = 0; i < mlirc_array_count(strings); i++)
    if (!add_strings(exporter, name, strings, (mlirc_range){i, 1}))
      return false;
  return true;
}

bool mc_export_metadata_finish(metadata_exporter *exporter) {
  mc_finish_debug_nodes(exporter);
  if (exporter->failed || !add_module_strings(exporter, "llvm.ident", "llvm.ident") ||
      !add_module_strings(exporter, "llvm.commandline", "llvm.commandline") ||
      !add_module_strings(exporter, "llvm.dependent_libraries", "llvm.dependent-libraries"))
    return false;
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->module)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (kind == MLIRC_LLVM_MODULE_FLAGS) {
      add_flags(exporter, mlirc_op_property(op, MLIRC_LLVM_PROP(flags)));
      mc_add_general_nodes(exporter, "llvm.module.flags",
                           mlirc_op_attribute(op, MLIRC_LLVM_OTHER_FLAGS));
    } else if (kind == MLIRC_LLVM_LINKER_OPTIONS) {
      mlirc_attr *options = mlirc_op_property(op, MLIRC_LLVM_PROP(options));
      add_strings(exporter, "llvm.linker.options", options,
                  (mlirc_range){0, mlirc_array_count(options)});
    }
  }
  mlirc_attr *named = mlirc_op_attribute(exporter->module, MLIRC_LLVM_NAMED_METADATA);
  for (size_t i = 0; i < mlirc_dictionary_count(named); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(named, i);
    mlirc_string name = mlirc_string_attr_value(entry.name);
    LLVMGetOrInsertNamedMetadata(exporter->output, name.data, name.size);
    mc_add_general_nodes(exporter, name.data, entry.value);
  }
  add_debug_flags(exporter);
  return true;
}
