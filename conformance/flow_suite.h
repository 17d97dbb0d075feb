// Sends each case's program through a flow, and grades what comes of it.
#pragma once

#include "conformance/suite.h"

namespace fxsmith {

using ExpectedGrades = NameMap<Grade>;  // By the case's name. One that is not listed is right.

// Throws InputError.
ExpectedGrades read_expected_grades(const std::filesystem::path& path);
std::string expected_grades_text(const Report& report);

Grade grade_of(const Verdict& verdict);
// Leaves out the cases without a valid program. A case fails if its grade is not the expected one,
// or, with none expected, if the flow fails on it or is wrong.
Report run_flow_suite(const std::vector<Case>& suite, Subject& flow, const SubjectOptions& options,
                      const std::optional<ExpectedGrades>& expected);

}  // namespace fxsmith
