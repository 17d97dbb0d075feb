#include "engine/formats/case/yaml.h"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace fxsmith::cases {

Yaml Yaml::of(std::string text) { return {.scalar = std::move(text)}; }

Yaml Yaml::of(const std::vector<std::string>& texts) {
  Yaml yaml{.kind = Kind::List, .one_line = texts.size() <= 8};
  for (const std::string& text : texts) yaml.push(of(text));
  return yaml;
}

void Yaml::set(std::string key, Yaml value) {
  kind = Kind::Map;
  map.push_back({std::move(key), 0, std::move(value)});
}

void Yaml::set(std::string key, std::string text) { set(std::move(key), of(std::move(text))); }

void Yaml::push(Yaml item) {
  kind = Kind::List;
  list.push_back(std::move(item));
}

bool Yaml::is_empty() const { return is_null() || (scalar.empty() && list.empty() && map.empty()); }

bool Yaml::is_null() const { return is_plain && YAML::IsNullString(scalar); }

template <class T>
std::optional<T> Yaml::converted() const {
  std::string spelt = scalar;
  // yaml-cpp takes 010 for octal, and YAML 1.2 only 0o10.
  const size_t digits = spelt.starts_with('-') ? 1 : 0;
  while (spelt.size() > digits + 1 && spelt[digits] == '0' &&
         std::isdigit(spelt[digits + 1] & 0x7f))
    spelt.erase(digits, std::min(spelt.find_first_not_of('0', digits), spelt.size() - 1) - digits);
  if (spelt.starts_with("0o")) spelt.erase(1, 1);
  T value{};
  if (kind != Kind::Scalar || !YAML::convert<T>::decode(YAML::Node(spelt), value))
    return std::nullopt;
  return value;
}
template std::optional<bool> Yaml::converted() const;
template std::optional<int64_t> Yaml::converted() const;
template std::optional<uint64_t> Yaml::converted() const;
template std::optional<double> Yaml::converted() const;

const std::string& Yaml::text() const {
  if (kind != Kind::Scalar) fail("expected text; put it in quotes if it has brackets or a colon");
  return scalar;
}

const std::vector<Yaml>& Yaml::items() const {
  if (kind != Kind::List && !is_empty()) fail("expected a list");
  return list;
}

const std::vector<YamlEntry>& Yaml::entries() const {
  if (kind != Kind::Map && !is_empty()) fail("expected a mapping of keys to values");
  return map;
}

std::vector<std::string> Yaml::texts() const {
  if (kind == Kind::Scalar && !is_empty()) return {scalar};
  std::vector<std::string> found;
  for (const Yaml& item : items()) found.push_back(item.text());
  return found;
}

bool Yaml::flag() const {
  const std::optional<bool> truth = converted<bool>();
  if (!truth) fail(unknown_word("value", text(), {"false", "true"}));
  return *truth;
}

int64_t Yaml::integer() const {
  const std::optional<int64_t> number = converted<int64_t>();
  if (!number) fail("expected a whole number");
  return *number;
}

void Yaml::allow(const Words& keys) const {
  for (const YamlEntry& entry : entries()) choose_word("key", entry.key, keys, entry.line);
}

const Yaml* Yaml::find(std::string_view key) const {
  const auto found = std::ranges::find(entries(), key, &YamlEntry::key);
  return found == map.end() ? nullptr : &found->value;
}

const Yaml* Yaml::given(std::string_view key) const {
  const Yaml* value = find(key);
  return value != nullptr && !value->is_null() ? value : nullptr;
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* value = find(key);
  if (value == nullptr) fail(fmt::format("the key '{}' is missing", key));
  return *value;
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml absent;
  const Yaml* value = find(key);
  return value != nullptr ? *value : absent;
}

size_t Yaml::weight() const {
  size_t bytes = Budget::kPerItem + scalar.size();
  for (const Yaml& item : list) bytes += item.weight();
  for (const YamlEntry& entry : map) bytes += entry.key.size() + entry.value.weight();
  return bytes;
}

}  // namespace fxsmith::cases
