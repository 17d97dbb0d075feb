#include "fuzz/campaign/stored_findings.h"

#include <algorithm>

#include "engine/formats/files.h"
#include "engine/formats/pipeline_name.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

// The one that has the fewest other passes.
const std::string* owner_of(const StoredProgram& finding,
                            const std::vector<std::string>& subjects) {
  const std::string* owner = nullptr;
  for (const std::string& subject : subjects) {
    if (stages_named(finding, subject) &&
        (owner == nullptr || split_pipeline(subject).size() < split_pipeline(*owner).size())) {
      owner = &subject;
    }
  }
  return owner;
}

// A run that was killed may have left no report, or a cut one. Its cases say enough.
std::vector<FindingReport> reported_in(const std::filesystem::path& out) try {
  return read_report(out / "report.json").findings;
} catch (const InputError&) {
  return {};
}

}  // namespace

std::vector<StoredProgram> load_findings(std::vector<std::filesystem::path> paths) {
  for (std::filesystem::path& path : paths) {
    if (path.filename() == "report.json")
      path = path.parent_path().empty() ? "." : path.parent_path();
    if (!std::filesystem::exists(path / "report.json")) continue;
    read_report(path / "report.json");  // It refuses one that is cut, foreign or too new.
    path /= "findings";
  }
  std::erase_if(paths, [](const std::filesystem::path& path) {
    return path.filename() == "findings" && !std::filesystem::exists(path);
  });
  return load_programs(paths);
}

std::optional<std::vector<size_t>> stages_named(const StoredProgram& finding,
                                                std::string_view subject) {
  // The pass's own name is enough: a baseline is written in one folder and used from another.
  const auto bare = [](const std::string& pass) { return pass.substr(pass.rfind('/') + 1); };
  const std::vector<std::string> passes = split_pipeline(subject);
  std::vector<size_t> stages;
  for (size_t stage = 0; stage < passes.size() && stages.size() < finding.passes.size(); ++stage) {
    if (bare(passes[stage]) == bare(finding.passes[stages.size()])) stages.push_back(stage);
  }
  if (stages.empty() || stages.size() < finding.passes.size()) return std::nullopt;
  return stages;
}

std::vector<EarlierFinding> earlier_findings(const std::filesystem::path& out,
                                             const std::vector<std::string>& subjects) {
  const std::vector<FindingReport> reported = reported_in(out);
  std::vector<EarlierFinding> found;
  for (StoredProgram& stored : load_findings({out / "findings"})) {
    const std::string* owner = owner_of(stored, subjects);
    if (owner == nullptr) continue;
    FindingReport report{.pass = stored.passes.back(),
                         .diagnostic = {stored.rule, "", "an earlier run found it"},
                         .calls = stored.program.graph.call_count(),
                         .why_unconfirmed = "the run ended before it was replayed",
                         .cause = stored.file.stem().string(),
                         .case_path = stored.file.lexically_relative(out).generic_string(),
                         .before = graph_text(stored.program),
                         .interrupted = true};
    const auto same = std::ranges::find(reported, report.case_path, &FindingReport::case_path);
    if (same != reported.end()) report = *same;
    if (std::ranges::count(subjects, report.subject) == 0) report.subject = *owner;
    const std::filesystem::path script = script_path_for(stored.file);
    const bool has_script = std::filesystem::exists(script);
    report.script_path = has_script ? script.lexically_relative(out).generic_string() : "";
    report.script = has_script ? read_file(script) : "";
    found.push_back({std::move(stored), std::move(report)});
  }
  return found;
}

}  // namespace fxsmith
