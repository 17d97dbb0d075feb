#include "engine/ops/math/families.h"

namespace fxsmith {

void math::add_composite(OperatorRegistry& registry, OperatorRecord record, const Infer& body) {
  record.infer = body;
  record.evaluate = body;
  registry.add(std::move(record));
}

void add_math_operators(OperatorRegistry& registry) {
  using namespace math;
  for (const auto add_family : {add_functions,     add_activations,
                                add_arithmetic,    add_logic,
                                add_selections,    add_quantization,
                                add_totals,        add_statistics,
                                add_orderings,     add_searches,
                                add_scans,         add_products,
                                add_convolutions,  add_pools,
                                add_sample_norms,  add_batch_norms,
                                add_attention,     add_einsum,
                                add_distances,     add_upsampling,
                                add_grid_sampling, add_fourier_transforms,
                                add_synonyms}) {
    add_family(registry);
  }
}

}  // namespace fxsmith
