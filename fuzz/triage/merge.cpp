#include "fuzz/triage/merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "engine/formats/files.h"
#include "engine/formats/program_file.h"
#include "engine/formats/source_paths.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"
#include "fuzz/reducer.h"
#include "fuzz/triage/signature.h"

namespace fxsmith {
namespace {

namespace fs = std::filesystem;

// A report may come from anywhere, and must not get other files copied or removed.
fs::path file_of_run(const fs::path& report_file, const std::string& relative) {
  const fs::path folder = fs::canonical(fs::absolute(report_file).parent_path());
  const fs::path inside = fs::weakly_canonical(folder / relative).lexically_relative(folder);
  if (inside.empty() || *inside.begin() == "..") {
    throw InputError(fmt::format("{}: '{}' is outside its folder", report_file.string(), relative));
  }
  return report_file.parent_path() / inside;
}

std::string signature_in(const FindingReport& finding, const fs::path& case_file) {
  Symptoms symptoms = symptoms_of(
      load_case(case_file).program.value(),
      {.stage = finding.pass, .diagnostics = {finding.diagnostic}, .site = finding.site});
  symptoms.told_by_operators = finding.told_by_operators;
  symptoms.named_operators = finding.named_operators;
  symptoms.was_hidden = finding.was_hidden;
  return signature_of(symptoms);
}

struct CauseGroup {
  FindingReport finding;  // The most urgent, and among those the smallest.
  std::string case_text;
  std::string weights;
  fs::path folder;                  // Where its case lay.
  NameMap<std::string> flow_files;  // By path.

  void absorb(CauseGroup other) {
    const auto rank = [](const FindingReport& each) {
      return std::tuple(each.urgency(), each.reach, each.calls);
    };
    if (rank(other.finding) < rank(finding)) {
      std::swap(finding, other.finding);
      std::swap(case_text, other.case_text);
      std::swap(weights, other.weights);
      std::swap(folder, other.folder);
      std::swap(flow_files, other.flow_files);
    }
    finding.hits += other.finding.hits;
    if (other.finding.seconds < finding.seconds)
      finding.seconds_to_confirm = other.finding.seconds_to_confirm;
    finding.seconds = std::min(finding.seconds, other.finding.seconds);
    finding.subject_seconds = std::min(finding.subject_seconds, other.finding.subject_seconds);
    std::set<std::string> rules = finding.rules();
    rules.merge(other.finding.rules());
    rules.erase(finding.diagnostic.rule);
    finding.other_rules.assign(rules.begin(), rules.end());
  }
};

void keep_replayable(const fs::path& case_file, std::string& script, const fs::path& from) try {
  Case stored = load_case(case_file);
  const std::vector<std::string> passes = stored.passes;
  carry_sources(stored.passes, script, from, case_file.parent_path());
  if (stored.passes != passes) save_case(stored, case_file);
} catch (const InputError&) {  // A case that cannot be read is copied as it is.
  return;
}

class RunMerger {
 public:
  void add(const fs::path& file) {
    Report run = read_report(file);
    if (merged_.merged_runs == 0) merged_ = {.kind = run.kind, .seed = run.seed};
    merged_.merged_runs += std::max<size_t>(run.merged_runs, 1);
    if (run.kind != Report::Kind::Conformance && merged_.kind != Report::Kind::Watch)
      merged_.kind = run.kind;
    std::ranges::move(run.steps, std::back_inserter(merged_.steps));
    merged_.script_status = std::max(merged_.script_status, run.script_status);
    if (run.kind == Report::Kind::Watch) add_subject_files_of(file);
    if (run.seed != merged_.seed) merged_.seed.reset();
    merged_.seconds = std::max(merged_.seconds, run.seconds);
    for (const auto& [package, version] : run.versions) versions_[package].insert(version);
    gone_.insert(run.gone.begin(), run.gone.end());
    std::ranges::move(run.cases, std::back_inserter(merged_.cases));
    for (const SubjectReport& subject : run.subjects) {
      const auto same = std::ranges::find(merged_.subjects, subject.name, &SubjectReport::name);
      same == merged_.subjects.end() ? merged_.subjects.push_back(subject) : same->merge(subject);
    }
    add_findings_of(file, std::move(run.findings));
  }

