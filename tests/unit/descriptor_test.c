// Dialects from outside the tree: what formats can say, and how faulty descriptors are refused.
#include "../support/fixture.h"

static const mlirc_enum_def colours = {"a colour", MLIRC_CASES({"red", 0}, {"deep-blue", 1})};
static const mlirc_attr_constraint is_colour = {"a colour", .integer_width = 32,
                                                .enumeration = &colours};

static const mlirc_op_def own_ops[] = {
    {
        .name = "own.paint",
        .operands = MLIRC_VALUES({"canvas"}, {"mask", &mlirc_is_i1, MLIRC_OPTIONAL},
                                 {"layers", NULL, MLIRC_VARIADIC, .segments = "sizes"}),
        .results = MLIRC_VALUES({"painted", .type_from = "canvas"}),
        .properties = MLIRC_PROPERTIES({"colour", &is_colour, MLIRC_DEFAULTED},
                                       {"wet", &mlirc_is_unit_attr, MLIRC_OPTIONAL},
                                       {"sizes", &mlirc_is_i32_array_attr}),
        .regions = MLIRC_NAMES("undo"),
        .format =
            "(`wet` $wet^) : (`dry`)? ($colour^)? $canvas (`if` $mask^)? "
            "(`over` $layers^ `:` type($layers))? (`undo` $undo^)? attr-dict `->` type($painted)",
    },
    {0},
};

static const mlirc_type_def own_types[] = {
    {
        .name = "own.grid",
        .params = MLIRC_PARAMS({"cell", MLIRC_PARAM_TYPE},
                               {"origin", MLIRC_PARAM_SIGNED, MLIRC_OPTIONAL, .width = 8},
                               {"tags", MLIRC_PARAM_LIST, MLIRC_OPTIONAL},
                               {"wraps", MLIRC_PARAM_BOOL, MLIRC_OPTIONAL}),
        .format = "`<` struct(params) `>`",
        .alias = "grid2",
    },
    {0},
};

static const mlirc_attr_def own_attrs[] = {
    {.name = "own.hue",
     .params = MLIRC_PARAMS({"colour", MLIRC_PARAM_ENUM, .enumeration = &colours}),
     .format = "$colour"},
    {0},
};

static const mlirc_dialect_def own_dialect = {"own", .ops = MLIRC_POINTERS(mlirc_op_def, own_ops),
                                              .types = MLIRC_POINTERS(mlirc_type_def, own_types),
                                              .attrs = MLIRC_POINTERS(mlirc_attr_def, own_attrs)};

static void formats_read_what_they_write(void **state) {
  static const char source_text[] =
      "!grid2 = !own.grid<cell = i8>\n"
      "!grid2_1 = !own.grid<cell = !grid2, origin = -128, tags = 1 : i8, \"two\", wraps = true>\n"
      "module {\n"
      "  %0:2 = \"t.make\"() : () -> (!grid2_1, i1)\n"
      "  %1 = own.paint dry %0#0 -> !grid2_1\n"
      "  %2 = own.paint wet \"deep-blue\" %1 if %0#1 over (%1, %0#1), () : !grid2_1, i1 undo {\n"
      "    \"t.end\"() : () -> ()\n"
      "  } {hue = #own<hue red>} -> !grid2_1\n"
      "}\n";
  fixture *self = *state;
  assert_true(mlirc_check_dialect(self->ctx, &own_dialect));
  mlirc_op *module = mlirc_op_parent(parse_first_op(self, source_text));
  mlirc_print_to_buffer(module, MLIRC_PRINT_GENERIC, self->printed, sizeof self->printed);
  assert_non_null(strstr(
      self->printed, "operandSegmentSizes = array<i32: 1, 1, 2>, sizes = array<i32: 2, 0>, wet}>"));
  module = mlirc_op_parent(parse_first_op(self, self->printed));
  mlirc_print_to_buffer(module, 0, self->printed, sizeof self->printed);
  assert_string_equal(self->printed, source_text);
}

static bool verify_narrow(mlirc_op *op) {
  ++*(int *)mlirc_context_user(mlirc_op_context(op));
  return mlirc_type_width(mlirc_op_operand_type(op, 0)) <= 8 || mlirc_op_error(op, "is too wide");
}

static void contents_are_verified_until_ops_are_known_to_be_alike(void **state) {
  static const mlirc_value_def operands[] = {{"input"}, {0}};
  static const mlirc_op_def ops[] = {
      {"own.use", .operands = operands, .verify_contents = verify_narrow}, {0}};
  static const mlirc_op_def *const tables[] = {ops, NULL};
  static const mlirc_dialect_def dialect = {"own", .ops = tables};
  fixture *self = *state;
  int calls = 0;
  mlirc_context_set_user(self->ctx, &calls);
  assert_true(mlirc_register_dialect(self->ctx, &dialect));
  mlirc_op *source = parse_first_op(self, "%0:2 = \"t.make\"() : () -> (i8, i16)\n"
                                          "\"own.use\"(%0#0) : (i8) -> ()\n"
                                          "\"own.use\"(%0#0) : (i8) -> ()\n"
                                          "\"own.use\"(%0#0) : (i8) -> ()\n");
  mlirc_op *module = mlirc_op_parent(source);
  calls = 0;
  assert_true(mlirc_verify(module));
  assert_int_equal(calls, 1);
  mlirc_op_set_operand(mlirc_block_last_op(mlirc_op_block(source)), 0, mlirc_op_result(source, 1));
  assert_false(mlirc_verify(module));
  assert_error(self, "is too wide");
}

