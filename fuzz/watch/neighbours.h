// From "right on this model" to "right on its neighbours": a campaign on each pass of the user's.
#pragma once

#include "fuzz/campaign/campaign.h"
#include "fuzz/watch/step_judge.h"

namespace fxsmith {

// Each pass is as the script configured it, and starts from slices of the graph that it met.
// `options` has the time for all of them, and the watch's own folder. Adds to `report`.
void fuzz_neighbours(const NameMap<ObservedStep>& passes, StepSubjects& subjects, StepJudge& judge,
                     const CampaignOptions& options, std::atomic<bool>& interrupted,
                     Report& report);

}  // namespace fxsmith
