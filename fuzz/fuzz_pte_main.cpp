// Any bytes are refused, or read, checked and drawn. Start it from corpus/pte.
#include <cstdint>

#include "engine/formats/pte.h"
#include "engine/ir/errors.h"
#include "reports/plan_svg.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    const fxsmith::PteFile file = fxsmith::parse_pte({reinterpret_cast<const char*>(data), size});
    fxsmith::check_pte(file);
    fxsmith::plan_svg(file.methods);
  } catch (const fxsmith::InputError&) {
    return 0;
  } catch (const fxsmith::Unsupported&) {
    return 0;
  }
  return 0;
}
