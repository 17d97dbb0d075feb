// The first byte picks a property of the five systems, and the rest are its choices.
#include <fmt/core.h>

#include <cstdlib>

#include "fuzz/systems/properties.h"
#include "generators/choice_sources.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const fxsmith::Systems systems;
  fxsmith::ByteChoices choices({data, size});
  const fxsmith::SystemProperty property = choices.one_of(fxsmith::system_properties());
  if (const fxsmith::Violation violation = property.check(choices, systems)) {
    fmt::print(stderr, "It does not hold that {}: {}\n", property.name, *violation);
    std::abort();
  }
  return 0;
}
