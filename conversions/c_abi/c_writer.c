// Spells C's types so that C11 and C++11 both read them, with the extensions of GCC and clang.
#include "c_writer.h"
#include "spelling.h"

// --- Identifiers ---

// The keywords of both languages, and what the included headers or the compilers define.
static const char reserved_words[] =
    " NULL alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t"
    " char32_t char8_t class co_await co_return co_yield compl concept const const_cast consteval"
    " constexpr constinit continue decltype default delete do double dynamic_cast else enum "
    "explicit"
    " export extern false float for friend goto i386 if inline int int16_t int32_t int64_t int8_t"
    " intmax_t intptr_t linux long main max_align_t mutable namespace new noexcept not not_eq"
    " nullptr nullptr_t offsetof operator or or_eq private protected ptrdiff_t public register"
    " reinterpret_cast requires restrict return short signed size_t sizeof static static_assert"
    " static_cast std struct switch template this thread_local throw true try typedef typeid "
    "typename"
    " typeof typeof_unqual uint16_t uint32_t uint64_t uint8_t uintmax_t uintptr_t union unix"
    " unsigned using virtual void volatile wchar_t while xor xor_eq _Alignas _Alignof _Atomic"
    " _BitInt _Bool _Complex _Float16 _Generic _Imaginary _Noreturn _Pragma _Static_assert"
    " _Thread_local __alignof__ __asm__ __attribute__ __bf16 __cplusplus __extension__ __float128"
    " __int128 __thread ";

static bool is_word_character(char c) {
  return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || is_digit(c);
}

static bool is_reserved(mlirc_string name) {
  for (const char *word = reserved_words + 1; *word;) {
    size_t size = strcspn(word, " ");
    if (size == name.size && !memcmp(word, name.data, size))
      return true;
    word += size + 1;
  }
  return false;
}

bool mc_is_c_identifier(mlirc_string name) {
  for (size_t i = 0; i < name.size; i++)
    if (!is_word_character(name.data[i]))
      return false;
  return name.size && !is_digit(name.data[0]) && !is_reserved(name);
}

const char *mc_claim_identifier(mlirc_context *ctx, pointer_map *taken, mlirc_string wanted) {
  text_buffer text = {ctx};
  if (!wanted.size || is_digit(wanted.data[0]))
    mc_buffer_add_char(&text, '_');
  for (size_t i = 0; i < wanted.size; i++)
    mc_buffer_add_char(&text, (char)(is_word_character(wanted.data[i]) ? wanted.data[i] : '_'));
  if (is_reserved(mc_buffer_string(&text)))
    mc_buffer_add_char(&text, '_');
  mlirc_attr *stem = mlirc_string_attr(ctx, mc_buffer_string(&text));
  mc_buffer_free(&text);
  // Each name counts the numbered ones that were made from it.
  mlirc_attr *name = stem;
  while (!mc_map_add(ctx, taken, name)) {
    size_t number = ++mc_map_slot(ctx, taken, stem)->number;
    name = mlirc_string_attr(ctx, mlirc_string_of(mlirc_format(
                                      ctx, "%s_%zu", mlirc_string_attr_value(stem).data, number)));
  }
  return mlirc_string_attr_value(name).data;
}

uint32_t mc_text_checksum(mlirc_string text) {
  uint32_t hash = 2166136261U; // FNV-1a
  for (size_t i = 0; i < text.size; i++)
    hash = (hash ^ (unsigned char)text.data[i]) * 16777619U;
  return hash;
}

// --- Scalars and vectors ---

static const char *spell_integer(c_writer *writer, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_INTEGER && type->bits <= 64)
    return mlirc_format(writer->ctx, "%sint%u_t", type->is_signed ? "" : "u", type->bits);
  writer->uses_extension = true;
  const char *sign = type->is_signed ? "" : "unsigned ";
  return type->kind == MLIRC_ABI_INTEGER
             ? mlirc_format(writer->ctx, "%s__int128", sign)
             : mlirc_format(writer->ctx, "%s_BitInt(%u)", sign, type->bits);
}

static const char *spell_scalar(c_writer *writer, const mlirc_abi_type *type) {
  static const char *const names[] = {
      [MLIRC_ABI_VOID] = "void",           [MLIRC_ABI_BOOL] = "bool",
      [MLIRC_ABI_POINTER] = "void *",      [MLIRC_ABI_FLOAT16] = "_Float16",
      [MLIRC_ABI_BFLOAT16] = "__bf16",     [MLIRC_ABI_FLOAT] = "float",
      [MLIRC_ABI_DOUBLE] = "double",       [MLIRC_ABI_FLOAT80] = "long double",
      [MLIRC_ABI_FLOAT128] = "__float128", [MLIRC_ABI_DOUBLE_DOUBLE] = "long double",
  };
  if (type->kind == MLIRC_ABI_INTEGER || type->kind == MLIRC_ABI_BIT_INT)
    return spell_integer(writer, type);
  if (type->kind == MLIRC_ABI_FLOAT128 &&
      mlirc_abi_long_double_type(writer->abi)->kind == MLIRC_ABI_FLOAT128)
    return "long double";
  writer->uses_extension |= type->kind == MLIRC_ABI_FLOAT16;
  return names[type->kind];
}

