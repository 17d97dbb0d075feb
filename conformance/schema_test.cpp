// Holds case.schema.json to the reader, which lists its choices when it meets an unknown word.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "conformance/suite.h"
#include "engine/formats/files.h"
#include "engine/ir/errors.h"

namespace fxsmith {
namespace {

using Json = nlohmann::json;
// Makes a whole case around a value at one place of the schema.
using Frame = std::function<Json(const Json&)>;

std::set<std::string> choices_of_reader(const Json& document) {
  std::string message = "no error";
  try {
    parse_cases(document.dump(), "a.yaml");
  } catch (const InputError& error) {
    message = error.what();
  }
  const size_t start = message.find("(choices:");
  if (start == std::string::npos) return {message};
  std::set<std::string> choices;
  std::istringstream words(message.substr(start + 9));
  for (std::string word; words >> word;) choices.insert(word.substr(0, word.size() - 1));
  return choices;
}

struct SchemaWalk {
  Json root;
  std::set<std::string> followed;
  size_t places = 0;

  void expect_choices(const Json& document, const std::set<std::string>& choices) {
    EXPECT_EQ(choices_of_reader(document), choices) << document.dump();
    ++places;
  }

  void visit_object(const Json& schema, const Frame& frame) {
    EXPECT_EQ(schema.at("additionalProperties"), false);
    const auto with = [&](const std::string& key, const Json& value) {
      Json object = Json::object();
      for (const Json& required : schema.value("required", Json::array()))
        object[required] = "return";
      object[key] = value;
      return frame(object);
    };
    std::set<std::string> keys;
    for (const auto& entry : schema.at("properties").items()) {
      keys.insert(entry.key());
      visit(entry.value(), [&](const Json& value) { return with(entry.key(), value); });
    }
    expect_choices(with("no_such_word", 1), keys);
  }

  void visit(const Json& schema, const Frame& frame) {
    if (!schema.is_object()) return;
    if (const std::string ref = schema.value("$ref", "");
        !ref.empty() && followed.insert(ref).second) {
      visit(root.at(Json::json_pointer(ref.substr(1))), frame);
    }
    for (const Json& option : schema.value("anyOf", Json::array())) visit(option, frame);
    if (schema.contains("enum")) expect_choices(frame("no_such_word"), schema.at("enum"));
    if (schema.contains("properties")) visit_object(schema, frame);
    visit(schema.value("items", Json()),
          [&](const Json& item) { return frame(Json::array({item})); });
    visit(schema.value("additionalProperties", Json()),
          [&](const Json& item) { return frame(Json::object({{"any", item}})); });
  }
};

TEST(CaseSchema, HasTheReadersKeysAndChoices) {
  SchemaWalk walk{Json::parse(read_file(FXSMITH_SOURCE_DIR "/conformance/case.schema.json"))};
  walk.visit(walk.root, [](const Json& document) { return document; });
  EXPECT_GE(walk.places, 13);
  EXPECT_EQ(walk.root["properties"]["version"]["const"], kCaseVersion);
}

}  // namespace
}  // namespace fxsmith
