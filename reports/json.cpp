#include <cfloat>
#include <nlohmann/json.hpp>

#include "reports/check_report.h"
#include "reports/report.h"

namespace fxsmith {
namespace {

using Json = nlohmann::json;

// Names from files and messages from passes need not be valid UTF-8.
std::string dumped(const Json& json) {
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json diagnostic_json(const Diagnostic& diagnostic) {
  return {{"rule", diagnostic.rule},
          {"node", diagnostic.node},
          {"message", diagnostic.message},
          {"note", diagnostic.note}};
}

Json diagnostics_json(const Diagnostics& diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& found : diagnostics) list.push_back(diagnostic_json(found));
  return list;
}

void add_counts(Json& json, const SubjectReport& subject) {
  const auto add = [&](const char* key, size_t count) {
    json[key] = json.value(key, size_t{0}) + count;
  };
  add("programs", subject.trials());
  add("changed", subject.changed);
  add("changed_and_held", subject.changed_and_held);
  add("elements", subject.elements.all);
  add("elements_compared", subject.elements.compared);
  for (size_t i = 0; i < kOutcomeCount; ++i) add(kOutcomeKeys.at(i), subject.outcomes.at(i));
}

Json subject_json(const SubjectReport& subject) {
  Json unreached = Json::array();
  for (const SourceLine& line : subject.unreached_lines) {
    unreached.push_back({{"file", line.file}, {"line", line.number}});
  }
  Json json{{"name", subject.name},           {"dialects", subject.dialects},
            {"operators", subject.operators}, {"dtypes", subject.dtypes},
            {"features", subject.features},   {"reasons", subject.reasons},
            {"hygiene", subject.hygiene},     {"lines", subject.line_count},
            {"unreached_lines", unreached},   {"lines_by_file", subject.lines_by_file}};
  if (const std::optional<UnmetTest>& unmet = subject.unmet) {
    json["unmet"] = {{"file", unmet->site.file}, {"line", unmet->site.line},
                     {"test", unmet->site.text}, {"operators", unmet->operators},
                     {"depth", unmet->depth},    {"metadata", unmet->metadata}};
  }
  add_counts(json, subject);
  return json;
}

Json sketch_json(const Sketch& sketch) {
  Json nodes = Json::array();
  for (const SketchNode& node : sketch.nodes) {
    nodes.push_back({{"role", SketchNode::kRoleNames.at(static_cast<size_t>(node.role))},
                     {"name", node.name},
                     {"type", node.type},
                     {"code", node.code},
                     {"operands", node.operands}});
  }
  return {{"nodes", nodes}, {"left_out", sketch.left_out}};
}

Json finding_json(const FindingReport& finding) {
  Json json = diagnostic_json(finding.diagnostic);
  json.update({{"subject", finding.subject},
               {"pass", finding.pass},
               {"calls", finding.calls},
               {"confirmed", finding.confirmed},
               {"why_unconfirmed", finding.why_unconfirmed},
               {"interrupted", finding.interrupted},
               {"known", finding.known},
               {"cause", finding.cause},
               {"site", finding.site},
               {"told_by_operators", finding.told_by_operators},
               {"named_operators", finding.named_operators},
               {"made_from", finding.made_from},
               {"was_hidden", finding.was_hidden},
               {"other_rules", finding.other_rules},
               {"hits", finding.hits},
               {"seconds", finding.seconds},
               {"subject_seconds", finding.subject_seconds},
               {"seconds_to_confirm", finding.seconds_to_confirm},
               {"case", finding.case_path},
               {"script", finding.script_path.empty() ? Json() : Json(finding.script_path)},
               {"before", finding.before},
               {"after", finding.after},
               {"before_sketch", sketch_json(finding.before_sketch)},
               {"after_sketch", sketch_json(finding.after_sketch)},
               {"reach", reach_name(finding.reach)},
               {"flow", finding.in_flow.flow},
               {"flow_case", finding.in_flow.case_path},
               {"flow_script", finding.in_flow.script_path},
               {"first_wrong_node", finding.where.node},
               {"module", finding.where.module},
               {"source", finding.where.source}});
  return json;
}

Json step_json(const StepReport& step) {
  return {{"pass", step.pass},
          {"method", step.method},
          {"depth", step.depth},
          {"changed", step.changed},
          {"verdict", outcome_name(step.outcome)},
          {"reason", step.reason},
          // JSON has no infinity.
          {"largest_error", std::min(step.largest_error, DBL_MAX)},
          {"elements", step.elements.all},
          {"elements_compared", step.elements.compared},
          {"seconds", step.seconds},
          {"seconds_judging", step.seconds_judging}};
}

Json case_json(const CaseReport& result) {
  Json json{{"name", result.name},
            {"file", result.file},
            {"line", result.line},
            {"system", result.system},
            {"implementation", result.implementation},
            {"status", status_name(result.status)},
            {"detail", result.detail},
            {"seconds", result.seconds}};
  if (result.grade)
    json.update(
        {{"grade", grade_name(*result.grade)}, {"operator", result.op}, {"graph", result.graph}});
  if (result.earlier_grade) json["earlier_grade"] = grade_name(*result.earlier_grade);
  return json;
}

}  // namespace

std::string report_json(const Report& report) {
  Json json{{"version", kReportVersion},
            {"kind", Report::kKindNames.at(static_cast<size_t>(report.kind))},
            {"merged_runs", report.merged_runs},
            {"exit_status", report.exit_status()},
            {"seconds", report.seconds},
            {"seed", report.seed ? Json(*report.seed) : Json()},
            {"versions", report.versions},
            {"subjects", Json::array()},
            {"findings", Json::array()},
            {"gone", report.gone},
            {"cases", Json::array()}};
  add_counts(json, {});
  for (const SubjectReport& subject : report.subjects) {
    json["subjects"].push_back(subject_json(subject));
    add_counts(json, subject);
  }
  for (const FindingReport& finding : report.findings) {
    json["findings"].push_back(finding_json(finding));
  }
  for (const CaseReport& result : report.cases) json["cases"].push_back(case_json(result));
  if (report.kind == Report::Kind::Watch) {
    json.update({{"script_status", report.script_status}, {"steps", Json::array()}});
    for (const StepReport& step : report.steps) json["steps"].push_back(step_json(step));
  }
  return dumped(json);
}

std::string check_json(const std::vector<CheckedFile>& files) {
  Json entries = Json::array();
  for (const CheckedFile& file : files) {
    entries.push_back({{"path", file.path},
                       {"models", file.models},
                       {"calls", file.calls},
                       {"unchecked", file.result.unchecked},
                       {"diagnostics", diagnostics_json(file.result.diagnostics)},
                       {"waived", diagnostics_json(file.waived)}});
    if (const std::optional<FileComparison>& run = file.comparison) {
      entries.back().update({{"elements", run->elements.all},
                             {"elements_compared", run->elements.compared},
                             {"largest_error", std::min(run->largest_error, DBL_MAX)}});
    }
  }
  return dumped({{"version", kReportVersion}, {"files", entries}});
}

}  // namespace fxsmith
