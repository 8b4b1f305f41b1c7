// From a function of plain numbers to one of vectors, tensors and indices.
#include "constants.h"

#include "bits.h"

#include <mlirc/dlti.h>
#include <mlirc/target.h>

// --- The width of an index ---

static bool is_of_kind(const mlirc_attr *attr, mlirc_attr_kind kind) {
  return attr && mlirc_attr_kind_of(attr) == kind;
}

static mlirc_attr *spec_entry_for_index(mlirc_attr *spec) {
  for (size_t i = 0; spec && mlirc_attr_is_dlti_spec(spec) && i < mlirc_dlti_spec_count(spec);
       i++) {
    mlirc_attr *entry = mlirc_dlti_spec_entry(spec, i);
    mlirc_attr *key = mlirc_dlti_entry_key(entry);
    if (is_of_kind(key, MLIRC_ATTR_TYPE) &&
        mlirc_type_kind_of(mlirc_type_attr_value(key)) == MLIRC_TYPE_INDEX)
      return mlirc_dlti_entry_value(entry);
  }
  return NULL;
}

static unsigned pointer_index_bits(const mlirc_attr *layout, const mlirc_attr *triple) {
  mlirc_data_layout parsed;
  if (is_of_kind(layout, MLIRC_ATTR_STRING) &&
      mlirc_data_layout_parse(mlirc_string_attr_value(layout), &parsed))
    return mlirc_data_layout_pointer(&parsed, 0).index_bits;
  return is_of_kind(triple, MLIRC_ATTR_STRING)
             ? mlirc_triple_parse(mlirc_string_attr_value(triple)).pointer_bits
             : 0;
}

// The nearest module that states a target decides, as it does in lowering.
unsigned mc_index_bits(const mlirc_op *op) {
  while ((op = mlirc_op_parent(op))) {
    if (!mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE))
      continue;
    mlirc_attr *spec = mlirc_op_attribute(op, "dlti.dl_spec");
    mlirc_attr *layout = mlirc_op_attribute(op, "llvm.data_layout");
    mlirc_attr *triple = mlirc_op_attribute(op, "llvm.target_triple");
    mlirc_attr *stated = spec_entry_for_index(spec);
    if (is_of_kind(stated, MLIRC_ATTR_INTEGER))
      return (unsigned)mlirc_integer_attr_unsigned(stated);
    if (spec || layout || triple)
      return pointer_index_bits(layout, triple);
  }
  return 0;
}

// --- One lane ---

typedef struct lane_job {
  size_t count;
  mlirc_type *type; // of one lane of the result
  lane_fn compute;
  void *user;
  bool has_index;
  unsigned index_bits;
  bool keeps_low_bits; // a constant of the op's dialect is defined by those that the target has
} lane_job;

static bool is_index(const mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX;
}

static mlirc_attr *resize(mlirc_attr *integer, mlirc_type *type) {
  return mlirc_number_convert(integer, type, true, MLIRC_ROUND_NEAREST_EVEN, NULL);
}

// Whether lowering to this width accepts the number: as signed or as unsigned, if it is an index.
static bool fits_index(const mlirc_attr *number, unsigned bits) {
  return bits >= WIDE_INDEX || !is_index(mlirc_attr_type(number)) ||
         fits_either_sign((int64_t)*mlirc_number_attr_words(number), bits);
}

static bool all_fit_index(const lane_job *job, mlirc_attr *const *operands, unsigned bits) {
  for (size_t i = 0; i < job->count; i++)
    if (!fits_index(operands[i], bits))
      return false;
  return true;
}

// A result that is an index comes back as an integer of this width.
static mlirc_attr *compute_at_width(const lane_job *job, mlirc_attr *const *operands,
                                    unsigned bits) {
  mlirc_type *integer = mlirc_integer_type(mlirc_type_context(job->type), bits);
  mlirc_attr *sized[MAX_OPERANDS] = {0};
  for (size_t i = 0; i < job->count; i++) {
    sized[i] = is_index(mlirc_attr_type(operands[i])) ? resize(operands[i], integer) : operands[i];
    if (!sized[i])
      return NULL;
  }
  return integer ? job->compute(sized, is_index(job->type) ? integer : job->type, job->user) : NULL;
}

