#include "hash.h"
#include "lexer.h"
#include "source.h"

// NULL if the name is to go in the map.
static name_family *find_family(name_table *table, const written_name *name, bool may_add) {
  if (!name->digits || name->digits - name->start > LONGEST_STEM)
    return NULL;
  if (name->digits == name->start)
    return &table->numbers;
  stem_key stem = key_of(name->start, (size_t)(name->digits - name->start));
  size_t index = 0;
  while (index < table->family_count && !is_same_stem(table->families[index].stem, stem))
    index++;
  if (!may_add)
    return index < table->family_count ? &table->families[index] : NULL;
  if (index == MOST_STEMS)
    return NULL;
  if (index == table->family_count)
    table->families[table->family_count++] = (name_family){stem};
  *guess_for(table, stem) = (uint8_t)index;
  return &table->families[index];
}

// The arrays grow only in proportion to the source. A number that is refused once is always
// refused, since what one array gains the allowance loses.
static bool make_room(mlirc_parser *parser, name_table *table, name_family *family, size_t number) {
  enum { SOURCE_BYTES_PER_NAME = 8 };
  size_t allowance = parser->source->text.size / SOURCE_BYTES_PER_NAME - table->slot_count;
  size_t growth = number + 1 - family->slots.count;
  if (growth > allowance)
    return false;
  growth += growth + number / 8 <= allowance ? number / 8 : 0;
  table->slot_count += growth;
  size_t count = family->slots.count + growth;
  vec_resize(parser->ctx, &family->slots, count);
  return true;
}

void **mc_add_name_slot(mlirc_parser *parser, name_table *table, mlirc_mark sigil) {
  written_name name = scan_name(sigil);
  size_t number = name.number;
  name_family *family = find_family(table, &name, true);
  if (family && (number < family->slots.count || make_room(parser, table, family, number)))
    return &family->slots.items[number];
  return &mc_map_slot(parser->ctx, &table->others,
                      mlirc_string_attr(parser->ctx, text_of_name(name)))
              ->pointer;
}

void *mc_find_name_slowly(mlirc_context *ctx, name_table *table, mlirc_mark sigil) {
  written_name name = scan_name(sigil);
  const name_family *family = find_family(table, &name, false);
  if (family && name.number < family->slots.count)
    return family->slots.items[name.number];
  return mc_map_get(&table->others, mlirc_string_attr(ctx, text_of_name(name)));
}

static void free_family(mlirc_context *ctx, name_family *family, size_t pointee_size) {
  for (size_t i = 0; pointee_size && i < family->slots.count; i++)
    mlirc_free(ctx, family->slots.items[i], pointee_size);
  vec_free(ctx, &family->slots);
}

void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size) {
  free_family(ctx, &table->numbers, pointee_size);
  for (size_t i = 0; i < table->family_count; i++)
    free_family(ctx, &table->families[i], pointee_size);
  for (size_t i = 0; pointee_size && i < table->others.capacity; i++)
    mlirc_free(ctx, table->others.entries[i].value.pointer, pointee_size);
  mc_map_free(ctx, &table->others);
}
