// Starts the module from a little text, because only LLVM's parser can make an `inalloca` or
// `swifterror` alloca, an alloca or function in a chosen address space, an alignment of 2^32, a
// global with attributes or marks, a partition, or the `dso_local_equivalent` of an alias. It alone
// gives a function many attributes in linear time.
//
// It has to come first: text can't name a struct that exists already. So the structs that the
// templates need are made here too, each found again through a global of its type.
//
//   %"pair" = type {i32, i32}
//   define void @0() {              ; the workshop
//     alloca inalloca %"pair", addrspace(0)
//     unreachable
//   }
//   @1 = external addrspace(0) global i32 "key"="value"
//   @2 = alias void(), ptr addrspace(0) poison
//   @3 = global ptr addrspace(0) dso_local_equivalent @2
//   @4 = external global %"pair"
#include "exporter.h"

#include <inttypes.h>

typedef struct prelude {
  mlirc_exporter *exporter;
  type_writer writer;
  op_vec instructions;
  op_vec globals;
  op_vec aliases; // and ifuncs
  op_vec functions;
} prelude;

static unsigned result_space(const mlirc_op *op) {
  return mlirc_llvm_pointer_address_space(mlirc_op_result_type(op, 0));
}

static void sort_templates(prelude *prelude) {
  mlirc_exporter *exporter = prelude->exporter;
  size_t globals_left = 0;
  VEC_EACH(mlirc_op *, op, &exporter->unusual) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(*op);
    if (!mc_map_add(exporter->ctx, &exporter->templates, *op))
      continue;
    if (kind == MLIRC_LLVM_GLOBAL)
      globals_left++;
    else
      vec_push(exporter->ctx,
               kind == MLIRC_LLVM_FUNC                                ? &prelude->functions
               : kind == MLIRC_LLVM_ALIAS || kind == MLIRC_LLVM_IFUNC ? &prelude->aliases
                                                                      : &prelude->instructions,
               *op);
  }
  // Globals must keep their order, which is that of their section, so the earlier ones come along.
  for (mlirc_op *op = mlirc_block_first_op(mlirc_module_body(exporter->source)); globals_left;
       op = mlirc_op_next(op)) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_GLOBAL)
      continue;
    globals_left -= !mc_map_add(exporter->ctx, &exporter->templates, op);
    vec_push(exporter->ctx, &prelude->globals, op);
  }
}

static void write_alignment(text_buffer *text, const mlirc_op *op, const char *separator) {
  if (mlirc_op_number(op, MLIRC_LLVM_PROP(alignment)) == MLIRC_LLVM_MAX_ALIGNMENT)
    mc_buffer_printf(text, "%salign %" PRIu64, separator, MLIRC_LLVM_MAX_ALIGNMENT);
}

// An attribute that holds a string, after its keyword.
static void write_quoted(text_buffer *text, const char *keyword, mlirc_attr *value) {
  if (!value)
    return;
  mc_buffer_add_text(text, keyword);
  mc_add_quoted(text, mlirc_string_attr_value(value));
}

// Only its types and alignment matter.
static void write_access(type_writer *writer, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_load = kind == MLIRC_LLVM_LOAD;
  bool is_plain = is_load || kind == MLIRC_LLVM_STORE;
  if (is_load) {
    mc_buffer_add_text(&writer->text, "load ");
    mc_write_type(writer, mlirc_op_result_type(op, 0));
  } else if (kind == MLIRC_LLVM_ATOMICRMW) {
    bool is_vector = mlirc_type_kind_of(mlirc_op_result_type(op, 0)) == MLIRC_TYPE_VECTOR;
    mc_buffer_add_text(&writer->text, is_vector ? "atomicrmw fadd " : "atomicrmw xchg ");
  } else {
    mc_buffer_add_text(&writer->text, is_plain ? "store " : "cmpxchg ");
  }
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mc_buffer_add_text(&writer->text, i || is_load ? ", " : "");
    mc_write_type(writer, mlirc_op_operand_type(op, i));
    mc_buffer_add_text(&writer->text, " poison");
  }
  if (!is_plain)
    mc_buffer_add_text(&writer->text,
                       kind == MLIRC_LLVM_CMPXCHG ? " monotonic monotonic" : " monotonic");
  write_alignment(&writer->text, op, ", ");
  mc_buffer_add_char(&writer->text, '\n');
}

