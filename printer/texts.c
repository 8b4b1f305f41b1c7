#include "texts.h"

#include "buffer.h"
#include "hash.h"

enum {
  SLOT_COUNT = 4096,
  MOST_BYTES_KEPT = 4 << 20,
};

typedef struct cached_text {
  text_key key;
  uint32_t offset;
  uint32_t size;
} cached_text;

// Each key has one slot, and takes it from any other.
typedef struct text_cache {
  text_buffer bytes;
  cached_text slots[SLOT_COUNT];
} text_cache;

bool mc_recall_text(mlirc_printer *printer, text_key key, text_capture *capture) {
  capture->slot = NULL;
  // Inside a recursive type, the text depends on what encloses it.
  if (printer->entered.count || printer->collecting)
    return false;
  if (!printer->texts) {
    if (!mc_is_worth_caching(printer))
      return false;
    printer->texts = mlirc_alloc(printer->ctx, sizeof(text_cache));
    printer->texts->bytes.ctx = printer->ctx;
  }
  uint64_t hash = mc_hash_two_words((uintptr_t)key.parts[0], (uintptr_t)key.parts[1] * 31,
                                    (uintptr_t)key.parts[2] + (uintptr_t)key.parts[3] * 31);
  cached_text *slot = &printer->texts->slots[hash % SLOT_COUNT];
  if (!memcmp(&slot->key, &key, sizeof key)) {
    if (slot->size)
      mc_put_bytes(printer, printer->texts->bytes.items + slot->offset, slot->size);
    return true;
  }
  *capture = (text_capture){key, slot, printer->cursor, printer->flushed, printer->impure_count};
  return false;
}

void mc_remember_text(mlirc_printer *printer, const text_capture *capture) {
  if (!capture->slot || printer->flushed != capture->flushed ||
      printer->impure_count != capture->impure_count)
    return;
  text_cache *cache = printer->texts;
  if (cache->bytes.count > MOST_BYTES_KEPT) {
    memset(cache->slots, 0, sizeof cache->slots);
    cache->bytes.count = 0;
  }
  size_t size = (size_t)(printer->cursor - capture->start);
  *capture->slot = (cached_text){capture->key, (uint32_t)cache->bytes.count, (uint32_t)size};
  mc_buffer_append(&cache->bytes, capture->start, size);
}

void mc_forget_texts(mlirc_printer *printer) {
  if (!printer->texts)
    return;
  mc_buffer_free(&printer->texts->bytes);
  mlirc_free(printer->ctx, printer->texts, sizeof(text_cache));
  printer->texts = NULL;
}
