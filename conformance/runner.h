// Runs one case: its calls, then its passes as a trial, then every rule and its expectations.
#pragma once

#include "conformance/implementation.h"
#include "reports/report.h"

namespace fxsmith {

// Throws InputError, with the file and the line, for a rule, function or operator that a case
// names and that does not exist. A misspelt name would otherwise make a check vacuous.
void check_names(const Case& source);

// Both throw InputError if the case names something that cannot be found or loaded.
CaseReport run_case(const Case& source, Implementation& implementation);
CaseReport run_case(const Case& source, const SubjectOptions& options);

}  // namespace fxsmith