static void write_alloca(type_writer *writer, mlirc_op *op) {
  mc_buffer_printf(&writer->text, "alloca %s%s",
                   mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)) ? "inalloca " : "",
                   mlirc_op_attribute(op, MLIRC_LLVM_SWIFT_ERROR) ? "swifterror " : "");
  mc_write_type(writer, mlirc_llvm_element_type(op));
  write_alignment(&writer->text, op, ", ");
  mc_buffer_printf(&writer->text, ", addrspace(%u)\n", result_space(op));
}

static void write_global(prelude *prelude, mlirc_op *op, size_t number) {
  text_buffer *text = &prelude->writer.text;
  mc_buffer_printf(text, "@%zu = external addrspace(%" PRIu64 ") global ", number,
                   mlirc_op_number(op, MLIRC_LLVM_PROP(addr_space)));
  mc_write_type(&prelude->writer, mlirc_llvm_symbol_type(op));
  write_quoted(text, ", partition ", mlirc_op_attribute(op, MLIRC_LLVM_PARTITION));
  write_quoted(text, ", code_model ", mlirc_op_attribute(op, MLIRC_LLVM_CODE_MODEL));
  mlirc_attr *marks = mlirc_op_attribute(op, MLIRC_LLVM_SANITIZER_MARKS);
  for (size_t i = 0; i < mlirc_array_count(marks); i++)
    mc_buffer_printf(text, ", %s", mlirc_string_attr_value(mlirc_array_element(marks, i)).data);
  write_alignment(text, op, ", ");
  mlirc_llvm_attribute_list *list = &prelude->exporter->listed;
  list->count = 0;
  mlirc_llvm_listed_attributes(mlirc_op_property(op, MLIRC_LLVM_PROP(target_specific_attrs)), list);
  VEC_EACH(mlirc_llvm_attribute, attribute, list) {
    mc_buffer_printf(text, " %s", mlirc_llvm_attribute_defs()[attribute->id].name);
    if (attribute->id == MLIRC_LLVM_ATTRIBUTE_TEXT)
      mc_write_text_attribute(text, attribute);
  }
  mc_buffer_add_char(text, '\n');
}

// Or an ifunc. Its target is only a stand-in.
static void write_alias(type_writer *writer, mlirc_op *op, size_t number) {
  bool is_ifunc = mlirc_llvm_op_kind(op) == MLIRC_LLVM_IFUNC;
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  unsigned space =
      is_ifunc ? (unsigned)mlirc_op_number(op, MLIRC_LLVM_PROP(address_space))
               : mlirc_llvm_pointer_address_space(mlirc_value_type(mlirc_llvm_initial_value(op)));
  mc_buffer_printf(&writer->text, "@%zu = %s ", number, is_ifunc ? "ifunc" : "alias");
  mc_write_type(writer, type);
  mc_buffer_printf(&writer->text, ", ptr addrspace(%u) poison", space);
  write_quoted(&writer->text, ", partition ", mlirc_op_attribute(op, MLIRC_LLVM_PARTITION));
  // Only a function has an equivalent. Anything else is held by a constant of the same shape.
  bool is_function = mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_FUNCTION;
  mc_buffer_printf(&writer->text, "\n@%zu = global ptr addrspace(%u) %s @%zu\n", number + 1, space,
                   is_function ? "dso_local_equivalent" : "no_cfi", number);
}

