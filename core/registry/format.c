// Compiles format strings. Where spaces go is decided here, once, by MLIR's rules.
#include "registry/format.h"

#include "characters.h"
#include "state.h"

typedef struct spacing {
  bool wants_space; // false after an opening bracket
  bool after_punctuation;
} spacing;

typedef struct compiler {
  mlirc_context *ctx;
  const char *owner;
  const op_class *op; // exactly one of these two is set
  const node_class *node;
  const char *text;
  const char *cursor;
  VEC(format_step) steps;
  size_t anchor; // 1 more than the step that the innermost optional group's `^` marks
  spacing spacing;
  bool has_failed;
} compiler;

// After a fault the rest of the format reads as empty, so that every loop ends.
static void refuse(compiler *job, const char *format, ...) MLIRC_PRINTF(2);
static void refuse(compiler *job, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(job->ctx, format, arguments);
  va_end(arguments);
  if (!job->has_failed && *job->cursor)
    mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the format of '%s' is faulty at column %d: %s",
                 job->owner, (int)(job->cursor - job->text) + 1, message);
  else if (!job->has_failed)
    mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the format of '%s' is faulty: %s", job->owner,
                 message);
  job->has_failed = true;
  job->cursor += strlen(job->cursor);
}

// --- Tokens ---

static void advance(compiler *job, const char *to) { job->cursor = to + strspn(to, " \t\n"); }

static bool accept(compiler *job, const char *token) {
  size_t size = strlen(token);
  bool is_word = char_is(token[0], CHAR_KEYWORD_START);
  if (strncmp(job->cursor, token, size) != 0 || (is_word && char_is(job->cursor[size], CHAR_NAME)))
    return false;
  advance(job, job->cursor + size);
  return true;
}

static void expect(compiler *job, const char *token) {
  if (!accept(job, token))
    refuse(job, "expected '%s'", token);
}

static mlirc_string read_word(compiler *job) {
  const char *start = job->cursor;
  const char *end = skip_chars(start, CHAR_KEYWORD_START | CHAR_DIGIT);
  advance(job, end);
  return (mlirc_string){start, (size_t)(end - start)};
}

// --- Steps and spaces ---

static size_t emit(compiler *job, step_kind kind, int index) {
  vec_push(job->ctx, &job->steps, (format_step){(uint8_t)kind, .index = (int16_t)index});
  return job->steps.count - 1;
}

static void skip_to_here(compiler *job, size_t step) {
  job->steps.items[step].skip_to = (uint16_t)job->steps.count;
}

static void set_text(const compiler *job, format_step *step, mlirc_string text) {
  step->text = memcpy(mlirc_alloc(job->ctx, text.size + STEP_TEXT_PADDING), text.data, text.size);
  step->size = (uint16_t)text.size;
}

static void space_as_variable(compiler *job, size_t step) {
  job->steps.items[step].space_before = job->spacing.wants_space || !job->spacing.after_punctuation;
  job->spacing.wants_space = true;
  job->spacing.after_punctuation = false;
}

static void emit_literal(compiler *job, mlirc_string text) {
  if (mlirc_string_is(text, "\\n") || mlirc_string_is(text, "\n")) {
    emit(job, STEP_NEWLINE, 0);
    return;
  }
  if (!text.size || mlirc_string_is(text, " ")) {
    if (text.size)
      emit(job, STEP_SPACE, 0);
    job->spacing.wants_space = false;
    job->spacing.after_punctuation = !text.size;
    return;
  }
  char first = text.data[0];
  bool is_short = text.size == 1 || mlirc_string_is(text, "->");
  bool hugs = is_short && strchr(job->spacing.after_punctuation ? ">)}]," : "<>(){}[],", first);
  emit(job, STEP_LITERAL, 0);
  format_step *step = &vec_last(&job->steps);
  set_text(job, step, text);
  step->space_before = job->spacing.wants_space && !hugs;
  job->spacing.wants_space = text.size != 1 || !strchr("<({[", first);
  job->spacing.after_punctuation = !char_is(first, CHAR_KEYWORD_START);
}

// --- Variables ---

static size_t emit_op_variable(compiler *job, const char *name) {
  const op_class *class = job->op;
  int index = mc_find_group(class, mlirc_string_of(name));
  if (index != NO_INDEX)
    return emit(job, STEP_OPERANDS, index);
  if ((index = mc_find_property(class, name)) != NO_INDEX)
    return emit(job, STEP_PROPERTY, index);
  for (int i = 0; i < class->successor_count; i++)
    if (!strcmp(class->def->successors[i].name, name))
      return emit(job, STEP_SUCCESSOR, i);
  for (int i = 0; i < class->region_count; i++)
    if (!strcmp(class->def->regions[i], name))
      return emit(job, STEP_REGION, i);
  refuse(job, "the op has no operand, result, property, successor or region named '%s'", name);
  return emit(job, STEP_END, 0);
}

