// Shorthands for the records of this folder, and its families.
#pragma once

#include <string>

#include "engine/ops/registry.h"

namespace fxsmith::structure {

// The traits of a core operator that only moves values.
inline constexpr Trait kCoreExact = Trait::Core | Trait::Exact;

// These name the other forms as PyTorch usually does: `aten.flip.out`, `aten.scatter.src_out`,
// `aten.scatter_.src`, `aten.slice_copy.Tensor`.
OperatorRecord with_out(OperatorRecord record);
OperatorRecord with_in_place(OperatorRecord record);
// A view with a `_copy` form, and the out variant of that unless the record names one.
OperatorRecord copyable_view(OperatorRecord record);
// A view that PyTorch rewrites as others, so that it has no forms.
OperatorRecord plain_view(OperatorRecord record);
// An operator whose inference calls others, and so serves to run it too.
OperatorRecord composite(OperatorRecord record);

// The keyword parameters that every factory has.
std::string tensor_options(std::string_view default_dtype = "None");

void add_reshapes(OperatorRegistry& registry);
void add_axis_views(OperatorRegistry& registry);
void add_slices(OperatorRegistry& registry);
void add_strided_views(OperatorRegistry& registry);
void add_copies(OperatorRegistry& registry);
void add_joins(OperatorRegistry& registry);
void add_advanced_indexing(OperatorRegistry& registry);
void add_gathers(OperatorRegistry& registry);
void add_scatters(OperatorRegistry& registry);
void add_view_scatters(OperatorRegistry& registry);
void add_masks(OperatorRegistry& registry);
void add_embeddings(OperatorRegistry& registry);
void add_rearrangements(OperatorRegistry& registry);
void add_patches(OperatorRegistry& registry);
void add_pads(OperatorRegistry& registry);
void add_factories(OperatorRegistry& registry);
void add_ranges(OperatorRegistry& registry);
void add_random(OperatorRegistry& registry);
void add_shorthands(OperatorRegistry& registry);
void add_recurrent_layers(OperatorRegistry& registry);
void add_size_arithmetic(OperatorRegistry& registry);
void add_queries(OperatorRegistry& registry);
void add_control_flow(OperatorRegistry& registry);

}  // namespace fxsmith::structure
