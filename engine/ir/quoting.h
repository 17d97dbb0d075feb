#pragma once

#include <string>
#include <string_view>

namespace fxsmith {

// A double-quoted literal on one line, with `\"`, `\\`, `\n`, `\t` and `\xHH` for the other
// control characters. Graph text, YAML and Python all read it back as the same string.
std::string quote(std::string_view text);

// The shortest text that reads back as `value`, and as a float: `1.0`, `1e-05`, `-inf`, `nan`.
std::string float_text(double value);

}  // namespace fxsmith
