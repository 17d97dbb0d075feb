// Finds out the reach of saved findings, by sending their programs, and near variants that the pass
// also fails on, through the flows that hold the pass.
#pragma once

#include "bridge/subjects.h"
#include "fuzz/reducer.h"

namespace fxsmith {

// Of those that are new, and whose reach is still unknown. Their cases in `folder` are brought up
// to date, and what shows in a flow is saved in `folder / "flows"`.
void grade_findings(std::vector<FindingReport>& findings, const std::filesystem::path& folder,
                    const SubjectOptions& options, const GivesUp& gives_up);

}  // namespace fxsmith
