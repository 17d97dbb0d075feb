#pragma once

#include "fuzz/campaign/campaign.h"
#include "fuzz/campaign/stored_findings.h"
#include "fuzz/reducer.h"

namespace fxsmith {

// What all hunters of a campaign share, and only read.
struct HuntingGround {
  const CampaignOptions& options;
  const std::atomic<bool>& interrupted;
  Clock::time_point start;
  std::vector<StoredProgram> seeds;
  std::vector<StoredProgram> baseline;
  std::vector<EarlierFinding> earlier;

  double elapsed() const { return Seconds(Clock::now() - start).count(); }
};

}  // namespace fxsmith
