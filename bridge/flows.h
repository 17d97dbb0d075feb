// The flows that have a name. Python knows them, since installed packages may offer some.
#pragma once

#include <string>
#include <string_view>

namespace fxsmith {

// One a line: its name, what it is, and what is missing to run it. Throws InputError.
std::string flows_text(const std::string& python);
// Throws InputError for a flow that lacks something, and says what to install.
bool is_flow_name(std::string_view name, const std::string& python);

}  // namespace fxsmith
