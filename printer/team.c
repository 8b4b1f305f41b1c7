#include "team.h"

#include "op_printer.h"

enum {
  BYTES_WORTH_A_THREAD = 256 << 10,
  BATCH_SIZE = 64 << 10,
  BATCHES_FOR_A_THREAD = 16, // that may wait to be written
  TEXT_PAGE = 16 << 10,
  LARGEST_BATCH = 64 << 20,
};

typedef struct missing_number {
  size_t offset;
  mlirc_attr *attr;
} missing_number;

typedef enum batch_state { UNFILLED, WHOLE, BROKEN } batch_state;

typedef struct print_batch {
  struct print_team *team;
  mlirc_range items;
  size_t helper_offset; // where it begins in all that its helper has printed
  size_t size;
  VEC(char *) pages;
  VEC(missing_number) numbers;
  _Atomic batch_state state;
} print_batch;

typedef struct helper {
  mlirc_printer printer;
  op_printer ops;
} helper;

typedef struct print_team {
  mlirc_printer *leader;
  mlirc_printer model; // the leader as it was, since it goes on writing
  const print_list *list;
  VEC(helper *) helpers;
  VEC(print_batch) batches;
  VEC(char *) spare_pages; // under the lock of the tables
  atomic_size_t taken_count;
  atomic_size_t written_count;
  atomic_bool is_pausing;
} print_team;

void mc_print_distinct_number(mlirc_printer *printer, mlirc_attr *attr) {
  print_batch *batch = printer->batch;
  if (batch) {
    vec_push(printer->ctx, &batch->numbers,
             (missing_number){mc_printed_size(printer) - batch->helper_offset, attr});
    printer->impure_count++;
    return;
  }
  pointer_map *ids = &printer->builtin.distinct_ids;
  map_value *id = mc_map_slot(printer->ctx, ids, attr);
  if (!id->number)
    id->number = ids->count;
  mlirc_print_unsigned(printer, id->number - 1);
}

// How many of `size` bytes from `offset` on lie in one page.
static size_t size_in_page(size_t offset, size_t size) {
  size_t room = TEXT_PAGE - offset % TEXT_PAGE;
  return size < room ? size : room;
}

// --- Helpers ---

static char *take_page(mlirc_context *ctx, print_team *team) {
  mc_lock_tables(ctx);
  char *page = team->spare_pages.count ? vec_pop(&team->spare_pages) : NULL;
  mc_unlock_tables(ctx);
  return page ? page : mc_alloc_raw(ctx, TEXT_PAGE);
}

static bool write_to_batch(const char *data, size_t size, void *user) {
  const mlirc_printer *printer = user;
  print_batch *batch = printer->batch;
  if (batch->size + size > LARGEST_BATCH)
    return false;
  for (size_t step; size; data += step, size -= step, batch->size += step) {
    if (batch->size % TEXT_PAGE == 0) {
      char *page = take_page(printer->ctx, batch->team);
      if (!page || !vec_try_push(printer->ctx, &batch->pages, page))
        return false;
    }
    step = size_in_page(batch->size, size);
    memcpy(vec_last(&batch->pages) + batch->size % TEXT_PAGE, data, step);
  }
  return true;
}

static mlirc_printer *helper_of_thread(print_team *team) {
  const mlirc_printer *model = &team->model;
  helper **own = &team->helpers.items[mlirc_thread_index(model->ctx)];
  if (!*own) {
    *own = mlirc_alloc(model->ctx, sizeof **own);
    (*own)->ops = (op_printer){model->ops->nesting, model->ops->default_dialect};
    (*own)->printer = (mlirc_printer){.ctx = model->ctx,
                                      .write = write_to_batch,
                                      .user = &(*own)->printer,
                                      .flags = model->flags,
                                      .spellings = model->spellings,
                                      .current_op = model->current_op,
                                      .aliases = model->aliases,
                                      .ops = &(*own)->ops};
    mc_open_printer(&(*own)->printer);
  }
  return &(*own)->printer;
}

static void fill(print_team *team, print_batch *batch) {
  mlirc_printer *printer = helper_of_thread(team);
  core_worker *own = worker_of(printer->ctx);
  size_t report_count = own->report_count;
  bool was_muted = own->is_muted;
  own->is_muted = true;
  printer->batch = batch;
  batch->helper_offset = mc_printed_size(printer);
  for (size_t i = 0; i < batch->items.count && !printer->stopped; i++)
    team->list->print(printer, team->list, batch->items.first + i);
  mc_flush(printer);
  own->is_muted = was_muted;
  batch->state = !printer->stopped && own->report_count == report_count ? WHOLE : BROKEN;
}

// False if no batch is left, or too many are waiting to be written.
static bool fill_next(print_team *team) {
  size_t index = team->taken_count;
  do
    if (index == team->batches.count ||
        index >= team->written_count + team->helpers.count * BATCHES_FOR_A_THREAD)
      return false;
  while (!atomic_compare_exchange_weak(&team->taken_count, &index, index + 1));
  fill(team, &team->batches.items[index]);
  return true;
}