// variable ::= `$` name | `operands`
static size_t compile_variable(compiler *job) {
  if (job->op && accept(job, "operands"))
    return emit(job, STEP_OPERANDS, ALL_OPERANDS);
  if (!accept(job, "$"))
    refuse(job, "expected a literal, a variable or a directive");
  const char *name = mlirc_string_attr_value(mlirc_string_attr(job->ctx, read_word(job))).data;
  if (job->op)
    return emit_op_variable(job, name);
  int index = mlirc_param_index(job->node->params, name);
  if (index == NO_INDEX)
    refuse(job, "there is no parameter named '%s'", name);
  return emit(job, index == NO_INDEX ? STEP_END : STEP_PARAM, index);
}

// typed ::= variable | `results`
static size_t compile_typed(compiler *job) {
  if (accept(job, "results"))
    return emit(job, STEP_TYPES, ALL_RESULTS);
  size_t step = compile_variable(job);
  if (job->steps.items[step].kind != STEP_OPERANDS)
    refuse(job, "only operands and results have types");
  job->steps.items[step].kind = STEP_TYPES;
  return step;
}

// operand ::= variable | `type` `(` typed `)` | (`qualified` | `ref`) `(` operand `)`
static size_t compile_operand(compiler *job) {
  bool is_type = job->op && accept(job, "type");
  if (!is_type && !accept(job, "qualified") && !accept(job, "ref"))
    return compile_variable(job);
  expect(job, "(");
  size_t step = is_type ? compile_typed(job) : compile_operand(job);
  expect(job, ")");
  job->steps.items[step].is_qualified = true;
  return step;
}

// --- Directives ---

// A hook can only add the next successor or region.
static void check_covered_order(compiler *job, size_t custom, step_kind kind) {
  int last = NO_INDEX;
  for (const format_step *step = job->steps.items + custom; step <= &vec_last(&job->steps);
       step++) {
    if (step->kind != kind)
      continue;
    if (last != NO_INDEX && step->index != last + 1)
      refuse(
          job,
          "a directive must cover successors and regions that follow each other in the descriptor");
    last = step->index;
  }
}

// custom ::= `custom` `<` name `>` `(` (operand (`,` operand)*)? `)`
static size_t compile_custom(compiler *job) {
  expect(job, "<");
  mlirc_string name = read_word(job);
  const mlirc_directive *all = job->op->def->directives;
  int index = 0;
  while (all && all[index].name && !mlirc_string_is(name, all[index].name))
    index++;
  if (!all || !all[index].parse || !all[index].print)
    refuse(job, "the op has no directive '%.*s' with both hooks", (int)name.size, name.data);
  size_t step = emit(job, STEP_CUSTOM, index);
  expect(job, ">");
  expect(job, "(");
  if (*job->cursor != ')')
    do
      compile_operand(job);
    while (accept(job, ","));
  check_covered_order(job, step, STEP_SUCCESSOR);
  check_covered_order(job, step, STEP_REGION);
  expect(job, ")");
  skip_to_here(job, step);
  return step;
}

static size_t compile_functional_type(compiler *job) {
  size_t step = emit(job, STEP_FUNCTIONAL_TYPE, 0);
  expect(job, "(");
  compile_typed(job);
  expect(job, ",");
  compile_typed(job);
  expect(job, ")");
  skip_to_here(job, step);
  return step;
}

static int param_count(const node_class *class) {
  return (int)class->fixed_count + class->is_variadic;
}

// struct ::= `struct` `(` (`params` | operand (`,` operand)*) `)`
static size_t compile_struct(compiler *job) {
  enum { MAX_FIELDS = 64 };
  size_t step = emit(job, STEP_STRUCT, 0);
  expect(job, "(");
  if (accept(job, "params"))
    for (int i = 0; i < param_count(job->node); i++)
      emit(job, STEP_PARAM, i);
  else
    do
      compile_operand(job);
    while (accept(job, ","));
  expect(job, ")");
  for (size_t field = step + 1; field < job->steps.count && !job->has_failed; field++) {
    const char *name = job->node->params[job->steps.items[field].index].name;
    set_text(job, &job->steps.items[field], mlirc_string_of(mlirc_format(job->ctx, "%s = ", name)));
  }
  if (job->steps.count - step > MAX_FIELDS)
    refuse(job, "a struct has fewer than %d fields", MAX_FIELDS);
  skip_to_here(job, step);
  return step;
}

