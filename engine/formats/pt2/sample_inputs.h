// The inputs with which a model was exported, which `torch.save` has written into its archive.
#pragma once

#include <string>

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

// The tensors among them, by the names of the user inputs. Empty unless each such input finds a
// plain tensor of its recorded sizes. The pickle is only scanned: nothing that it names is called.
NameMap<Value> read_sample_inputs(std::string saved, const Program& program);

}  // namespace fxsmith::pt2
