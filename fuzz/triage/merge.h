// Several runs as one report: shards of a campaign, or conformance runs on several implementations.
#pragma once

#include "reports/report.h"

namespace fxsmith {

// Each run is a folder with a report.json, or that file. Writes the reports to `out`, with one case
// and script for each cause. `out` may be one of the runs. Throws InputError, and then has
// written nothing unless writing itself failed.
Report merge_runs(const std::vector<std::filesystem::path>& runs, const std::filesystem::path& out);

}  // namespace fxsmith