static void compile_all_params(compiler *job) {
  for (int i = 0; i < param_count(job->node); i++) {
    if (i)
      emit_literal(job, mlirc_string_of(","));
    space_as_variable(job, emit(job, STEP_PARAM, i));
  }
}

// --- Elements ---

static void compile_elements(compiler *job);

static bool is_unit_property(const compiler *job, const format_step *step) {
  return step->kind == STEP_PROPERTY &&
         job->op->properties[step->index].def->constraint == &mlirc_is_unit_attr;
}

// optional ::= `(` element+ `)` (`:` `(` element* `)`)? `?`
static void compile_optional(compiler *job) {
  size_t outer_anchor = job->anchor;
  size_t group = emit(job, STEP_OPTIONAL, 0);
  job->anchor = 0;
  spacing before = job->spacing;
  compile_elements(job);
  // In MLIR, a type's or attribute's optional group leaves the spacing as it found it.
  if (job->node)
    job->spacing = before;
  expect(job, ")");
  if (accept(job, ":")) {
    job->steps.items[group].is_inverted = !job->anchor;
    size_t jump = emit(job, STEP_JUMP, 0);
    skip_to_here(job, group);
    expect(job, "(");
    compile_elements(job);
    expect(job, ")");
    skip_to_here(job, jump);
  } else {
    skip_to_here(job, group);
  }
  expect(job, "?");
  if (!job->anchor)
    refuse(job, "an optional group needs an anchor, marked '^'");
  job->steps.items[group].anchor = (uint16_t)(job->anchor - 1);
  job->anchor = outer_anchor;
}

static void compile_literal(compiler *job) {
  const char *end = strchr(job->cursor + 1, '`');
  if (!end) {
    refuse(job, "the literal has no closing '`'");
    return;
  }
  emit_literal(job, (mlirc_string){job->cursor + 1, (size_t)(end - job->cursor - 1)});
  advance(job, end + 1);
}

// An element that holds something of the op, type or attribute, and so may be an anchor.
static void compile_content(compiler *job) {
  size_t index;
  if (job->op && accept(job, "custom"))
    index = compile_custom(job);
  else if (job->op && accept(job, "functional-type"))
    index = compile_functional_type(job);
  else if (job->node && accept(job, "struct"))
    index = compile_struct(job);
  else
    index = compile_operand(job);
  format_step *step = &job->steps.items[index];
  if (step->kind == STEP_OPERANDS && step->index >= job->op->operand_groups)
    refuse(job, "a result can stand only in 'type(...)'");
  if (accept(job, "^")) {
    if (job->anchor)
      refuse(job, "an anchor belongs in an optional group, which has just one");
    job->anchor = index + 1;
    if (is_unit_property(job, step) && step[-1].kind != STEP_OPTIONAL) {
      step->kind = STEP_UNIT_PROPERTY;
      return;
    }
  }
  space_as_variable(job, index);
}

static void compile_elements(compiler *job) {
  while (*job->cursor && *job->cursor != ')') {
    bool has_keyword = job->op && accept(job, "attr-dict-with-keyword");
    if (has_keyword || (job->op && accept(job, "attr-dict"))) {
      emit(job, STEP_ATTR_DICT, 0);
      vec_last(&job->steps).is_qualified = has_keyword;
      job->spacing.after_punctuation = false;
    } else if (*job->cursor == '`') {
      compile_literal(job);
    } else if (accept(job, "(")) {
      compile_optional(job);
    } else if (job->node && accept(job, "params")) {
      compile_all_params(job);
    } else {
      compile_content(job);
    }
  }
}

static format_program *compile(compiler *job) {
  job->spacing.wants_space = true;
  job->anchor = SIZE_MAX;
  job->cursor = "";
  if (job->text) {
    advance(job, job->text);
    compile_elements(job);
  }
  if (*job->cursor)
    refuse(job, "this ')' closes nothing");
  emit(job, STEP_END, 0);
  format_program *program = mlirc_alloc(job->ctx, sizeof *program);
  program->steps = job->steps.items;
  return program;
}

// --- Completeness ---

static bool has_step(const compiler *job, step_kind kind, int index) {
  VEC_EACH(format_step, step, &job->steps)
    if (step->kind == kind && step->index == index)
      return true;
  return false;
}

static bool covers_operands(const compiler *job, int group) {
  int successor = job->op->groups[group].successor;
  return has_step(job, STEP_OPERANDS, group) || has_step(job, STEP_OPERANDS, ALL_OPERANDS) ||
         (successor != NO_INDEX && has_step(job, STEP_SUCCESSOR, successor));
}

static bool has_directive(const compiler *job) {
  VEC_EACH(format_step, step, &job->steps)
    if (step->kind == STEP_CUSTOM)
      return true;
  return false;
}

