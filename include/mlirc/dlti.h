// The `dlti` dialect, whose attributes describe a module's data layout and target.
#ifndef MLIRC_DLTI_H
#define MLIRC_DLTI_H

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_dlti_dialect;

// `#dlti.dl_entry<key, value>`. The key is a string attribute or a type attribute.
MLIRC_API mlirc_attr *mlirc_dlti_entry(mlirc_attr *key, mlirc_attr *value);
MLIRC_API mlirc_attr *mlirc_dlti_entry_key(const mlirc_attr *entry);
MLIRC_API mlirc_attr *mlirc_dlti_entry_value(const mlirc_attr *entry);

// `#dlti.dl_spec<key = value, ...>`, which a module holds as `dlti.dl_spec`.
MLIRC_API mlirc_attr *mlirc_dlti_spec(mlirc_context *ctx, mlirc_attr *const *entries, size_t count);
MLIRC_API bool mlirc_attr_is_dlti_spec(const mlirc_attr *attr);

// The entries, in the order written. The count of a NULL spec is 0.
MLIRC_API size_t mlirc_dlti_spec_count(const mlirc_attr *spec);
MLIRC_API mlirc_attr *mlirc_dlti_spec_entry(const mlirc_attr *spec, size_t index);

// `#dlti.function_pointer_alignment<32, function_dependent = true>`. mlirc_attr_field reads its
// `alignment` and `function_dependent`.
MLIRC_API mlirc_attr *mlirc_dlti_function_pointer_alignment(mlirc_context *ctx, uint64_t alignment,
                                                            bool function_dependent);
MLIRC_API bool mlirc_attr_is_dlti_function_pointer_alignment(const mlirc_attr *attr);

MLIRC_END_DECLS

#endif
