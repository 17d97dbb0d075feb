// Plain text for the terminal, which the other writers also embed.
#pragma once

#include <filesystem>
#include <string>

#include "reports/report.h"

namespace fxsmith {

// Control characters but new lines and tabs become `\xHH`, and bytes that are no UTF-8 become
// U+FFFD, so that text from a file or a pass can neither drive a terminal nor break an XML file.
std::string printable(std::string_view text);
// Printable, and cut between two letters to at most `longest` bytes, the last three being dots.
std::string shortened(std::string_view text, size_t longest);
// `1 call`, `2 calls`.
std::string counted(size_t count, std::string_view noun);

// Shell commands on one line, whatever the paths hold.
// How many were compared, in per cent. Empty if there were none.
std::string share_text(const ElementCount& elements);
std::string replay_command(const FindingReport& finding, const std::filesystem::path& folder);
// Empty if it is unknown.
std::string reach_text(const FindingReport& finding, const std::filesystem::path& folder);
std::string script_command(const FindingReport& finding, const std::filesystem::path& folder);
// What decided the exit status: `2 new findings`, `nothing shown`.
std::string headline(const Report& report);
// How many of its lines the subject reached, and which it never did.
std::string lines_text(const SubjectReport& subject);

// Two graph texts, with the diagnostic's node marked. `after` is empty if the pass crashed.
std::string before_and_after_text(const std::string& before, const std::string& after,
                                  const Diagnostic& diagnostic);
// The rule, the program before and after with the wrong node marked, and how to replay it.
std::string finding_text(const FindingReport& finding, const std::filesystem::path& folder);
// The five counts, what was exercised, and what was not.
// For a table: why nothing was shown, or else the rules of hygiene that were broken.
std::string note_on(const SubjectReport& subject, const Report& report);
std::string subject_text(const SubjectReport& subject);
// The findings, each subject, and a closing line.
std::string campaign_text(const Report& report, const std::filesystem::path& folder);
// The same for a watch, after the table of its steps.
std::string watch_text(const Report& report, const std::filesystem::path& folder);
// `FusePass: held`
std::string step_line(const StepReport& step);
// A line for each part that is known, without a last new line.
std::string whereabouts_text(const Whereabouts& where);
// Lines as ranges, by file: `pass.py: 12-14, 20`.
std::string line_ranges(const std::vector<SourceLine>& lines);

}  // namespace fxsmith
