#include "engine/formats/pt2/json.h"

#include <fmt/core.h>
#include <simdjson.h>

#include <bit>

#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {

struct JsonAccess {
  static JsonView view(simdjson::dom::element element, std::string_view key) {
    JsonView json;
    json.handle_ = std::bit_cast<decltype(json.handle_)>(element);
    json.key_ = key;
    return json;
  }
  static simdjson::dom::element element(const JsonView& json) {
    return std::bit_cast<simdjson::dom::element>(json.handle_);
  }
  template <class T>
  static T get(const JsonView& json, std::string_view wanted) {
    T value{};
    if (element(json).get(value) != simdjson::SUCCESS) json.reject(wanted);
    return value;
  }
  static simdjson::dom::object object(const JsonView& json) {
    return get<simdjson::dom::object>(json, "an object");
  }
};

JsonDocument::JsonDocument(const std::string& text, std::string_view name) {
  auto document = std::make_shared<simdjson::dom::document>();
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  if (const auto error = parser.parse_into_document(*document, text).get(root)) {
    throw InputError(
        fmt::format("{} cannot be read as JSON: {}", name, simdjson::error_message(error)));
  }
  parsed_ = std::move(document);
  root_ = JsonAccess::view(root, name);
}

void JsonView::reject(std::string_view wanted) const {
  throw InputError(fmt::format("expected {} at {}", wanted, quote(key_)));
}

bool JsonView::is_null() const { return JsonAccess::element(*this).is_null(); }
bool JsonView::is_text() const { return JsonAccess::element(*this).is_string(); }
bool JsonView::is_wide_integer() const {
  return JsonAccess::element(*this).type() == simdjson::dom::element_type::UINT64;
}

JsonView JsonView::operator[](std::string_view key) const {
  if (const std::optional<JsonView> found = find(key)) return *found;
  throw InputError(fmt::format("{} is missing from {}", quote(key), quote(key_)));
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  for (const simdjson::dom::key_value_pair member : JsonAccess::object(*this)) {
    if (member.key == key && !member.value.is_null()) {
      return JsonAccess::view(member.value, member.key);
    }
  }
  return std::nullopt;
}

std::vector<JsonView> JsonView::members() const {
  const simdjson::dom::object object = JsonAccess::object(*this);
  std::vector<JsonView> members;
  members.reserve(object.size());
  for (const simdjson::dom::key_value_pair member : object) {
    members.push_back(JsonAccess::view(member.value, member.key));
  }
  return members;
}

std::vector<JsonView> JsonView::items() const {
  const auto array = JsonAccess::get<simdjson::dom::array>(*this, "a list");
  std::vector<JsonView> items;
  items.reserve(array.size());
  for (const simdjson::dom::element item : array) items.push_back(JsonAccess::view(item, key_));
  return items;
}

std::vector<JsonView> JsonView::members_of(std::string_view key) const {
  const std::optional<JsonView> found = find(key);
  return found ? found->members() : std::vector<JsonView>{};
}

std::vector<JsonView> JsonView::items_of(std::string_view key) const {
  const std::optional<JsonView> found = find(key);
  return found ? found->items() : std::vector<JsonView>{};
}

JsonView JsonView::alternative() const {
  const simdjson::dom::object object = JsonAccess::object(*this);
  if (object.size() != 1) reject("an object with one key");
  return JsonAccess::view(object.begin().value(), object.begin().key());
}

std::string_view JsonView::text() const { return JsonAccess::get<std::string_view>(*this, "text"); }
int64_t JsonView::integer() const { return JsonAccess::get<int64_t>(*this, "a 64-bit integer"); }
double JsonView::real() const { return JsonAccess::get<double>(*this, "a number"); }
bool JsonView::flag() const { return JsonAccess::get<bool>(*this, "true or false"); }
std::string JsonView::dump() const { return simdjson::minify(JsonAccess::element(*this)); }

}  // namespace fxsmith
