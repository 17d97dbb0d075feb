// The families of arithmetic operators, one to a file, and what they use to declare records.
#pragma once

#include "engine/ops/registry.h"

namespace fxsmith::math {

// For an operator that `body` expresses through Arguments::call.
void add_composite(OperatorRegistry& registry, OperatorRecord record, const Infer& body);

inline Trait without_core(Trait traits) {
  return static_cast<Trait>(static_cast<unsigned>(traits) & ~static_cast<unsigned>(Trait::Core));
}

void add_functions(OperatorRegistry& registry);
void add_activations(OperatorRegistry& registry);
void add_arithmetic(OperatorRegistry& registry);
void add_logic(OperatorRegistry& registry);
void add_selections(OperatorRegistry& registry);
void add_quantization(OperatorRegistry& registry);

void add_totals(OperatorRegistry& registry);
void add_statistics(OperatorRegistry& registry);
void add_orderings(OperatorRegistry& registry);
void add_searches(OperatorRegistry& registry);
void add_scans(OperatorRegistry& registry);

void add_products(OperatorRegistry& registry);
void add_convolutions(OperatorRegistry& registry);
void add_pools(OperatorRegistry& registry);
void add_sample_norms(OperatorRegistry& registry);
void add_batch_norms(OperatorRegistry& registry);
void add_attention(OperatorRegistry& registry);
void add_einsum(OperatorRegistry& registry);
void add_distances(OperatorRegistry& registry);
void add_upsampling(OperatorRegistry& registry);
void add_grid_sampling(OperatorRegistry& registry);
void add_fourier_transforms(OperatorRegistry& registry);

// After all the others.
void add_synonyms(OperatorRegistry& registry);

}  // namespace fxsmith::math
