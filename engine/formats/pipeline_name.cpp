#include "engine/formats/pipeline_name.h"

#include <algorithm>

namespace fxsmith {

std::vector<std::string> split_pipeline(std::string_view pipeline) {
  std::vector<std::string> names;
  while (!pipeline.empty()) {
    const size_t end = std::min(pipeline.find(','), pipeline.size());
    names.emplace_back(pipeline.substr(0, end));
    pipeline.remove_prefix(std::min(end + 1, pipeline.size()));
  }
  return names;
}

}  // namespace fxsmith
