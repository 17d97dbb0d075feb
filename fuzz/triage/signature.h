// One function from a reduced finding to a text. Findings with equal signatures count as one cause:
// in a campaign, against a baseline, and when reports are merged. It is a judgement, since only
// mending a pass can prove it; `scripts/hunt score` measures how good a one.
#pragma once

#include "fuzz/triage/symptoms.h"

namespace fxsmith {

// It depends on nothing but what a finding's case and its report hold.
std::string signature_of(const Symptoms& reduced);

inline bool same_cause(const Symptoms& left, const Symptoms& right) {
  return signature_of(left) == signature_of(right);
}

}  // namespace fxsmith
