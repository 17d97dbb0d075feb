#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/formats/case/yaml.h"
#include "generators/policy.h"

namespace fxsmith {
namespace {

using cases::Yaml;

constexpr int64_t kProfileVersion = 1;

double read_number(const Yaml& yaml, double least, double most) {
  const std::optional<double> number = yaml.converted<double>();
  if (!number || std::isnan(*number) || *number < least || *number > most)
    yaml.fail(fmt::format("expected a number from {} to {}, found '{}'", least, most, yaml.text()));
  return *number;
}

int64_t read_integer(const Yaml& yaml, int64_t least, int64_t most) {
  const int64_t number = yaml.integer();
  if (number < least || number > most) {
    yaml.fail(fmt::format("expected a number from {} to {}", least, most));
  }
  return number;
}

DType read_dtype(const Yaml& yaml) {
  const std::vector<DType> known = kReals.members();
  cases::Words names;
  for (const DType dtype : known) names.push_back(dtype_name(dtype));
  const std::optional<DType> parsed = parse_dtype(yaml.text());
  const std::string_view name = parsed ? dtype_name(*parsed) : yaml.text();
  return known[cases::choose_word("dtype", name, names, yaml.line)];
}

template <class Read>
auto read_list(const Yaml& yaml, const Read& read) {
  if (yaml.items().empty()) yaml.fail("expected at least one item");
  std::vector<decltype(read(yaml))> items;
  std::ranges::transform(yaml.items(), std::back_inserter(items), read);
  return items;
}

std::vector<double> read_numbers(const Yaml& yaml, double least, double most) {
  return read_list(yaml, [&](const Yaml& item) { return read_number(item, least, most); });
}

// `names` are in the order of the enum.
template <class Kind>
std::vector<Kind> read_kinds(const Yaml& yaml, const cases::Words& names) {
  return read_list(yaml, [&](const Yaml& item) {
    return static_cast<Kind>(cases::choose_word("kind", item.text(), names, item.line));
  });
}

void read_dtypes(const Yaml& yaml, Policy& policy) {
  const std::vector<DType> dtypes = read_list(yaml, read_dtype);
  policy.dtypes = {};
  for (const DType dtype : dtypes) policy.dtypes = policy.dtypes | DTypeSet{dtype};
  if (!policy.dtypes.contains(policy.main_dtype)) policy.main_dtype = dtypes.front();
}

void apply_profile(const Yaml& yaml, Policy& policy) {
  cases::Words keys;
  const auto given = [&](std::string_view key) { return yaml.given(keys.emplace_back(key)); };
  if (const Yaml* it = given("version"); it != nullptr && it->integer() != kProfileVersion) {
    it->fail(fmt::format("this fxsmith reads version {} of profiles", kProfileVersion));
  }
  // A limit holds for every program, unless the profile itself asks for large ones.
  if (yaml.given("max_size") != nullptr || yaml.given("max_elements") != nullptr) {
    policy.large = policy.large_variation = 0;
    if (yaml.given("max_elements") != nullptr) policy.large_factor = 1;
  }
  for (const std::span<const NamedOdds> table : {policy_odds(), steady_odds()}) {
    for (const NamedOdds& named : table) {
      if (const Yaml* it = given(named.name)) policy.*named.odds = read_number(*it, 0, 1);
    }
  }
  if (const Yaml* it = given("max_calls"))
    policy.max_calls = static_cast<size_t>(read_integer(*it, 1, 1000));
  if (const Yaml* it = given("max_size")) policy.max_size = read_integer(*it, 1, 1024);
  if (const Yaml* it = given("max_elements"))
    policy.max_elements = std::max<int64_t>(read_integer(*it, 1, int64_t{1} << 22U), 2);
  if (const Yaml* it = given("large_factor")) policy.large_factor = read_integer(*it, 1, 1024);
  if (const Yaml* it = given("large_sizes"))
    policy.large_sizes =
        read_list(*it, [](const Yaml& size) { return read_integer(size, 1, 4096); });
  if (const Yaml* it = given("dtypes")) read_dtypes(*it, policy);
  if (const Yaml* it = given("main_dtype")) {
    policy.main_dtype = read_dtype(*it);
    if (!policy.dtypes.contains(policy.main_dtype)) it->fail("it is not among the dtypes");
  }
  if (const Yaml* it = given("image_layout_factor"))
    policy.image_layout_factor = read_number(*it, 0, 100);
  if (const Yaml* it = given("random_twin_factor"))
    policy.random_twin_factor = read_number(*it, 0, 100);
  if (const Yaml* it = given("changes_per_mutation"))
    policy.changes_per_mutation = read_number(*it, 0, 100);
  if (const Yaml* it = given("unread_operand_weight"))
    policy.unread_operand_weight = read_integer(*it, 1, 100);
  if (const Yaml* it = given("scalar_dtype_redraws"))
    policy.scalar_dtype_redraws = read_integer(*it, 0, 100);
  if (const Yaml* it = given("batch_factors")) policy.batch_factors = read_numbers(*it, 0.01, 100);
  if (const Yaml* it = given("special_scalars"))
    policy.special_scalars = read_numbers(*it, -100, 100);
  if (const Yaml* it = given("ranks")) {
    policy.ranks = read_list(
        *it, [](const Yaml& rank) { return static_cast<size_t>(read_integer(rank, 0, 5)); });
  }
  if (const Yaml* it = given("control_flow_kinds"))
    policy.control_flow_kinds = read_kinds<ControlFlow>(*it, {"cond", "map", "while_loop"});
  if (const Yaml* it = given("near_miss_kinds")) {
    policy.near_miss_kinds = read_kinds<NearMiss>(
        *it, {"one_argument", "arguments", "operator", "dropped", "between", "second_user"});
  }
  if (const Yaml* it = given("variation_kinds")) {
    policy.variation_kinds = read_kinds<Variation>(
        *it, {"literal", "arguments", "swapped", "other_operand", "same_operand", "second_user",
              "size", "shape", "dtype", "values", "source"});
  }
  yaml.allow(keys);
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
