// The parts of index.html. Each adds itself to `page`, or nothing if it has nothing to say.
#pragma once

#include "reports/markup.h"
#include "reports/report.h"

namespace fxsmith::html {

void add_pipeline(pugi::xml_node page, const Report& report);
// The five counts of each subject, and subjects against families of rules.
void add_subject_tables(pugi::xml_node page, const Report& report);
void add_findings(pugi::xml_node page, const Report& report, const std::filesystem::path& folder);
void add_timeline(pugi::xml_node page, const Report& report);
void add_exercise(pugi::xml_node page, const Report& report);
void add_grades(pugi::xml_node page, const Report& report);
void add_conformance(pugi::xml_node page, const Report& report);

// Gives the table, with a first row of these headings.
pugi::xml_node add_table(pugi::xml_node page, const std::vector<std::string>& headings);
// Gives an element that is closed until its `summary` is clicked.
pugi::xml_node add_fold(pugi::xml_node parent, std::string_view summary);
// The id of the finding at this position.
std::string finding_id(size_t position);
// The class that colours a finding.
std::string finding_class(const FindingReport& finding);

}  // namespace fxsmith::html
