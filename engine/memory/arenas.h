// The memory in which the interpreter runs a planned program, so that a bad plan gives bad values.
#pragma once

#include <memory>
#include <vector>

#include "engine/ops/arguments.h"

namespace fxsmith {

class Arenas {
 public:
  // Takes new memory: the results of an earlier call keep theirs. Throws Unsupported past the limit
  // on interpreted elements.
  void reserve(const std::vector<uint64_t>& sizes);
  // The value of a placed alloc. Throws InvalidCall if it is misaligned or outside its arena.
  Value allocate(const Arguments& alloc) const;
  // Replaces each tensor in `value` that lies in an arena with a copy that does not.
  void copy_out(Value& value) const;

 private:
  std::vector<std::shared_ptr<Storage>> arenas_;
};

}  // namespace fxsmith