static void refuse(mlirc_dialect_def dialect, const char *message) {
  void *state = NULL;
  assert_int_equal(set_up_fixture(&state), 0);
  assert_false(mlirc_check_dialect(((fixture *)state)->ctx, &dialect));
  assert_error(state, message);
  tear_down_fixture(&state);
}

static void refuse_op(mlirc_op_def op, const char *message) {
  op.name = op.name ? op.name : "own.op";
  const mlirc_op_def ops[] = {op, {0}};
  refuse((mlirc_dialect_def){"own", .ops = MLIRC_POINTERS(mlirc_op_def, ops)}, message);
}

static void faulty_formats_are_refused(void **state) {
  static const char *const cases[][2] = {
      {"$inptu attr-dict", "no operand, result, property, successor or region named 'inptu'"},
      {"$input `: type($input) attr-dict", "column 8: the literal has no closing '`'"},
      {"$input", "needs 'attr-dict'"},
      {"attr-dict", "leaves out the operand 'input'"},
      {"(`x` $input)? attr-dict", "needs an anchor"},
      {"$input^ attr-dict", "an anchor belongs in an optional group"},
      {"($input^ attr-dict", "expected ')'"},
      {"$input) attr-dict", "closes nothing"},
      {"$input $output attr-dict", "a result can stand only in 'type(...)'"},
      {"custom<Nothing>($input)", "no directive 'Nothing'"},
      {"$input attrdict", "expected a literal, a variable or a directive"},
      {"$input attr-dict `:` type($input)", "doesn't give the type of 'output'"},
  };
  (void)state;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    refuse_op((mlirc_op_def){.operands = MLIRC_VALUES({"input"}),
                             .results = MLIRC_VALUES({"output"}),
                             .format = cases[i][0]},
              cases[i][1]);
}

static void faulty_descriptors_are_refused(void **state) {
  (void)state;
  refuse((mlirc_dialect_def){"a.b"}, "no dot");
  refuse((mlirc_dialect_def){"llvm"}, "in use already");
  refuse_op((mlirc_op_def){.name = "other.op"}, "must begin with 'own.'");
  refuse_op((mlirc_op_def){.operands = MLIRC_VALUES({"a"}, {"a"})}, "two groups named 'a'");
  refuse_op((mlirc_op_def){.properties = MLIRC_PROPERTIES({"a"}, {"a"})},
            "two properties named 'a'");
  refuse_op(
      (mlirc_op_def){.properties = MLIRC_PROPERTIES({"a", &mlirc_is_string_attr, MLIRC_DEFAULTED})},
      "has no default");
  refuse_op((mlirc_op_def){.results = MLIRC_VALUES({"a", .type_from = "b"})},
            "takes its type from 'b'");
  refuse_op((mlirc_op_def){.operands = MLIRC_VALUES({"a", NULL, MLIRC_VARIADIC, .segments = "s"})},
            "need the property 's'");
  refuse_op((mlirc_op_def){.successors = MLIRC_SUCCESSORS({"next"})}, "MLIRC_TERMINATOR");
  refuse_op((mlirc_op_def){.traits = MLIRC_TERMINATOR,
                           .successors = MLIRC_SUCCESSORS({"next", "values"})},
            "needs the variadic operand 'values'");
  refuse_op((mlirc_op_def){.traits = MLIRC_SYMBOL_TABLE}, "one region");
  const mlirc_type_def types[] = {
      {"own.type", .params = MLIRC_PARAMS({"size", MLIRC_PARAM_UNSIGNED})}, {0}};
  refuse((mlirc_dialect_def){"own", .types = MLIRC_POINTERS(mlirc_type_def, types)},
         "leaves out the parameter 'size'");
  mlirc_param_def many[66] = {0};
  for (size_t i = 0; i < 65; i++)
    many[i].name = "part";
  const mlirc_type_def wide[] = {{"own.type", .params = many}, {0}};
  refuse((mlirc_dialect_def){"own", .types = MLIRC_POINTERS(mlirc_type_def, wide)},
         "more than 64 parameters");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(formats_read_what_they_write),
      FIXTURE_TEST(contents_are_verified_until_ops_are_known_to_be_alike),
      cmocka_unit_test(faulty_formats_are_refused),
      cmocka_unit_test(faulty_descriptors_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
