#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fxsmith {

// The stages of `a,b,c`.
std::vector<std::string> split_pipeline(std::string_view pipeline);

}  // namespace fxsmith
