#include "conformance/divergence.h"
namespace fxsmith {
std::span<const KnownDivergence> known_divergences() { return {}; }
}  // namespace fxsmith
