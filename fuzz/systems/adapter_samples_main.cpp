// Prints seeded samples of flattening and binding, for adapters_test.py to hold against Python.
// Each line has fields between tabs, which are Python expressions but for the first.
#include <fmt/core.h>

#include "engine/ir/errors.h"
#include "fuzz/systems/python_values.h"
#include "generators/choice_sources.h"

int main() {
  using namespace fxsmith;
  SeededChoices choices(1);
  for (int sample = 0; sample < 2000; ++sample) {
    const PyTree tree = any_pytree(choices, false);
    const Flattened flat = flatten(tree);
    fmt::print("flatten\t{}\t{}\t{}\n", tree.str(), Value::list(flat.leaves).str(),
               flat.spec.str());

    const PySignature signature = any_signature(choices);
    const CallArguments call = any_call(choices, signature);
    std::string bound;
    try {
      bound = CallArguments{.kwargs = signature.bind(call)}.tree().children[1].str();
    } catch (const InvalidCall&) {
      bound = "TypeError";
    }
    fmt::print("bind\t{}\t{}\t{}\n", signature.str(), call.tree().str(), bound);
  }
}
