// Changes the types in a trigger. All of it guesses: only building the trigger tells.
#pragma once

#include "generators/triggers/size_guesses.h"

namespace fxsmith {

// Gives a source new values of this type, which are like those that it had.
void redraw(Part& source, const TensorType& type, const Workshop& shop);
// Changes the sources and literals behind a part so that it is likely to have this type.
void demand(Trigger& trigger, const std::string& name, const TensorType& wanted,
            const Workshop& shop);
// In every source, and every list of sizes.
void resize_everywhere(Trigger& trigger, const Resize& resize, const Workshop& shop);
void retype_everywhere(Trigger& trigger, DType from, DType to, const Workshop& shop);

// Looks for the least change to the sizes of a call's operands and literals after which inference
// accepts it, and makes it. Says whether there was one.
bool fit_sizes(Trigger& trigger, const std::string& name, const std::optional<Resize>& latest,
               const Workshop& shop);

}  // namespace fxsmith
