// Several programs side by side share one lowering or compilation. Only a pack that holds, with
// every element compared, says anything of its members. Any other is split.
#pragma once

#include <span>

#include "engine/trial/trial.h"

namespace fxsmith {

bool can_be_packed(const Program& program);
Program packed(std::span<const Program* const> members);

class Packer {
 public:
  // How many programs are worth giving to `judge` at once. The more fail, the fewer.
  size_t size() const;
  // A verdict for each, as run_trial gives it, though one that held has no programs in it.
  std::vector<Verdict> judge(const std::vector<Program>& programs, Subject& subject, Scope scope);

 private:
  double failing_ = 0.25;  // Of the latest programs.
  // What a partitioner or a quantiser takes of one member cannot be told from the whole.
  bool is_pointless_ = false;
};

}  // namespace fxsmith