  Report write(const fs::path& out) {
    for (const auto& [name, text] : subject_files_) write_file(out / name, text);
    std::set<fs::path> taken;
    for (CauseGroup& group : groups_) {
      FindingReport& finding = merged_.findings.emplace_back(std::move(group.finding));
      const std::string stem = fs::path(finding.case_path).stem().string();
      finding.case_path = fmt::format("findings/{}.yaml", stem);
      for (int copy = 2; !taken.insert(finding.case_path).second; ++copy) {
        finding.case_path = fmt::format("findings/{}-{}.yaml", stem, copy);
      }
      const fs::path weights = weights_path_for(finding.case_path);
      for (const auto& [name, text] : group.flow_files) write_file(out / name, text);
      if (!group.weights.empty()) write_file(out / weights, group.weights);
      write_file(out / finding.case_path, group.case_text);
      keep_replayable(out / finding.case_path, finding.script, group.folder);
      boost::replace_all(finding.script, quote(stem + ".safetensors"),
                         quote(weights.filename().string()));
      if (finding.script_path.empty()) continue;
      finding.script_path = script_path_for(finding.case_path).generic_string();
      write_file(out / finding.script_path, finding.script);
    }
    for (const auto& [package, versions] : versions_) {
      std::string& text = merged_.versions[package];
      for (const std::string& version : versions) text += (text.empty() ? "" : ", ") + version;
    }
    merged_.gone.assign(gone_.begin(), gone_.end());
    write_reports(merged_, out);
    return std::move(merged_);
  }

 private:
  // The passes that a watch has written down for its cases.
  void add_subject_files_of(const fs::path& file) {
    std::error_code none;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(file.parent_path() / "subjects", none)) {
      const std::string name = fs::path("subjects") / entry.path().filename();
      if (entry.path().extension() == ".py")
        subject_files_[name] = read_file(file_of_run(file, name));
    }
  }

  static void add_flow_files(const fs::path& file, CauseGroup& group) {
    InFlow& in_flow = group.finding.in_flow;
    if (in_flow.case_path.empty()) return;
    const fs::path folder = fs::path(in_flow.case_path).parent_path();
    for (const fs::path& each : files_of_finding(file_of_run(file, in_flow.case_path))) {
      const std::string name = folder / each.filename();
      group.flow_files["flows" / each.filename()] = read_file(file_of_run(file, name));
    }
    if (group.flow_files.empty()) in_flow = {in_flow.flow};
  }

  void add_findings_of(const fs::path& file, std::vector<FindingReport> findings) {
    for (FindingReport& finding : findings) {
      if (!finding.script_path.empty()) {
        finding.script = read_file(file_of_run(file, finding.script_path));
      }
      const fs::path case_file = file_of_run(file, finding.case_path);
      const fs::path weights = file_of_run(file, weights_path_for(finding.case_path));
      // Subjects stay apart, since a baseline needs a case for each.
      const auto [place, is_first] =
          places_.try_emplace({finding.subject, signature_in(finding, case_file)}, groups_.size());
      CauseGroup group{std::move(finding), read_file(case_file),
                       is_weights_file(weights) ? read_file(weights) : "", case_file.parent_path()};
      add_flow_files(file, group);
      is_first ? groups_.push_back(std::move(group))
               : groups_[place->second].absorb(std::move(group));
    }
  }

  Report merged_;
  std::vector<CauseGroup> groups_;
  std::map<std::pair<std::string, std::string>, size_t> places_;
  NameMap<std::set<std::string>> versions_;
  std::set<std::string> gone_;
  NameMap<std::string> subject_files_;
};

std::set<fs::path> finding_files(const Report& report, const fs::path& report_file) {
  std::set<fs::path> files;
  for (const FindingReport& finding : report.findings) {
    files.insert(file_of_run(report_file, finding.case_path));
    const fs::path weights = file_of_run(report_file, weights_path_for(finding.case_path));
    if (is_weights_file(weights)) files.insert(weights);
    if (!finding.script_path.empty()) files.insert(file_of_run(report_file, finding.script_path));
  }
  return files;
}

}  // namespace

Report merge_runs(const std::vector<fs::path>& runs, const fs::path& out) {
  RunMerger merger;
  std::set<fs::path> seen;
  for (const fs::path& run : runs) {
    const fs::path file = fs::is_directory(run) ? run / "report.json" : run;
    if (seen.insert(fs::weakly_canonical(file)).second) merger.add(file);
  }
  // Cases left from the report that this one replaces would be taken for part of a baseline.
  const fs::path own_file = out / "report.json";
  const Report replaced = fs::exists(own_file) ? read_report(own_file) : Report{};
  if (!replaced.findings.empty() && replaced.merged_runs == 0 &&
      !seen.contains(fs::canonical(own_file))) {
    throw InputError(fmt::format(
        "{}: it holds a campaign's findings; name it among the runs, or choose another --out",
        out.string()));
  }
  std::set<fs::path> stale = finding_files(replaced, own_file);
  Report merged = merger.write(out);
  for (const fs::path& file : finding_files(merged, own_file)) stale.erase(file);
  for (const fs::path& file : stale) fs::remove(file);
  return merged;
}

}  // namespace fxsmith
