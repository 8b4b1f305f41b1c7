// Describes the program to a debugger: its lines, functions, variables and types.
#include "emitter.h"

void toy_locate(toy_emitter *self, mlirc_attr *location) {
  if (location && self->scope)
    location = mlirc_llvm_di_location(self->scope, mlirc_file_location_line(location),
                                      mlirc_file_location_column(location));
  mlirc_builder_set_location(self->builder, location);
}

// Debuggers know no toy, and its values read well as C's.
void toy_describe_program(toy_emitter *self, const char *path) {
  self->file = mlirc_llvm_di_file(self->ctx, &(mlirc_di_file){.name = path, .directory = "."});
  mlirc_di_compile_unit unit = {
      .language = MLIRC_DW_LANG_C11, .file = self->file, .producer = "toyc"};
  self->unit = mlirc_llvm_di_compile_unit(self->ctx, &unit);
}

static mlirc_attr *basic_type(toy_emitter *self, const char *name, unsigned bits,
                              mlirc_dwarf_encoding encoding) {
  mlirc_di_basic_type type = {.name = name, .size = bits, .encoding = encoding};
  return mlirc_llvm_di_basic_type(self->ctx, &type);
}

// A module that names no target is compiled for the host.
static mlirc_attr *string_type(toy_emitter *self) {
  unsigned bits = mlirc_llvm_module_triple(self->module).pointer_bits;
  mlirc_di_derived_type type = {.tag = MLIRC_DW_TAG_pointer_type,
                                .base_type = basic_type(self, "char", 8, MLIRC_DW_ATE_signed_char),
                                .size = bits ? bits : 8 * sizeof(void *)};
  return mlirc_llvm_di_derived_type(self->ctx, &type);
}

static mlirc_attr *enum_type(toy_emitter *self, const toy_node *node) {
  mlirc_attr *enumerators[TOY_MAX_COUNT];
  size_t count = 0;
  TOY_EACH(item, node->list)
    enumerators[count++] =
        mlirc_llvm_di_enumerator(self->ctx, item->name->text, item->number, false);
  mlirc_di_composite_type type = {.tag = MLIRC_DW_TAG_enumeration_type,
                                  .name = node->name->text,
                                  .file = self->file,
                                  .line = mlirc_file_location_line(node->location),
                                  .base_type = basic_type(self, "int", 32, MLIRC_DW_ATE_signed),
                                  .size = 32,
                                  .elements = {enumerators, count}};
  return mlirc_llvm_di_composite_type(self->ctx, &type);
}

// Equal descriptions are one attribute, so this needs no cache.
static mlirc_attr *describe_type(toy_emitter *self, const toy_node *type) {
  if (!type)
    return mlirc_llvm_di_void(self->ctx);
  if (type->kind == TOY_INT)
    return basic_type(self, "int", 32, MLIRC_DW_ATE_signed);
  if (type->kind == TOY_BOOL)
    return basic_type(self, "bool", 8, MLIRC_DW_ATE_boolean);
  return type->kind == TOY_STR ? string_type(self) : enum_type(self, type);
}

void toy_describe_function(toy_emitter *self, const toy_node *function) {
  if (!self->unit)
    return;
  mlirc_attr *types[1 + TOY_MAX_COUNT] = {describe_type(self, function->type)};
  size_t count = 1;
  TOY_EACH(parameter, function->list)
    types[count++] = describe_type(self, parameter->type);
  mlirc_di_subroutine_type type = {.types = {types, count}};
  unsigned line = mlirc_file_location_line(function->location);
  mlirc_di_subprogram subprogram = {.name = function->name->text,
                                    .unit = self->unit,
                                    .file = self->file,
                                    .line = line,
                                    .scope_line = line,
                                    .type = mlirc_llvm_di_subroutine_type(self->ctx, &type)};
  self->scope = mlirc_llvm_di_subprogram(self->ctx, &subprogram);
  toy_locate(self, function->location);
}

void toy_describe_block(toy_emitter *self, const toy_node *block) {
  if (!self->unit)
    return;
  mlirc_di_lexical_block scope = {.scope = self->scope,
                                  .file = self->file,
                                  .line = mlirc_file_location_line(block->location),
                                  .column = mlirc_file_location_column(block->location)};
  self->scope = mlirc_llvm_di_lexical_block(self->ctx, &scope);
}

void toy_describe_variable(toy_emitter *self, const toy_node *variable, unsigned argument) {
  if (!self->unit)
    return;
  mlirc_di_local_variable local = {.name = variable->name->text,
                                   .scope = self->scope,
                                   .file = self->file,
                                   .line = mlirc_file_location_line(variable->location),
                                   .type = describe_type(self, variable->type),
                                   .argument = argument};
  mlirc_llvm_build_dbg_declare(self->builder, mlirc_llvm_di_local_variable(self->ctx, &local),
                               variable->slot, NULL);
}
