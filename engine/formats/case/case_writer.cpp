#include <fmt/core.h>

#include "engine/formats/case.h"
#include "engine/formats/case/program_text.h"

namespace fxsmith {
namespace {

cases::Yaml finding_yaml(const RecordedFinding& finding) {
  cases::Yaml yaml;
  yaml.set("rule", finding.rule);
  if (finding.reach) yaml.set("reach", std::string(reach_name(*finding.reach)));
  if (!finding.pass.empty()) yaml.set("pass", finding.pass);
  if (!finding.node.empty()) yaml.set("node", finding.node);
  if (!finding.message.empty()) yaml.set("message", finding.message);
  if (finding.seed) yaml.set("seed", std::to_string(*finding.seed));
  cases::Yaml versions{.one_line = true};
  for (const auto& [package, version] : finding.versions) versions.set(package, version);
  if (!versions.is_empty()) yaml.set("versions", std::move(versions));
  if (!finding.reported.empty()) yaml.set("reported", finding.reported);
  return yaml;
}

std::string text_with(const Case& written, cases::Yaml program, const WeightsFile& weights) {
  using cases::Yaml;
  Yaml yaml;
  yaml.set("version", std::to_string(kCaseVersion));
  yaml.set("name", written.name);
  if (!written.system.empty()) yaml.set("system", written.system);
  if (!written.tags.empty()) yaml.set("tags", Yaml::of(written.tags));
  if (!written.passes.empty()) yaml.set("passes", Yaml::of(written.passes));
  if (written.dialect) yaml.set("dialect", std::string(dialect_name(*written.dialect)));
  if (written.finding) yaml.set("finding", finding_yaml(*written.finding));
  if (!weights.empty()) yaml.set(std::string(WeightsFile::kIdKey), weights.id());
  if (written.program) yaml.set("program", std::move(program));
  if (yaml.weight() > cases::kLargestYamlFile) {
    throw InputError(fmt::format("{}: as YAML it would pass the limit of {} MB; write a .pt2",
                                 written.name, cases::kLargestYamlFile >> 20U));
  }
  return cases::emit_yaml(yaml);
}

}  // namespace

std::string case_text(const Case& written) {
  return text_with(written,
                   written.program ? cases::write_program(*written.program) : cases::Yaml(),
                   WeightsFile({}));
}

void save_case(const Case& written, const std::filesystem::path& path) {
  NameMap<Tensor> large;
  cases::Yaml program;
  if (written.program) program = cases::write_program(*written.program, &large);
  const WeightsFile weights(std::move(large));
  weights.write_beside(path, text_with(written, std::move(program), weights));
  if (std::error_code error; weights.empty() && is_weights_file(weights_path_for(path))) {
    std::filesystem::remove(weights_path_for(path), error);
  }
}

WeightsFile weights_of(const Program& program) {
  NameMap<Tensor> large;
  cases::write_program(program, &large);
  return WeightsFile(std::move(large));
}

std::string graph_text(const Program& program) {
  cases::ValuePrinter printer(program.symbols);
  return cases::graph_lines(program.graph, cases::style_of(program.graph, &program.signature),
                            printer);
}

}  // namespace fxsmith
