#include "bridge/declarations.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/checks/check.h"
#include "engine/formats/case/yaml.h"
#include "engine/formats/files.h"
#include "engine/formats/source_paths.h"

namespace fxsmith {
namespace {

namespace fs = std::filesystem;
using cases::Yaml;

Value value_of(const Yaml& yaml, const std::string& path, Dict& lines) {
  if (yaml.is_null()) return {};
  if (const auto truth = yaml.converted<bool>(); truth && yaml.is_plain) return *truth;
  if (yaml.kind == Yaml::Kind::Scalar) return yaml.scalar;
  if (yaml.kind == Yaml::Kind::List) {
    std::vector<Value> items;
    items.reserve(yaml.list.size());
    for (const Yaml& item : yaml.list) items.push_back(value_of(item, path, lines));
    return Value::list(std::move(items));
  }
  Dict entries;
  for (const cases::YamlEntry& entry : yaml.map) {
    const std::string inner = path.empty() ? entry.key : path + "/" + entry.key;
    lines.entries.push_back({inner, entry.line});
    entries.entries.push_back({entry.key, value_of(entry.value, inner, lines)});
  }
  return entries;
}

// Each entry under `passes`, and under `built_on` where that is allowed, whose key is wanted.
void read_declarations(const fs::path& file, const cases::Words& sections,
                       const std::function<bool(const std::string&)>& is_wanted,
                       std::vector<Value>& found) {
  const std::string text = cases::read_yaml_file(file);
  cases::Budget budget(text.size());
  for (const Yaml& document : cases::load_yaml(text, budget)) {
    document.allow(sections);
    if (const Yaml* version = document.given("version"); version && version->integer() != 1) {
      version->fail("this fxsmith reads declarations of version 1");
    }
    for (const bool built_on : {true, false}) {
      for (const cases::YamlEntry& entry :
           (built_on ? document["built_on"] : document.at("passes")).entries()) {
        if (!is_wanted(entry.key)) continue;
        Dict lines{{{"", entry.line}}};
        const Value declared = value_of(entry.value, "", lines);
        found.emplace_back(Dict{{{"key", entry.key},
                                 {"file", file.string()},
                                 {"declared", declared},
                                 {"lines", lines},
                                 {"built_on", built_on}}});
      }
    }
  }
}

std::vector<fs::path> declaration_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    std::string stem = entry.path().stem().string();
    std::ranges::transform(stem, stem.begin(), [](unsigned char c) { return std::tolower(c); });
    const std::string extension = extension_of(entry.path());
    if (stem == "fxsmith" && (extension == ".yaml" || extension == ".yml")) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

bool flag_in(const Value& record, std::string_view name) { return field(record, name) == true; }

Changes changes_of(const Value& declared) {
  Changes changes{.values = flag_in(declared, "values"),
                  .dtypes = flag_in(declared, "dtypes"),
                  .interface = flag_in(declared, "interface"),
                  .rules = texts_of(field(declared, "rules")),
                  .quantises = flag_in(declared, "quantises"),
                  .casts = flag_in(declared, "casts")};
  const Value& order = field(declared, "dim_order");
  if (order == "free") changes.dim_order = Changes::DimOrder::Free;
  if (order == "keeps_channels_last") changes.dim_order = Changes::DimOrder::KeepsChannelsLast;
  if (const Value& share = field(declared, "tolerance"); !share.is_none()) {
    changes.tolerance = share.real();
  }
  if (const Value& share = field(declared, "precision"); !share.is_none())
    changes.precision = share.real();
  try {
    std::ranges::for_each(changes.rules, require_known_rule);
  } catch (const InputError& error) {
    throw InputError(std::string("changes.rules: ") + error.what());
  }
  return changes;
}

}  // namespace

void require_known_rule(const std::string& name) {
  cases::Words known;
  for (const Rule& rule : rules()) {
    known.push_back(rule.id);
    known.push_back(rule.id.substr(0, rule.id.find('/')));
  }
  if (std::ranges::count(known, name) == 0)
    throw InputError(cases::unknown_word("rule", name, known));
}

std::vector<Value> declarations_in_files(std::string_view name, const fs::path& source_file,
                                         const std::vector<fs::path>& folders) {
  std::vector<fs::path> searched{source_file.parent_path()};
  searched.insert(searched.end(), folders.begin(), folders.end());
  const auto names_it = [&](const std::string& key) {
    return key == "*" || key == name || key == name_of_pass(name);
  };
  std::vector<Value> found;
  std::set<fs::path> seen;
  for (const fs::path& folder : searched) {
    for (const fs::path& file : declaration_files_in(folder)) {
      if (!seen.insert(fs::weakly_canonical(file)).second) continue;
      cases::in_file(file.string(),
                     [&] { read_declarations(file, {"version", "passes"}, names_it, found); });
    }
  }
  return found;
}

std::vector<Value> catalogue_entries() {
  const fs::path folder = project_folder() / "python/fxsmith/catalogue";
  std::vector<Value> found;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    if (extension_of(file) != ".yaml") continue;
    cases::in_file(file.string(), [&] {
      read_declarations(
          file, {"version", "built_on", "passes"}, [](const std::string& /*key*/) { return true; },
          found);
    });
  }
  return found;
}

std::vector<std::string> catalogued_subjects() {
  std::vector<std::string> names;
  for (const Value& entry : catalogue_entries()) {
    const auto& key = field(entry, "key").as<std::string>();
    if (key.find(':') != std::string::npos) names.push_back(key);
  }
  return names;
}

Contract contract_of(const Value& declaration) {
  const Value& required = field(declaration, "requires");
  const Value& promised = field(declaration, "promises");
  Contract contract{.requirements = {.any_operator = texts_of(field(required, "any_operator")),
                                     .no_operators = texts_of(field(required, "no_operators")),
                                     .static_shapes = flag_in(required, "static_shapes"),
                                     .no_mutation = flag_in(required, "no_mutation"),
                                     .no_control_flow = flag_in(required, "no_control_flow")},
                    .promises = {.no_operators = texts_of(field(promised, "no_operators")),
                                 .lifted = flag_in(promised, "lifted"),
                                 .no_views = flag_in(promised, "no_views"),
                                 .out_variants = flag_in(promised, "out_variants"),
                                 .no_dead_code = flag_in(promised, "no_dead_code"),
                                 .idempotent = flag_in(promised, "idempotent"),
                                 .hygiene = texts_of(field(promised, "hygiene"))},
                    .changes = changes_of(field(declaration, "changes"))};
  for (const std::string& rule : contract.promises.hygiene) {
    if (!is_hygiene(rule))
      throw InputError(fmt::format("promises.hygiene: {} is no rule of hygiene", rule));
  }
  for (const std::string& name : texts_of(field(required, "dtypes"))) {
    const std::optional<DType> dtype = parse_dtype(name);
    if (!dtype) throw InputError(fmt::format("requires.dtypes: fxsmith does not know {}", name));
    contract.requirements.dtypes =
        contract.requirements.dtypes.value_or(DTypeSet{}) | DTypeSet{*dtype};
  }
  const std::vector<std::string> dialects = texts_of(field(declaration, "dialect"));
  if (dialects.size() == 1) contract.dialect = parse_dialect(dialects.front());
  return contract;
}

}  // namespace fxsmith
