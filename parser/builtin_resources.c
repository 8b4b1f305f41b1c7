// Reading resources: `dense_resource<name>`, and the `{-# ... #-}` section that holds their data.
#include "builtin_syntax.h"
#include "source.h"
#include "team.h"

static void parse_metadata(mlirc_parser *parser);

// A resource holds its blob, so the sections further down are read at the first one.
static void read_ahead(mlirc_parser *parser) {
  mc_work_alone(parser);
  parser_point here = mc_save_point(parser);
  parser->builtin.has_read_ahead = true;
  for (const char *at = here.cursor; (at = mc_find_brace_or_newline(parser, at)) != parser->end;) {
    parser->cursor = at++;
    if (!mc_is_at_file_metadata(parser))
      continue;
    mlirc_mark start = parser->cursor;
    parse_metadata(parser);
    at = parser->previous_end;
    mc_map_put(parser->ctx, &parser->builtin.metadata_ends, start, (void *)at);
  }
  mc_restore_point(parser, here);
}

// dense-resource ::= `dense_resource` `<` name `>` `:` type
mlirc_attr *mc_parse_dense_resource(mlirc_parser *parser, mlirc_type *type) {
  mc_expect_char(parser, '<');
  mlirc_attr *name = mc_parse_key(parser, "a resource's name");
  mc_expect_char(parser, '>');
  if (!parser->builtin.has_read_ahead)
    read_ahead(parser);
  mlirc_mark mark = parser->cursor;
  if (!type) {
    mc_expect_char(parser, ':');
    type = mc_parse_type(parser);
  }
  mlirc_type_kind kind = kind_of_type(type);
  if (!type_is_ranked(type) && kind != MLIRC_TYPE_UNRANKED_TENSOR &&
      kind != MLIRC_TYPE_UNRANKED_MEMREF)
    mc_parser_fail(parser, mark, "a dense resource needs a vector, tensor or memref type");
  mlirc_param params[] = {param_of_type(type), param_of_attr(name),
                          param_of_attr(mc_map_get(&parser->builtin.blobs, name))};
  return mc_builtin_attr(parser->ctx, MLIRC_ATTR_DENSE_RESOURCE, params, RESOURCE_PARAM_COUNT, NULL,
                         0);
}

// A hex string, whose first four bytes are the alignment.
static mlirc_attr *parse_blob(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  mlirc_mark mark = parser->cursor;
  text_buffer data = {ctx};
  mc_parse_hex_string(parser, &data);
  if (data.count < sizeof(uint32_t))
    mc_parser_fail(parser, mark, "a blob must begin with four bytes that give its alignment");
  uint64_t alignment;
  mc_load_element(data.items, 32, &alignment);
  if (alignment & (alignment - 1))
    mc_parser_fail(parser, mark, "a blob's alignment must be a power of 2, not %u",
                   (unsigned)alignment);
  mlirc_string bytes = {data.items + sizeof(uint32_t), data.count - sizeof(uint32_t)};
  mlirc_attr *parts[] = {[BLOB_BYTES] = mlirc_string_attr(ctx, bytes),
                         [BLOB_ALIGNMENT] = mlirc_integer_attr(
                             mlirc_integer_type(ctx, 64), bytes.size ? (int64_t)alignment : 0)};
  mc_buffer_free(&data);
  return mlirc_array_attr(ctx, parts, BLOB_PART_COUNT);
}

// dialect-group ::= `builtin` `:` `{` (name `:` blob),* `}`
static void parse_dialect_group(mlirc_parser *parser) {
  if (!accept_word(parser, "builtin"))
    mc_parser_fail(parser, parser->cursor, "expected 'builtin', the only dialect with resources");
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}')) {
    mlirc_attr *name = mc_parse_key(parser, "a resource's name");
    mc_expect_char(parser, ':');
    mc_map_put(parser->ctx, &parser->builtin.blobs, name, parse_blob(parser));
  }
}

// external-value ::= `true` | `false` | blob | string
static mlirc_attr *parse_external_value(mlirc_parser *parser) {
  if (*parser->cursor == '"')
    return strncmp(parser->cursor, "\"0x", 3) ? mc_parse_quoted(parser) : parse_blob(parser);
  bool is_true = accept_word(parser, "true");
  if (!is_true && !accept_word(parser, "false"))
    mc_parser_expected(parser, "a string, true or false");
  return mlirc_bool_attr(parser->ctx, is_true);
}

// external-group ::= keyword `:` `{` (name `:` external-value),* `}`
static void parse_external_group(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  builtin_parse_state *state = &parser->builtin;
  mlirc_attr *name = mlirc_string_attr(ctx, mc_parse_keyword(parser));
  map_value *position = mc_map_slot(ctx, &state->group_numbers, name);
  if (!position->number) {
    vec_push(ctx, &state->external_groups, (external_group){name});
    position->number = state->external_groups.count;
  }
  attr_vec *entries = &state->external_groups.items[position->number - 1].entries;
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}')) {
    vec_push(ctx, entries, mc_parse_key(parser, "a resource's name"));
    mc_expect_char(parser, ':');
    vec_push(ctx, entries, parse_external_value(parser));
  }
}

// section ::= `dialect_resources` `:` `{` dialect-group,* `}`
//           | `external_resources` `:` `{` external-group,* `}`
static void parse_section(mlirc_parser *parser) {
  bool is_external = accept_word(parser, "external_resources");
  if (!is_external && !accept_word(parser, "dialect_resources"))
    mc_parser_fail(parser, parser->cursor, "expected 'dialect_resources' or 'external_resources'");
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}'))
    (is_external ? parse_external_group : parse_dialect_group)(parser);
}

// file-metadata ::= `{-#` section,* `#-}`
static void parse_metadata(mlirc_parser *parser) {
  mc_expect(parser, "{-#");
  if (mlirc_accept(parser, "#-}"))
    return;
  do
    parse_section(parser);
  while (mc_accept_char(parser, ','));
  mc_expect(parser, "#-}");
}

void mc_parse_file_metadata(mlirc_parser *parser) {
  const char *end = mc_map_get(&parser->builtin.metadata_ends, parser->cursor);
  if (end)
    mc_advance(parser, end);
  else
    parse_metadata(parser);
}

void mc_keep_external_resources(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  attr_vec all = {0};
  VEC_EACH(external_group, group, &parser->builtin.external_groups) {
    if (!group->entries.count)
      continue;
    vec_push(ctx, &all, group->name);
    vec_push(ctx, &all, mlirc_array_attr(ctx, group->entries.items, group->entries.count));
  }
  parser->source->external_resources =
      all.count ? mlirc_array_attr(ctx, all.items, all.count) : NULL;
  vec_free(ctx, &all);
}

void mc_free_builtin_parse_state(mlirc_parser *parser) {
  builtin_parse_state *state = &parser->builtin;
  mc_map_free(parser->ctx, &state->distinct_by_id);
  mc_map_free(parser->ctx, &state->blobs);
  mc_map_free(parser->ctx, &state->metadata_ends);
  mc_map_free(parser->ctx, &state->group_numbers);
  VEC_EACH(external_group, group, &state->external_groups)
    vec_free(parser->ctx, &group->entries);
  vec_free(parser->ctx, &state->external_groups);
}
