#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/formats/case/yaml.h"
#include "generators/policy.h"

namespace fxsmith {
namespace {

using cases::Yaml;

constexpr int64_t kProfileVersion = 1;

double read_chance(const Yaml& yaml) {
  const std::string& text = yaml.text();
  double chance = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), chance);
  if (error != std::errc() || end != text.data() + text.size() || std::isnan(chance) ||
      chance < 0 || chance > 1) {
    yaml.fail(fmt::format("expected a number from 0 to 1, found '{}'", text));
  }
  return chance;
}

void read_count(const Yaml* yaml, int64_t most, int64_t& count) {
  if (yaml == nullptr) return;
  count = yaml->integer();
  if (count < 1 || count > most) yaml->fail(fmt::format("expected a number from 1 to {}", most));
}

DType read_dtype(const Yaml& yaml) {
  const std::vector<DType> known = kReals.members();
  cases::Words names;
  for (const DType dtype : known) names.push_back(dtype_name(dtype));
  const std::optional<DType> parsed = parse_dtype(yaml.text());
  const std::string_view name = parsed ? dtype_name(*parsed) : yaml.text();
  return known[cases::choose_word("dtype", name, names, yaml.line)];
}

void apply_profile(const Yaml& yaml, Policy& policy) {
  if (const Yaml* version = yaml.find("version");
      version && version->integer() != kProfileVersion) {
    version->fail(fmt::format("this fxsmith reads version {} of profiles", kProfileVersion));
  }
  cases::Words keys{"version", "max_calls", "max_size", "max_elements", "main_dtype", "dtypes"};
  for (const NamedOdds& named : policy_odds()) keys.push_back(named.name);
  yaml.allow(keys);
  for (const NamedOdds& named : policy_odds()) {
    if (const Yaml* chance = yaml.find(named.name)) policy.*named.odds = read_chance(*chance);
  }
  auto max_calls = static_cast<int64_t>(policy.max_calls);
  read_count(yaml.find("max_calls"), 1000, max_calls);
  policy.max_calls = static_cast<size_t>(max_calls);
  read_count(yaml.find("max_size"), 1024, policy.max_size);
  read_count(yaml.find("max_elements"), int64_t{1} << 22U, policy.max_elements);
  policy.max_elements = std::max<int64_t>(policy.max_elements, 2);
  if (const Yaml* dtypes = yaml.find("dtypes")) {
    if (dtypes->items().empty()) dtypes->fail("expected at least one dtype");
    policy.dtypes = {};
    for (const Yaml& item : dtypes->items())
      policy.dtypes = policy.dtypes | DTypeSet{read_dtype(item)};
    if (!policy.dtypes.contains(policy.main_dtype))
      policy.main_dtype = read_dtype(dtypes->items().front());
  }
  if (const Yaml* main = yaml.find("main_dtype")) {
    policy.main_dtype = read_dtype(*main);
    if (!policy.dtypes.contains(policy.main_dtype)) main->fail("it is not among the dtypes");
  }
}

}  // namespace

Policy read_profile(const std::filesystem::path& path) {
  const std::string text = cases::read_yaml_file(path);
  return cases::in_file(path.string(), [&] {
    cases::Budget budget(text.size());
    Policy policy;
    for (const Yaml& document : cases::load_yaml(text, budget)) apply_profile(document, policy);
    return policy;
  });
}

}  // namespace fxsmith
