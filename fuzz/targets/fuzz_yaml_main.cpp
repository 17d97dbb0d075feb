#include <cstdint>

#include "fuzz/targets/reader_properties.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  fxsmith::check_yaml_reader({data, data + size});
  return 0;
}
