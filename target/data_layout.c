// LLVM's data layout strings: reading one, checking it, and looking up a type in it. Where two
// items state the same thing, the later one counts.
#include "bits.h"
#include "layout_items.h"
#include "vec.h"
#include "words.h"

// --- Reading ---

// Takes what stands between an item's letter and its first number.
static void take_variant(layout_item *item, mlirc_string *rest) {
  size_t size = 0;
  if (item->letter == 'p') {
    while (size < rest->size && (rest->data[size] == 'e' || rest->data[size] == 'u'))
      size++;
  } else if (item->letter == 'F' && rest->size) {
    size = 1;
  } else if (item->letter == 'm' && rest->size == 2 && *rest->data == ':') {
    size = 2;
  } else if (item->letter == 'n' && rest->size > 2 && take_prefix(rest, "i:")) {
    item->variant = 'i';
  }
  if (size)
    item->variant = rest->data[size - 1];
  *rest = (mlirc_string){rest->data + size, rest->size - size};
}

// Only `p` and `a` may leave out their first number, and `p` may follow it with a name.
static bool read_fields(layout_item *item, mlirc_string rest) {
  while (rest.size) {
    bool is_first = !item->count;
    if (!is_first && !take_prefix(&rest, ":"))
      return false;
    size_t size = rest.size;
    unsigned number = take_number(&rest);
    bool is_optional = is_first && (item->letter == 'p' || item->letter == 'a');
    if (number >= NUMBER_LIMIT || (rest.size == size && !is_optional))
      return false;
    if (item->count < COUNT_OF(item->numbers))
      item->numbers[item->count] = number;
    item->count++;
    if (is_first && item->letter == 'p' && take_prefix(&rest, "(") &&
        !(take_word(&rest, ')').size && rest.data))
      return false;
  }
  return true;
}

bool mc_next_layout_item(mlirc_string *rest, layout_item *item) {
  if (!rest->size)
    return false;
  *item = (layout_item){take_word(rest, '-')};
  if (!item->text.size)
    return true;
  item->letter = *item->text.data;
  item->fields = (mlirc_string){item->text.data + 1, item->text.size - 1};
  take_variant(item, &item->fields);
  item->is_well_formed = read_fields(item, item->fields);
  return true;
}

unsigned mc_next_layout_number(mlirc_string *fields) {
  take_prefix(fields, ":");
  return take_number(fields);
}

bool mc_layout_items_clash(const layout_item *a, const layout_item *b) {
  switch (a->letter) {
  case 'e':
  case 'E':
    return b->letter == 'e' || b->letter == 'E';
  case 'p':
  case 'i':
  case 'f':
  case 'v':
    return a->letter == b->letter && a->numbers[0] == b->numbers[0];
  case 'n':
    return b->letter == 'n' && a->variant == b->variant;
  default:
    return a->letter == b->letter;
  }
}

// --- Checking ---

enum { ALIGNMENT_LIMIT = 1 << 16 };

static bool is_alignment(uint64_t bits) {
  return bits >= 8 && bits < ALIGNMENT_LIMIT && is_power_of_two(bits);
}

// `alignments` is the ABI alignment and, if `count` is more than 1, the preferred one.
static const char *alignment_fault(const uint64_t *alignments, size_t count, bool may_be_zero) {
  if (!(is_alignment(alignments[0]) || (may_be_zero && !alignments[0])) ||
      (count > 1 && !is_alignment(alignments[1])))
    return "an alignment must be 8 times a power of two";
  if (count > 1 && alignments[1] < alignments[0])
    return "the preferred alignment is less than the required one";
  return NULL;
}

static const char *pointer_fault(const layout_item *item) {
  const uint64_t *numbers = item->numbers;
  size_t count = item->count;
  if (count < 3 || count > 5 || !numbers[1])
    return "expected `p[space]:size:alignment[:preferred[:index]]`";
  if (item->variant && !numbers[0])
    return "address space 0 takes no flags";
  if (count == 5 && (!numbers[4] || numbers[4] > numbers[1]))
    return "the index size must be from 1 up to the pointer's size";
  return alignment_fault(numbers + 2, count - 2, false);
}

static const char *type_fault(const layout_item *item) {
  const uint64_t *numbers = item->numbers;
  size_t count = item->count;
  bool aggregate = item->letter == 'a';
  if (count < 2 || count > 3 || aggregate != !numbers[0])
    return aggregate ? "expected `a:alignment[:preferred]`"
                     : "expected a size, an alignment and perhaps a preferred one";
  if (item->letter == 'i' && numbers[0] == 8 && numbers[1] != 8)
    return "i8 must be aligned to 8 bits";
  return alignment_fault(numbers + 1, count - 1, aggregate);
}

