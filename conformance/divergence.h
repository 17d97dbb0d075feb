// How the results of our pass and of upstream's differ, and which differences are known.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/trial/subject.h"

namespace fxsmith {

struct PassResults {
  std::string pass;
  Program before;
  Application ours;
  Application theirs;
};

struct Divergence {
  std::string kind;  // Tells causes apart, and stays the same while a program is reduced.
  std::string detail;
};

// Nothing if both refuse, or if both give the same program up to naming.
std::optional<Divergence> find_divergence(const PassResults& results);

struct KnownDivergence {
  std::string_view pass;
  std::string_view pinned_by;  // A case that expectations/torch.yaml lists.
  // Takes just this difference out of the results, and says whether it was there.
  bool (*remove)(PassResults&);
};
std::span<const KnownDivergence> known_divergences();

}  // namespace fxsmith
