#include <fmt/core.h>

#include "engine/formats/case.h"
#include "engine/formats/case/program_text.h"
#include "engine/formats/case/scenario_reader.h"
#include "engine/formats/safetensors.h"

namespace fxsmith {
namespace cases {
namespace {

// The weights file of a case file. It is opened when a value first names it.
class WeightsBeside {
 public:
  explicit WeightsBeside(const std::filesystem::path& case_path)
      : path_(weights_path_for(case_path)) {}

  // A case that is written by hand has no `id`, and takes any safetensors file.
  Tensor tensor(const std::string& key, const std::string& id) {
    if (!content_) content_ = open_safetensors(path_);
    if (!id.empty() && content_->metadata[std::string(WeightsFile::kIdKey)] != id) {
      throw InputError(path_.string() + " holds other weights than the case was saved with");
    }
    const auto found = content_->tensors.find(key);
    if (found == content_->tensors.end()) {
      throw InputError(fmt::format("{} has no tensor {}", path_.string(), string_text(key)));
    }
    return found->second;
  }

 private:
  std::filesystem::path path_;
  std::optional<SafetensorsContent> content_;
};

// What the cases of one file have in common.
struct CaseSource {
  std::string file_name;
  Budget budget;
  std::optional<WeightsBeside> weights;
};

RecordedFinding read_finding(const Yaml& yaml) {
  yaml.allow({"rule", "node", "message", "seed", "versions", "reported", "reach", "pass"});
  RecordedFinding finding{yaml.at("rule").text(), yaml["node"].text(), yaml["message"].text()};
  if (const Yaml* seed = yaml.given("seed")) {
    finding.seed = seed->converted<uint64_t>();
    if (!finding.seed) seed->fail("expected a whole number");
  }
  for (const YamlEntry& entry : yaml["versions"].entries()) {
    finding.versions.emplace(entry.key, entry.value.text());
  }
  finding.reported = yaml["reported"].text();
  finding.pass = yaml["pass"].text();
  if (const Yaml* reach = yaml.given("reach")) {
    const Words names(kReachNames.begin(), kReachNames.end());
    finding.reach = static_cast<Reach>(choose_word("reach", reach->text(), names, reach->line));
  }
  return finding;
}

Case read_case(const Yaml& yaml, CaseSource& source) {
  const std::string& file_name = source.file_name;
  Case read{.name = yaml["name"].text(), .file = file_name, .line = yaml.line};
  if (yaml.find("name") == nullptr) read.name = std::filesystem::path(file_name).stem().string();
  read.system = yaml["system"].text();
  read.tags = yaml["tags"].texts();
  read.passes = yaml["passes"].texts();
  if (const Yaml* dialect = yaml.given("dialect")) read.dialect = read_dialect(*dialect);
  if (const Yaml* finding = yaml.given("finding")) read.finding = read_finding(*finding);
  Scope scope{source.budget};
  if (source.weights) {
    scope.weight = [&weights = *source.weights, &yaml](const std::string& key) {
      return weights.tensor(key, yaml[WeightsFile::kIdKey].text());
    };
  }
  scope.share(yaml["shared"]);
  if (const Yaml* program = yaml.find("program")) read.program = read_program(*program, scope);
  if (yaml.find("calls") || yaml.find("scripted_pass") || yaml.find("expect")) {
    read.scenario = std::make_shared<const Scenario>(read_scenario(yaml, scope));
  }
  if (!read.program && (!read.scenario || read.scenario->calls.empty())) {
    yaml.fail("a case needs a 'program' or 'calls'");
  }
  if (yaml.find("scripted_pass") && !read.passes.empty()) {
    yaml.fail("a case has 'passes' or a 'scripted_pass', not both");
  }
  return read;
}

// Puts each value of `row` where `<key>` stands.
void fill_in(std::string& text, const Yaml& row, Budget& budget) {
  std::string filled;
  size_t done = 0;
  for (size_t open = 0; (open = text.find('<', open)) != std::string::npos; ++open) {
    const size_t close = text.find_first_of("<>", open + 1);
    if (close == std::string::npos || text[close] != '>') continue;
    if (const Yaml* value = row.find(std::string_view(text).substr(open + 1, close - open - 1))) {
      budget.spend(value->text().size(), 1, row.line);
      filled += text.substr(done, open - done) + value->text();
      done = close + 1;
    }
  }
  text = filled + text.substr(done);
}

void fill_in(Yaml& yaml, const Yaml& row, Budget& budget) {
  fill_in(yaml.scalar, row, budget);
  for (Yaml& item : yaml.list) fill_in(item, row, budget);
  for (YamlEntry& entry : yaml.map) {
    fill_in(entry.key, row, budget);
    fill_in(entry.value, row, budget);
  }
}

void read_document(Yaml yaml, CaseSource& source, std::vector<Case>& read) {
  // Before the keys, because a newer file may have others.
  if (const Yaml* version = yaml.given("version")) {
    if (version->integer() < 1 || version->integer() > kCaseVersion) {
      version->fail(fmt::format("it has version {} of the case format, and this fxsmith reads {}",
                                version->integer(), kCaseVersion));
    }
  }
  yaml.allow({"version", "name", "system", "tags", "program", "shared", "passes", "dialect",
              "scripted_pass", "calls", "expect", "finding", "table", WeightsFile::kIdKey});
  if (yaml.find("table") == nullptr) return read.push_back(read_case(yaml, source));
  const Yaml table = yaml.at("table");
  if (table.is_empty()) table.fail("a table needs a row");
  std::erase_if(yaml.map, [](const YamlEntry& entry) { return entry.key == "table"; });
  for (const Yaml& row : table.items()) {
    if (row.entries().size() > 64) row.fail("a row has more than 64 parameters");
    // Parsed text takes many times its own size.
    source.budget.spend(yaml.weight(), 16, row.line);
    Yaml filled = yaml;
    fill_in(filled, row, source.budget);
    Case& added = read.emplace_back(read_case(filled, source));
    if (filled["name"].text() != yaml["name"].text()) continue;
    std::vector<std::string> parts;
    for (const YamlEntry& entry : row.entries())
      parts.push_back(entry.key + "=" + entry.value.text());
    added.name += " [" + joined(parts) + "]";
  }
}

std::vector<Case> read_documents(const std::string& text, const std::string& file_name,
                                 std::optional<WeightsBeside> weights) {
  return in_file(file_name, [&] {
    CaseSource source{file_name, Budget(text.size()), std::move(weights)};
    std::vector<Case> read;
    for (Yaml& document : load_yaml(text, source.budget)) {
      read_document(std::move(document), source, read);
    }
    return read;
  });
}

}  // namespace
}  // namespace cases

std::vector<Case> read_cases(const std::filesystem::path& path) {
  return cases::read_documents(cases::read_yaml_file(path), path.string(),
                               cases::WeightsBeside(path));
}

std::vector<Case> parse_cases(const std::string& text, const std::string& file_name) {
  return cases::read_documents(text, file_name, std::nullopt);
}

Program parse_program(std::string_view yaml_or_graph_text) {
  return cases::in_file("program", [&] {
    const cases::Yaml text{.scalar = std::string(yaml_or_graph_text), .line = 1};
    cases::Budget budget(text.scalar.size());
    cases::Scope scope{budget};
    for (cases::Scanner& line : cases::Scanner::lines_of(text)) {
      if (line.take("graph:")) {
        return cases::read_program(cases::load_yaml(text.scalar, budget).at(0), scope);
      }
    }
    return cases::read_program(text, scope);
  });
}

}  // namespace fxsmith
