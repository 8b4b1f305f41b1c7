// Reading resources: `dense_resource<name>`, and the `{-# ... #-}` section that holds their data.
#include "builtin_syntax.h"

static mlirc_attr *unused_name(mlirc_attr *written) {
  mlirc_context *ctx = context_of_attr(written);
  mlirc_attr *name = written;
  text_buffer text = {ctx};
  for (size_t suffix = 1; find_blob(name); suffix++) {
    text.count = 0;
    mc_buffer_append(&text, attr_bytes(written).data, attr_bytes(written).size);
    mc_buffer_printf(&text, "_%zu", suffix);
    name = mlirc_string_attr(ctx, mc_buffer_string(&text));
  }
  mc_buffer_free(&text);
  return name;
}

// The resource's name in the context, which gets a suffix if an earlier file has taken it.
static mlirc_attr *parse_resource_name(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  mlirc_attr *written = mc_parse_key(parser, "a resource's name");
  map_value *name = mc_map_slot(ctx, &parser->builtin.resource_names, written);
  if (!name->pointer) {
    name->pointer = unused_name(written);
    mc_map_put(ctx, &mc_builtin_state(ctx)->blobs, name->pointer,
               mlirc_alloc(ctx, sizeof(resource_blob)));
  }
  return name->pointer;
}

// dense-resource ::= `dense_resource` `<` name `>` `:` type
mlirc_attr *mc_parse_dense_resource(mlirc_parser *parser, mlirc_type *type) {
  mc_expect_char(parser, '<');
  mlirc_attr *name = parse_resource_name(parser);
  mc_expect_char(parser, '>');
  mlirc_mark mark = parser->cursor;
  if (!type) {
    mc_expect_char(parser, ':');
    type = mlirc_parse_type(parser);
  }
  mlirc_type_kind kind = kind_of_type(type);
  if (!type_is_ranked(type) && kind != MLIRC_TYPE_UNRANKED_TENSOR &&
      kind != MLIRC_TYPE_UNRANKED_MEMREF)
    mlirc_parser_fail(parser, mark, "a dense resource needs a vector, tensor or memref type");
  mlirc_param params[] = {param_of_type(type), param_of_attr(name)};
  return mc_builtin_attr(parser->ctx, MLIRC_ATTR_DENSE_RESOURCE, params, 2, NULL, 0);
}

// A hex string, whose first four bytes are the alignment.
static resource_blob parse_blob(mlirc_parser *parser) {
  mlirc_mark mark = parser->cursor;
  text_buffer data = {parser->ctx};
  mc_parse_hex_string(parser, &data);
  if (data.count < sizeof(uint32_t))
    mlirc_parser_fail(parser, mark, "a blob must begin with four bytes that give its alignment");
  uint64_t alignment;
  mc_load_element(data.items, 32, &alignment);
  if (alignment & (alignment - 1))
    mlirc_parser_fail(parser, mark, "a blob's alignment must be a power of 2, not %u",
                      (unsigned)alignment);
  size_t size = data.count - sizeof(uint32_t);
  memmove(data.items, data.items + sizeof(uint32_t), size);
  return (resource_blob){{data.items, size}, size ? (uint32_t)alignment : 0};
}

// dialect-group ::= `builtin` `:` `{` (name `:` blob),* `}`
static void parse_dialect_group(mlirc_parser *parser) {
  if (!accept_word(parser, "builtin"))
    mlirc_parser_fail(parser, parser->cursor,
                      "expected 'builtin', the only dialect with resources");
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}')) {
    resource_blob *blob = find_blob(parse_resource_name(parser));
    mc_expect_char(parser, ':');
    *blob = parse_blob(parser);
  }
}

// external-resource ::= name `:` (`true` | `false` | blob | string)
static external_resource parse_external_resource(mlirc_parser *parser) {
  external_resource resource = {mc_parse_key(parser, "a resource's name")};
  mc_expect_char(parser, ':');
  if (!strncmp(parser->cursor, "\"0x", 3))
    resource.blob = parse_blob(parser);
  else if (*parser->cursor == '"')
    resource.value = mlirc_parse_quoted(parser);
  else if (accept_word(parser, "true"))
    resource.value = mlirc_bool_attr(parser->ctx, true);
  else if (accept_word(parser, "false"))
    resource.value = mlirc_bool_attr(parser->ctx, false);
  else
    mlirc_parser_expected(parser, "a string, true or false");
  return resource;
}

// external-group ::= keyword `:` `{` external-resource,* `}`
static void parse_external_group(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  builtin_state *state = mc_builtin_state(ctx);
  mlirc_attr *name = mlirc_string_attr(ctx, mlirc_parse_keyword(parser));
  map_value *position = mc_map_slot(ctx, &parser->builtin.external_groups, name);
  if (!position->number) {
    vec_push(ctx, &state->external_groups, (external_group){name});
    position->number = state->external_groups.count;
  }
  external_group *group = &state->external_groups.items[position->number - 1];
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}'))
    vec_push(ctx, &group->resources, parse_external_resource(parser));
}

// section ::= `dialect_resources` `:` `{` dialect-group,* `}`
//           | `external_resources` `:` `{` external-group,* `}`
static void parse_section(mlirc_parser *parser) {
  bool is_external = accept_word(parser, "external_resources");
  if (!is_external && !accept_word(parser, "dialect_resources"))
    mlirc_parser_fail(parser, parser->cursor,
                      "expected 'dialect_resources' or 'external_resources'");
  mc_expect_char(parser, ':');
  for (bool more = open_list(parser, '{', '}'); more; more = continue_list(parser, '}'))
    (is_external ? parse_external_group : parse_dialect_group)(parser);
}

// file-metadata ::= `{-#` section,* `#-}`
void mc_parse_file_metadata(mlirc_parser *parser) {
  mlirc_expect(parser, "{-#");
  if (mlirc_accept(parser, "#-}"))
    return;
  do
    parse_section(parser);
  while (mc_accept_char(parser, ','));
  mlirc_expect(parser, "#-}");
}
