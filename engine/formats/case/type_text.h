// Sizes, tensor types and tree specs, read and written. A symbol takes its hint from `symbols`,
// and is written as `s0@4` or `s0@?` where its own is another.
#pragma once

#include "engine/formats/case/scanner.h"
#include "engine/ir/tree_spec.h"

namespace fxsmith::cases {

SymInt read_size(Scanner& in, const SymbolRanges& symbols);
std::string size_text(const SymInt& size, const SymbolRanges& symbols);

// What follows the dtype: `[2,3]{1,2}+6 requires_grad`.
TensorType read_type(Scanner& in, DType dtype, const SymbolRanges& symbols);
std::string type_text(const TensorType& type, const SymbolRanges& symbols);

TreeSpec read_tree(Scanner& in);
std::string tree_text(const TreeSpec& tree);

}  // namespace fxsmith::cases