// `_Complex` takes no typedef, so an integer needs its keywords.
static const char *spell_complex_part(c_writer *writer, const mlirc_abi_type *type) {
  static const char *const names[] = {[1] = "char", [2] = "short", [4] = "int", [8] = "long long"};
  if (type->kind != MLIRC_ABI_INTEGER)
    return spell_scalar(writer, type);
  return mlirc_format(writer->ctx, "%s %s", type->is_signed ? "signed" : "unsigned",
                      names[type->size]);
}

static void assert_size_and_alignment(c_writer *writer, const mlirc_abi_type *type,
                                      const char *spelling) {
  mc_buffer_printf(&writer->definitions,
                   "MLIRC_STATIC_ASSERT(sizeof(%s) == %llu);\n"
                   "MLIRC_STATIC_ASSERT(__alignof__(%s) == %u);\n",
                   spelling, (unsigned long long)type->size, spelling, (unsigned)type->alignment);
}

static const char *spell_vector(c_writer *writer, const mlirc_abi_type *type) {
  const mlirc_abi_type *element = type->element;
  bool is_integer = element->kind == MLIRC_ABI_INTEGER;
  const char *letters = is_integer                            ? (element->is_signed ? "i" : "u")
                        : element->kind == MLIRC_ABI_BFLOAT16 ? "bf"
                                                              : "f";
  unsigned length = (unsigned)type->length;
  const char *name = mlirc_format(writer->ctx, "mlirc_v%u%s%u", length, letters, element->bits);
  if (!mc_map_add(writer->ctx, &writer->tags,
                  mlirc_string_attr(writer->ctx, mlirc_string_of(name))))
    return name;
  // Only clang has vectors whose length is not a power of two.
  bool is_full = type->length * element->size == type->size;
  mc_buffer_printf(&writer->definitions, "%stypedef %s %s __attribute__((%s(%u)));\n",
                   element->kind == MLIRC_ABI_FLOAT16 ? "__extension__ " : "",
                   spell_scalar(writer, element), name, is_full ? "vector_size" : "ext_vector_type",
                   is_full ? (unsigned)type->size : length);
  assert_size_and_alignment(writer, type, name);
  mc_buffer_add_char(&writer->definitions, '\n');
  return name;
}

// --- Records ---

static void write_attributes(text_buffer *out, bool is_packed, uint32_t alignment) {
  if (is_packed)
    mc_buffer_add_text(out, " __attribute__((packed))");
  if (alignment)
    mc_buffer_printf(out, " __attribute__((aligned(%u)))", (unsigned)alignment);
}

static void write_field(c_writer *writer, text_buffer *out, const mlirc_abi_field *field,
                        const char *name, const char *tag) {
  mc_buffer_add_text(out, "  ");
  mc_write_declaration(writer, out, field->type, name,
                       mlirc_format(writer->ctx, "%.200s_%s", tag, name));
  if (field->bit_width || field->is_padding)
    mc_buffer_printf(out, " : %u", field->bit_width);
  write_attributes(out, field->is_packed, field->alignment);
  mc_buffer_add_text(out, ";\n");
}

static bool has_only_hollow_fields(const mlirc_abi_record *record) {
  for (size_t i = 0; i < record->field_count; i++) {
    const mlirc_abi_field *field = &record->fields[i];
    if (field->is_padding ? field->bit_width : field->type->size || field->type->is_flexible)
      return false;
  }
  return true;
}

// C and C++ give different sizes to a record whose fields take no room, so this states the size.
static void write_filler(c_writer *writer, text_buffer *out, const mlirc_abi_type *type,
                         pointer_map *taken) {
  writer->uses_extension = true;
  if (!type->size)
    mc_buffer_printf(out, "  char %s[0];\n",
                     mc_claim_identifier(writer->ctx, taken, mlirc_string_of("empty")));
  else if (type->size == type->alignment)
    mc_buffer_add_text(out, "  char : 8;\n");
  else
    mc_buffer_add_text(out,
                       type->record->is_union ? "  int : 32;\n" : "  char : 8, : 8, : 8, : 8;\n");
}

// Writes the body, and gives each field its name.
static void write_body(c_writer *writer, text_buffer *out, const mlirc_abi_type *type,
                       const char *tag, const char **names) {
  const mlirc_abi_record *record = type->record;
  pointer_map taken = {0};
  mc_buffer_add_text(out, "{\n");
  for (size_t i = 0; i < record->field_count; i++) {
    const mlirc_abi_field *field = &record->fields[i];
    const char *wanted = field->name ? field->name : mlirc_format(writer->ctx, "f%zu", i);
    names[i] =
        field->is_padding ? "" : mc_claim_identifier(writer->ctx, &taken, mlirc_string_of(wanted));
    writer->uses_extension |= field->is_padding || field->type->is_flexible;
    write_field(writer, out, field, names[i], tag);
  }
  if (has_only_hollow_fields(record))
    write_filler(writer, out, type, &taken);
  mc_buffer_add_char(out, '}');
  write_attributes(out, record->is_packed, record->alignment);
  mc_map_free(writer->ctx, &taken);
}

