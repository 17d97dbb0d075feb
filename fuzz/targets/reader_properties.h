// What our readers owe any bytes: a program or an InputError. A program that they give can be
// checked, and survives the case format and the wire. Each throws InternalError if not.
#pragma once

#include <string>

namespace fxsmith {

// An archive, or the `model.json` of one, which checksums would otherwise shield from mutation.
void check_pt2_reader(const std::string& bytes);
void check_yaml_reader(const std::string& bytes);
void check_wire_reader(const std::string& bytes);

}  // namespace fxsmith