// --- The leader ---

static void write_part(mlirc_printer *leader, const print_batch *batch, size_t start, size_t end) {
  for (size_t step; start < end; start += step) {
    step = size_in_page(start, end - start);
    mc_put_bytes(leader, batch->pages.items[start / TEXT_PAGE] + start % TEXT_PAGE, step);
  }
}

static void empty(print_batch *batch) {
  mlirc_context *ctx = batch->team->model.ctx;
  mc_lock_tables(ctx);
  VEC_EACH(char *, page, &batch->pages)
    vec_push(ctx, &batch->team->spare_pages, *page);
  mc_unlock_tables(ctx);
  vec_free(ctx, &batch->pages);
  vec_free(ctx, &batch->numbers);
}

static void write_batch(mlirc_printer *leader, print_batch *batch) {
  size_t done = 0;
  VEC_EACH(missing_number, number, &batch->numbers) {
    write_part(leader, batch, done, number->offset);
    mc_print_distinct_number(leader, number->attr);
    done = number->offset;
  }
  write_part(leader, batch, done, batch->size);
  empty(batch);
}

// Writes each batch in its turn, and fills others while it waits. False if one isn't whole.
static bool lead(print_team *team) {
  while (team->written_count < (team->is_pausing ? team->taken_count : team->batches.count)) {
    print_batch *batch = &team->batches.items[team->written_count];
    batch_state state = batch->state;
    if (state == BROKEN || team->leader->stopped || has_failed(team->model.ctx))
      return false;
    if (state == WHOLE) {
      write_batch(team->leader, batch);
      team->written_count++;
    } else if (team->is_pausing || !fill_next(team)) {
      mc_thread_yield();
    }
  }
  return true;
}

// A helper never waits, since the output may be blocked for long. It ends, and is started again.
static bool run_job(size_t index, void *user) {
  print_team *team = user;
  bool goes_on = index || lead(team);
  while (index && !team->is_pausing && fill_next(team))
    continue;
  team->is_pausing = true;
  return goes_on;
}

static void plan_batches(print_team *team) {
  const print_list *list = team->list;
  mlirc_context *ctx = team->model.ctx;
  size_t batch_size = ctx->shortcuts ? 1 : BATCH_SIZE;
  for (size_t first = 0, end = 0; first < list->count; first = end) {
    for (size_t size = 0; size < batch_size && end < list->count;)
      size += list->size(list, end++);
    vec_push(ctx, &team->batches, (print_batch){team, {first, end - first}});
  }
}

static void free_team(mlirc_context *ctx, print_team *team) {
  VEC_EACH(helper *, each, &team->helpers) {
    if (*each) {
      (*each)->printer.aliases = NULL;
      mc_close_printer(&(*each)->printer);
    }
    mlirc_free(ctx, *each, sizeof **each);
  }
  VEC_EACH(print_batch, batch, &team->batches)
    empty(batch);
  VEC_EACH(char *, page, &team->spare_pages)
    mlirc_free(ctx, *page, TEXT_PAGE);
  vec_free(ctx, &team->spare_pages);
  vec_free(ctx, &team->helpers);
  vec_free(ctx, &team->batches);
}

// Returns how many items were printed.
static size_t print_in_team(mlirc_printer *leader, const print_list *list, size_t thread_count) {
  mlirc_context *ctx = leader->ctx;
  print_team team = {leader, *leader, list};
  vec_resize(ctx, &team.helpers, thread_count);
  plan_batches(&team);
  while (team.written_count < team.batches.count &&
         mc_run_jobs(ctx, thread_count, thread_count, run_job, &team))
    team.is_pausing = false;
  size_t printed = team.written_count < team.batches.count
                       ? team.batches.items[team.written_count].items.first
                       : list->count;
  free_team(ctx, &team);
  return printed;
}

// Adds up no more sizes than it takes to decide.
static size_t threads_worth_using(const mlirc_printer *printer, const print_list *list) {
  bool may_share = list->count > 1 && !printer->batch && !printer->ops->names.groups.count;
  size_t most = may_share ? mc_threads_for(printer->ctx, SIZE_MAX, BYTES_WORTH_A_THREAD) : 1;
  size_t size = 0;
  for (size_t i = 0; most > 1 && i < list->count && size < most * BYTES_WORTH_A_THREAD; i++)
    size += list->size(list, i);
  return most > 1 ? mc_threads_for(printer->ctx, size, BYTES_WORTH_A_THREAD) : 1;
}

void mc_print_list(mlirc_printer *printer, const print_list *list) {
  size_t thread_count = threads_worth_using(printer, list);
  size_t next = thread_count > 1 ? print_in_team(printer, list, thread_count) : 0;
  for (; next < list->count && !printer->stopped; next++)
    list->print(printer, list, next);
}