static mlirc_string write_prelude(prelude *prelude) {
  type_writer *writer = &prelude->writer;
  mc_buffer_add_text(&writer->text, "target datalayout = ");
  mc_add_quoted(&writer->text, mlirc_llvm_layout_data(prelude->exporter->layout)->text);
  size_t heading_size = writer->text.count;

  mc_buffer_add_text(&writer->text, "\ndefine void @0() {\n");
  VEC_EACH(mlirc_op *, op, &prelude->instructions)
    (mlirc_llvm_op_kind(*op) == MLIRC_LLVM_ALLOCA ? write_alloca : write_access)(writer, *op);
  mc_buffer_add_text(&writer->text, "unreachable\n}\n");
  size_t number = 1;
  VEC_EACH(mlirc_op *, op, &prelude->globals)
    write_global(prelude, *op, number++);
  VEC_EACH(mlirc_op *, op, &prelude->aliases) {
    write_alias(writer, *op, number);
    number += 2;
  }
  VEC_EACH(mlirc_op *, op, &prelude->functions) {
    mc_declare_in_text(prelude->exporter, writer, *op, number++);
    write_quoted(&writer->text, " partition ", mlirc_op_attribute(*op, MLIRC_LLVM_PARTITION));
    write_alignment(&writer->text, *op, " ");
    mc_buffer_add_char(&writer->text, '\n');
  }

  mc_finish_types(writer, heading_size);
  VEC_EACH(mlirc_type *, type, &writer->structs) {
    mc_buffer_printf(&writer->text, "@%zu = external global ", number++);
    mc_write_type(writer, *type);
    mc_buffer_add_char(&writer->text, '\n');
  }
  return mc_buffer_string(&writer->text);
}

// Returns the next global.
static LLVMValueRef delete_holder(LLVMValueRef holder) {
  LLVMValueRef next = LLVMGetNextGlobal(holder);
  LLVMDeleteGlobal(holder);
  return next;
}

static void collect_templates(prelude *prelude) {
  mlirc_exporter *exporter = prelude->exporter;
  exporter->workshop = LLVMGetFirstBasicBlock(LLVMGetFirstFunction(exporter->module));
  LLVMValueRef instruction = LLVMGetFirstInstruction(exporter->workshop);
  VEC_EACH(mlirc_op *, op, &prelude->instructions) {
    mc_map_put(exporter->ctx, &exporter->templates, *op, instruction);
    instruction = LLVMGetNextInstruction(instruction);
  }
  LLVMInstructionEraseFromParent(instruction);
  LLVMPositionBuilderAtEnd(exporter->workshop_builder, exporter->workshop);

  LLVMValueRef function = LLVMGetFirstFunction(exporter->module);
  VEC_EACH(mlirc_op *, op, &prelude->functions) {
    function = LLVMGetNextFunction(function);
    mc_map_put(exporter->ctx, &exporter->templates, *op, function);
  }

  LLVMValueRef global = LLVMGetFirstGlobal(exporter->module);
  VEC_EACH(mlirc_op *, op, &prelude->globals) {
    mc_map_put(exporter->ctx, &exporter->templates, *op, global);
    global = LLVMGetNextGlobal(global);
  }
  VEC_EACH(mlirc_op *, op, &prelude->aliases) {
    mc_map_put(exporter->ctx, &exporter->templates, *op, LLVMGetInitializer(global));
    global = delete_holder(global);
  }
  VEC_EACH(mlirc_type *, type, &prelude->writer.structs) {
    mc_map_put(exporter->ctx, &exporter->types, *type, LLVMGlobalGetValueType(global));
    global = delete_holder(global);
  }
}

bool mc_export_prelude(mlirc_exporter *exporter) {
  prelude prelude = {exporter, .writer = {{exporter->ctx}}};
  sort_templates(&prelude);
  const char *fault = NULL;
  exporter->module =
      mc_parse_snippet(exporter->ctx, exporter->llvm, write_prelude(&prelude), &fault);
  if (exporter->module) {
    // The name that MLIR gives, which its users' tests may match.
    static const char name[] = "LLVMDialectModule";
    LLVMSetModuleIdentifier(exporter->module, name, strlen(name));
    mlirc_attr *stated = mlirc_op_attribute(exporter->source, MLIRC_LLVM_SOURCE_FILENAME);
    mlirc_string file = stated ? mlirc_string_attr_value(stated) : mlirc_string_of(name);
    LLVMSetSourceFileName(exporter->module, file.data, file.size);
    collect_templates(&prelude);
  }
  mc_free_type_writer(&prelude.writer);
  vec_free(exporter->ctx, &prelude.instructions);
  vec_free(exporter->ctx, &prelude.globals);
  vec_free(exporter->ctx, &prelude.aliases);
  vec_free(exporter->ctx, &prelude.functions);
  return exporter->module ||
         mlirc_op_error(exporter->source, "is refused by LLVM " LLVM_VERSION_STRING ": %s", fault);
}