// The guard lets the headers of two modules share a type, and still clash if they differ about it.
static void define_record(c_writer *writer, const mlirc_abi_type *type, const char *spelling,
                          mlirc_string body, const char *const *names) {
  text_buffer *out = &writer->definitions;
  const mlirc_abi_record *record = type->record;
  const char *guard = mlirc_format(writer->ctx, "MLIRC_TYPE_%s_%08X", strchr(spelling, ' ') + 1,
                                   (unsigned)mc_text_checksum(body));
  mc_buffer_printf(out, "#ifndef %s\n#define %s\n", guard, guard);
  if (record->pack)
    mc_buffer_printf(out, "#pragma pack(push, %u)\n", (unsigned)record->pack);
  mc_buffer_printf(out, "%s%s %s;\n%s#endif\n", writer->uses_extension ? "__extension__ " : "",
                   spelling, body.data, record->pack ? "#pragma pack(pop)\n" : "");
  assert_size_and_alignment(writer, type, spelling);
  for (size_t i = 0; i < record->field_count; i++)
    if (!record->fields[i].bit_width && !record->fields[i].is_padding)
      mc_buffer_printf(out, "MLIRC_STATIC_ASSERT(offsetof(%s, %s) == %llu);\n", spelling, names[i],
                       (unsigned long long)type->bit_offsets[i] / 8);
  mc_buffer_add_char(out, '\n');
}

static const char *spell_record(c_writer *writer, const mlirc_abi_type *type, const char *hint) {
  mlirc_context *ctx = writer->ctx;
  const char *spelling = mc_map_get(&writer->spellings, type);
  if (spelling)
    return spelling;
  const mlirc_abi_record *record = type->record;
  const char *keyword = record->is_union ? "union" : "struct";
  const char *tag = record->tag ? record->tag : hint;
  const char **names = (const char **)mlirc_alloc(ctx, record->field_count * sizeof *names);
  bool outer_uses_extension = writer->uses_extension;
  writer->uses_extension = false;
  text_buffer body = {ctx};
  write_body(writer, &body, type, tag, names);

  // Each `abi.type` that mentions a record defines it anew.
  mlirc_attr *text = mlirc_string_attr(
      ctx, mlirc_string_of(mlirc_format(ctx, "%s %u %s %s", keyword, (unsigned)record->pack, tag,
                                        mc_buffer_string(&body).data)));
  spelling = mc_map_get(&writer->by_text, text);
  if (!spelling) {
    spelling = mlirc_format(ctx, "%s %s", keyword,
                            mc_claim_identifier(ctx, &writer->tags, mlirc_string_of(tag)));
    define_record(writer, type, spelling, mc_buffer_string(&body), names);
    mc_map_put(ctx, &writer->by_text, text, (void *)spelling);
  }
  mc_map_put(ctx, &writer->spellings, type, (void *)spelling);
  writer->uses_extension = outer_uses_extension;
  mc_buffer_free(&body);
  mlirc_free(ctx, (void *)names, record->field_count * sizeof *names);
  return spelling;
}

// --- Declarations ---

static const char *spell(c_writer *writer, const mlirc_abi_type *type, const char *hint) {
  switch (type->kind) {
  case MLIRC_ABI_RECORD:
    return spell_record(writer, type, hint);
  case MLIRC_ABI_VECTOR:
    return spell_vector(writer, type);
  case MLIRC_ABI_COMPLEX:
    writer->uses_extension = true;
    return mlirc_format(writer->ctx, "%s _Complex", spell_complex_part(writer, type->element));
  default:
    return spell_scalar(writer, type);
  }
}

void mc_write_declaration(c_writer *writer, text_buffer *out, const mlirc_abi_type *type,
                          const char *name, const char *hint) {
  const mlirc_abi_type *element = type;
  while (element->kind == MLIRC_ABI_ARRAY)
    element = element->element;
  bool needs_space = *name && element->kind != MLIRC_ABI_POINTER;
  mc_buffer_printf(out, "%s%s%s", spell(writer, element, hint), needs_space ? " " : "", name);
  for (; type != element; type = type->element) {
    writer->uses_extension |= !type->length;
    if (type->is_flexible)
      mc_buffer_add_text(out, "[]");
    else
      mc_buffer_printf(out, "[%llu]", (unsigned long long)type->length);
  }
}

void mc_c_writer_free(c_writer *writer) {
  mc_buffer_free(&writer->definitions);
  mc_map_free(writer->ctx, &writer->spellings);
  mc_map_free(writer->ctx, &writer->by_text);
  mc_map_free(writer->ctx, &writer->tags);
}