static mlirc_attr *compute_lane(const lane_job *job, mlirc_attr *const *operands) {
  if (!job->has_index)
    return job->compute(operands, job->type, job->user);
  // A constant that is too wide stays, for lowering to refuse.
  if (job->index_bits > WIDE_INDEX ||
      (job->index_bits && !all_fit_index(job, operands, job->index_bits)))
    return NULL;
  mlirc_attr *result =
      compute_at_width(job, operands, job->index_bits ? job->index_bits : WIDE_INDEX);
  if (!job->index_bits) {
    mlirc_attr *narrow = compute_at_width(job, operands, NARROW_INDEX);
    if (!narrow || narrow != resize(result, mlirc_attr_type(narrow)))
      return NULL;
  }
  result = is_index(job->type) ? resize(result, job->type) : result;
  // Nor may a fold make such a constant in a program that a narrow target would have accepted.
  bool outgrows = result && !job->index_bits && !job->keeps_low_bits &&
                  !fits_index(result, NARROW_INDEX) && all_fit_index(job, operands, NARROW_INDEX);
  return outgrows ? NULL : result;
}

// --- All lanes ---

static bool is_shaped(const mlirc_type *type) {
  mlirc_type_kind kind = mlirc_type_kind_of(type);
  return kind == MLIRC_TYPE_VECTOR || kind == MLIRC_TYPE_TENSOR ||
         kind == MLIRC_TYPE_UNRANKED_TENSOR;
}

// Negative if that is unknown.
static int64_t lane_count(const mlirc_type *type) {
  if (!is_shaped(type))
    return 1;
  return mlirc_type_kind_of(type) == MLIRC_TYPE_UNRANKED_TENSOR ? -1
                                                                : mlirc_type_element_count(type);
}

static bool is_number(const mlirc_attr *attr) {
  return is_of_kind(attr, MLIRC_ATTR_INTEGER) || is_of_kind(attr, MLIRC_ATTR_FLOAT);
}

mlirc_type *mc_lane_type(mlirc_type *type) {
  return is_shaped(type) ? mlirc_type_element(type) : type;
}

mlirc_attr *mc_uniform_number(mlirc_attr *constant) {
  if (is_of_kind(constant, MLIRC_ATTR_DENSE_ELEMENTS) && mlirc_dense_elements_is_splat(constant))
    constant = mlirc_dense_elements_get(constant, 0);
  return is_number(constant) ? constant : NULL;
}

mlirc_attr *mc_fill(mlirc_type *type, mlirc_attr *number) {
  if (!number || lane_count(type) <= 0)
    return NULL;
  return is_shaped(type) ? mlirc_dense_elements_of(type, &number, 1) : number;
}

static mlirc_attr *compute_lane_at(const lane_job *job, mlirc_attr *const *operands, size_t lane) {
  mlirc_attr *numbers[MAX_OPERANDS] = {0};
  for (size_t i = 0; i < job->count; i++) {
    numbers[i] = is_number(operands[i]) ? operands[i] : mlirc_dense_elements_get(operands[i], lane);
    if (!is_number(numbers[i]))
      return NULL;
  }
  return compute_lane(job, numbers);
}

static mlirc_attr *compute_each_lane(const lane_job *job, mlirc_attr *const *operands,
                                     mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  size_t count = (size_t)lane_count(type);
  mlirc_attr **lanes = (mlirc_attr **)mlirc_alloc(ctx, count * sizeof *lanes);
  size_t done = 0;
  while (lanes && done < count && (lanes[done] = compute_lane_at(job, operands, done)))
    done++;
  mlirc_attr *result = done == count ? mlirc_dense_elements_of(type, lanes, count) : NULL;
  mlirc_free(ctx, (void *)lanes, count * sizeof *lanes);
  return result;
}

static bool has_lanes_of(const mlirc_attr *constant, const mlirc_type *type) {
  if (!is_shaped(type))
    return is_number(constant);
  return is_of_kind(constant, MLIRC_ATTR_DENSE_ELEMENTS) && lane_count(type) > 0 &&
         lane_count(mlirc_attr_type(constant)) == lane_count(type);
}

mlirc_attr *mc_map_lanes(const mlirc_op *op, mlirc_attr *const *operands, size_t count,
                         mlirc_type *type, lane_fn compute, void *user) {
  lane_job job = {count, mc_lane_type(type), compute, user, is_index(mc_lane_type(type))};
  bool is_uniform = true;
  for (size_t i = 0; i < count; i++) {
    if (!has_lanes_of(operands[i], type))
      return NULL;
    job.has_index |= is_index(mc_lane_type(mlirc_attr_type(operands[i])));
    is_uniform &= is_number(operands[i]) || mlirc_dense_elements_is_splat(operands[i]);
  }
  if (job.has_index) {
    job.index_bits = mc_index_bits(op);
    job.keeps_low_bits = !strcmp(mlirc_op_dialect(op)->name, "index");
  }
  return is_uniform ? mc_fill(type, compute_lane_at(&job, operands, 0))
                    : compute_each_lane(&job, operands, type);
}
