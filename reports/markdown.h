#pragma once

#include "reports/report.h"

namespace fxsmith {

// For the tracker of those who own the pass, who need not have fxsmith.
std::string tracker_markdown(const FindingReport& finding, const Report& report);

}  // namespace fxsmith
