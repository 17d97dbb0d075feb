#include "engine/ops/structure/records.h"

namespace fxsmith {

void add_structure_operators(OperatorRegistry& registry) {
  structure::add_reshapes(registry);
  structure::add_axis_views(registry);
  structure::add_slices(registry);
  structure::add_strided_views(registry);
  structure::add_copies(registry);
  structure::add_joins(registry);
  structure::add_advanced_indexing(registry);
  structure::add_gathers(registry);
  structure::add_scatters(registry);
  structure::add_view_scatters(registry);
  structure::add_masks(registry);
  structure::add_embeddings(registry);
  structure::add_rearrangements(registry);
  structure::add_patches(registry);
  structure::add_pads(registry);
  structure::add_factories(registry);
  structure::add_ranges(registry);
  structure::add_random(registry);
  structure::add_shorthands(registry);
  structure::add_recurrent_layers(registry);
  structure::add_size_arithmetic(registry);
  structure::add_queries(registry);
  structure::add_control_flow(registry);
}

}  // namespace fxsmith