static const char *item_fault(const layout_item *item) {
  if (item->letter == 's') // obsolete, and ignored
    return NULL;
  if (!item->is_well_formed)
    return "expected a letter and then numbers of up to 24 bits";
  size_t count = item->count;
  switch (item->letter) {
  case 'e':
  case 'E':
    return count ? "nothing may follow the letter" : NULL;
  case 'm':
    return item->variant && strchr("elomxwa", item->variant) ? NULL : "unknown mangling mode";
  case 'p':
    return pointer_fault(item);
  case 'i':
  case 'f':
  case 'v':
  case 'a':
    return type_fault(item);
  case 'n':
    for (mlirc_string fields = item->fields; fields.size;)
      if (!mc_next_layout_number(&fields))
        return "0 is not allowed here";
    return count ? NULL : "expected a list of widths";
  case 'F':
    if (item->variant != 'i' && item->variant != 'n')
      return "expected `Fi` or `Fn`";
    // fall through
  case 'S':
    return count == 1 ? alignment_fault(item->numbers, 1, false) : "expected one alignment";
  case 'A':
  case 'G':
  case 'P':
    return count == 1 ? NULL : "expected one address space";
  default:
    return "unknown letter";
  }
}

static void note_item(mlirc_data_layout *layout, const layout_item *item) {
  unsigned first = (unsigned)item->numbers[0];
  switch (item->letter) {
  case 'e':
  case 'E':
    layout->is_big_endian = item->letter == 'E';
    break;
  case 'm':
    layout->mangling = item->variant;
    break;
  case 'P':
    layout->program_address_space = first;
    break;
  case 'A':
    layout->alloca_address_space = first;
    break;
  case 'G':
    layout->global_address_space = first;
    break;
  case 'S':
    layout->stack_alignment = first / 8;
    break;
  case 'a':
    layout->struct_alignment = item->numbers[1] ? (unsigned)item->numbers[1] / 8 : 1;
    break;
  default:
    break;
  }
}

bool mlirc_data_layout_parse(mlirc_string text, mlirc_data_layout *layout) {
  *layout = (mlirc_data_layout){text, .struct_alignment = 1};
  layout_item item = {0};
  while (!layout->fault && mc_next_layout_item(&text, &item)) {
    layout->fault = item_fault(&item);
    note_item(layout, &item);
  }
  if (!layout->fault && word_ends(layout->text, mlirc_string_of("-"))) {
    item = (layout_item){text};
    layout->fault = item_fault(&item);
  }
  if (layout->fault)
    layout->faulty_item = item.text;
  return !layout->fault;
}

// --- Types ---

// An address space that has no item is like address space 0.
mlirc_pointer_layout mlirc_data_layout_pointer(const mlirc_data_layout *layout,
                                               unsigned address_space) {
  layout_item item;
  layout_item found = {.numbers = {0, 64, 64}};
  bool is_integral = true;
  for (mlirc_string rest = layout->text; mc_next_layout_item(&rest, &item);) {
    if (item.letter == 'p' &&
        (item.numbers[0] == address_space || (!item.numbers[0] && !found.numbers[0])))
      found = item;
    while (item.letter == 'n' && item.variant && item.count--)
      is_integral &= mc_next_layout_number(&item.fields) != address_space;
  }
  const uint64_t *numbers = found.numbers;
  return (mlirc_pointer_layout){(unsigned)numbers[1], (unsigned)numbers[numbers[4] ? 4 : 1],
                                (unsigned)numbers[2] / 8, is_integral && !found.variant};
}

// An integer that has no item is aligned as the next wider one that has, or else as the widest.
uint64_t mlirc_data_layout_integer_alignment(const mlirc_data_layout *layout, uint64_t bits) {
  uint64_t width = bits <= 8 ? 8 : bits <= 16 ? 16 : bits <= 32 ? 32 : 64;
  uint64_t alignment = width < 32 ? width : 32;
  layout_item item;
  for (mlirc_string rest = layout->text; mc_next_layout_item(&rest, &item);) {
    uint64_t other = item.numbers[0];
    bool is_nearer = width < bits ? other >= width : other >= bits && other <= width;
    if (item.letter == 'i' && is_nearer) {
      width = other;
      alignment = item.numbers[1];
    }
  }
  return alignment / 8;
}

// A float or a vector that has no item is aligned to its size, rounded up to a power of two.
static uint64_t natural_alignment(const mlirc_data_layout *layout, char letter, uint64_t bits) {
  uint64_t alignment = 1;
  while (alignment < bits / 8 + (bits % 8 != 0))
    alignment *= 2;
  layout_item item;
  for (mlirc_string rest = layout->text; mc_next_layout_item(&rest, &item);)
    if (item.letter == letter && item.numbers[0] == bits)
      alignment = item.numbers[1] / 8;
  return alignment;
}

uint64_t mlirc_data_layout_float_alignment(const mlirc_data_layout *layout, uint64_t bits) {
  return natural_alignment(layout, 'f', bits);
}

uint64_t mlirc_data_layout_vector_alignment(const mlirc_data_layout *layout, uint64_t bits) {
  return natural_alignment(layout, 'v', bits);
}