static bool gives_type(const compiler *job, int group) {
  return has_step(job, STEP_TYPES, group) ||
         has_step(job, STEP_TYPES, group < job->op->operand_groups ? ALL_OPERANDS : ALL_RESULTS);
}

// Whether the parser has anything to go by. It can still fail for want of the group that it needs.
static bool may_infer_type(const op_class *class, int group) {
  const group_info *info = &class->groups[group];
  for (int i = 0; i < class->group_count; i++)
    if (class->groups[i].type_from == group)
      return true;
  return info->type_from != NO_INDEX || info->successor != NO_INDEX ||
         (info->def->constraint && info->def->constraint->build) ||
         (class->traits & (MLIRC_SAME_OPERANDS_AND_RESULT_TYPE | MLIRC_SAME_OPERAND_TYPES));
}

// What a format leaves out would be lost in printing. A directive may cover more than it names.
static void check_op_format(compiler *job) {
  const op_class *class = job->op;
  if (has_directive(job))
    return;
  if (!has_step(job, STEP_ATTR_DICT, 0))
    refuse(job, "it needs 'attr-dict'");
  for (int i = 0; i < class->operand_groups; i++)
    if (!covers_operands(job, i))
      refuse(job, "it leaves out the operand '%s'", class->groups[i].def->name);
  for (int i = 0; i < class->successor_count; i++)
    if (!has_step(job, STEP_SUCCESSOR, i))
      refuse(job, "it leaves out the successor '%s'", class->def->successors[i].name);
  for (int i = 0; i < class->region_count; i++)
    if (!has_step(job, STEP_REGION, i))
      refuse(job, "it leaves out the region '%s'", class->def->regions[i]);
  for (int i = 0; i < class->group_count; i++)
    if (!gives_type(job, i) && !may_infer_type(class, i))
      refuse(job, "it doesn't give the type of '%s', and nothing else does",
             class->groups[i].def->name);
  if (has_step(job, STEP_OPERANDS, ALL_OPERANDS) && class->segment_sizes != NO_INDEX)
    refuse(job, "'operands' is ambiguous where several groups are optional or variadic");
}

static bool counts_operands(const op_class *class, int property) {
  for (int i = 0; i < class->operand_groups; i++)
    if (class->groups[i].segments == property)
      return true;
  return property == class->segment_sizes;
}

const format_program *mc_compile_op_format(const op_class *class) {
  compiler job = {class->ctx, class->def->name, .op = class, .text = class->def->format};
  format_program *program = compile(&job);
  check_op_format(&job);
  VEC(const char *) omitted = {0};
  for (int i = 0; i < class->property_count; i++)
    if (has_step(&job, STEP_PROPERTY, i) || has_step(&job, STEP_UNIT_PROPERTY, i) ||
        counts_operands(class, i))
      vec_push(job.ctx, &omitted, class->properties[i].def->name);
  vec_push(job.ctx, &omitted, NULL);
  program->omitted = omitted.items;
  return job.has_failed ? NULL : program;
}

static void check_node_class(compiler *job) {
  const node_class *class = job->node;
  bool has_parse =
      class->type_def ? class->type_def->parse != NULL : class->attr_def->parse != NULL;
  bool has_print =
      class->type_def ? class->type_def->print != NULL : class->attr_def->print != NULL;
  if (has_parse != has_print || (has_parse && class->format_text))
    refuse(job, "give either a format, or both a parse and a print hook");
  for (int i = 0; i < param_count(class); i++) {
    const mlirc_param_def *def = &class->params[i];
    if (def->arity == MLIRC_VARIADIC && def[1].name)
      refuse(job, "only the last parameter may be variadic");
    if (def->kind == MLIRC_PARAM_ENUM && !def->enumeration && !def->parse)
      refuse(job, "the parameter '%s' needs its enumeration", def->name);
    if (!has_parse && !has_step(job, STEP_PARAM, i))
      refuse(job, "it leaves out the parameter '%s'", def->name);
  }
}

static void prepare_node_class(node_class *class) {
  compiler job = {class->ctx, class->name, .node = class, .text = class->format_text};
  format_program *program = compile(&job);
  check_node_class(&job);
  const format_step *first = program->steps + (program->steps->kind == STEP_OPTIONAL);
  program->is_bracketed =
      first->kind == STEP_END || (first->kind == STEP_LITERAL && first->text[0] == '<');
  class->format = job.has_failed ? NULL : program;
}

bool mc_prepare_node_class_slowly(node_class *class) {
  mc_lock_tables(class->ctx);
  if (!class->format)
    prepare_node_class(class);
  mc_unlock_tables(class->ctx);
  return class->format;
}
