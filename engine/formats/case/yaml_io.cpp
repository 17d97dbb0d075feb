#include <fmt/core.h>
#include <simdjson.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

#include "engine/formats/case/yaml.h"
#include "engine/formats/file_guards.h"
#include "engine/formats/files.h"
#include "engine/ir/limits.h"

namespace fxsmith::cases {
namespace {

// Each subgraph takes two levels.
constexpr size_t kYamlDepth = (2 * limits::kNesting) + 16;

size_t depth_of(const Yaml& yaml) {
  size_t below = 0;
  for (const Yaml& item : yaml.list) below = std::max(below, depth_of(item));
  for (const YamlEntry& entry : yaml.map) below = std::max(below, depth_of(entry.value));
  return below + 1;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view source, Budget& budget) : source_(source), budget_(budget) {}
  std::vector<Yaml> documents;

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp makes endless empty documents of a token that cannot start one.
    if (mark.pos == document_start_) throw TextError(mark.line + 1, "this is not valid YAML");
    document_start_ = mark.pos;
  }
  void OnDocumentEnd() override { anchors_.clear(); }

  // yaml-cpp drops the spelling of a null. An absent value has the place of the next token, so
  // the word counts only if no colon follows it, or if it is a key.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string_view rest = source_from(mark);
    const std::string_view word = rest.substr(0, 4);
    const bool is_key = !open_.empty() && open_.back().yaml.kind == Yaml::Kind::Map &&
                        open_.back().yaml.list.size() % 2 == 0;
    const bool spelt = (word == "null" || word == "Null" || word == "NULL") &&
                       (is_key || rest.size() == 4 || ends_value(rest[4]));
    add({.scalar = std::string(spelt ? word : ""), .line = mark.line + 1, .is_plain = true},
        anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::string_view rest = source_from(mark);
    const bool block = rest.starts_with('|') || (rest.starts_with('&') && value.ends_with('\n'));
    add({.scalar = value, .line = mark.line + (block ? 2 : 1), .is_plain = tag == "?"}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw TextError(mark.line + 1, "an alias is inside its anchor");
    budget_.spend(found->second.weight(), 1, mark.line + 1);
    require_depth(depth_of(found->second), mark);
    add(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Yaml::Kind::List, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Yaml::Kind::Map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    Yaml& mapping = open_.back().yaml;
    std::vector<Yaml> parts = std::exchange(mapping.list, {});
    std::set<std::string_view> seen;
    for (size_t i = 0; i + 1 < parts.size(); i += 2) {
      const Yaml& key = parts[i];
      // YAML has no way to write such a key again.
      if (!simdjson::validate_utf8(key.text()))
        key.fail("a key is not valid text; save it as UTF-8");
      if (!seen.insert(key.text()).second) key.fail("the key '" + key.scalar + "' is given twice");
      if (parts[i + 1].is_empty()) parts[i + 1].line = key.line;
      mapping.map.push_back({key.scalar, key.line, std::move(parts[i + 1])});
    }
    close();
  }

 private:
  struct Open {
    Yaml yaml;  // Until it closes, a mapping keeps its keys and values in turn in its list.
    YAML::anchor_t anchor;
  };

  static bool ends_value(char letter) {
    return std::string_view(" \t\r\n,]}").find(letter) != std::string_view::npos;
  }
  std::string_view source_from(const YAML::Mark& mark) const {
    return source_.substr(std::min(static_cast<size_t>(mark.pos), source_.size()));
  }
  void require_depth(size_t added, const YAML::Mark& mark) const {
    if (open_.size() + added > kYamlDepth) {
      throw TextError(mark.line + 1, fmt::format("nested deeper than {} levels", kYamlDepth));
    }
  }
  void open(Yaml::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    require_depth(1, mark);
    open_.push_back({{.kind = kind, .line = mark.line + 1}, anchor});
  }
  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.yaml), closed.anchor);
  }
  void add(Yaml yaml, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      budget_.spend(yaml.weight(), 1, yaml.line);
      anchors_[anchor] = yaml;
    }
    if (!open_.empty()) {
      open_.back().yaml.list.push_back(std::move(yaml));
    } else if (!yaml.is_empty()) {
      documents.push_back(std::move(yaml));
    }
  }

  std::string_view source_;
  Budget& budget_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Yaml> anchors_;
  int document_start_ = -1;
};

// What an editor does not show, or what comes along when a case is copied from a page.
std::string likely_cause(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (has("\xc2\xa0")) return " (it has no-break spaces; use plain ones)";
  if (text.starts_with("```")) return " (remove the Markdown fence)";
  return has("\n\t") ? " (indent with spaces, not tabs)" : "";
}

// JSON spells a character past U+FFFF as two escapes, which YAML 1.2 allows and yaml-cpp does not.
std::string with_pairs_joined(std::string_view text) {
  const auto unit_at = [&](size_t at, unsigned first) -> std::optional<unsigned> {
    const std::string_view escape = text.substr(std::min(at, text.size()), 6);
    unsigned unit = 0;
    if (escape.starts_with("\\u")) std::from_chars(escape.begin() + 2, escape.end(), unit, 16);
    return unit >= first && unit < first + 0x400 ? std::optional(unit - first) : std::nullopt;
  };
  std::string joined;
  for (size_t at = 0; at < text.size();) {
    const std::optional<unsigned> high = unit_at(at, 0xd800);
    const std::optional<unsigned> low = unit_at(at + 6, 0xdc00);
    const std::string_view next = text.substr(at, text[at] == '\\' ? 2 : 1);
    joined += high && low ? fmt::format("\\U{:08x}", 0x10000 + (*high << 10U) + *low) : next;
    at += high && low ? 12 : next.size();
  }
  return joined;
}

void emit_scalar(YAML::Emitter& out, const std::string& text) {
  // Other readers of YAML would take these for booleans.
  static const std::set<std::string_view> truths{"yes", "no", "on", "off"};
  const bool has_control = std::ranges::any_of(
      text, [](unsigned char letter) { return letter != '\n' && std::iscntrl(letter) != 0; });
  const bool is_block = text.ends_with('\n') && !text.ends_with("\n\n") && text[0] != '\n' &&
                        text[0] != ' ' && !has_control;
  if (is_block) {
    out << YAML::Literal << text.substr(0, text.size() - 1);
  } else if (has_control || truths.contains(text) || text.starts_with('?')) {
    out << YAML::DoubleQuoted << text;
  } else if (text.find('"') != std::string::npos && text.find('\n') == std::string::npos) {
    out << YAML::SingleQuoted << text;
  } else {
    out << text;
  }
}

void emit_tree(YAML::Emitter& out, const Yaml& yaml) {
  if (yaml.kind == Yaml::Kind::Scalar) return emit_scalar(out, yaml.scalar);
  if (yaml.one_line || yaml.is_empty()) out << YAML::Flow;
  out << (yaml.kind == Yaml::Kind::List ? YAML::BeginSeq : YAML::BeginMap);
  for (const Yaml& item : yaml.list) emit_tree(out, item);
  for (const YamlEntry& entry : yaml.map) {
    emit_scalar(out, entry.key);
    emit_tree(out, entry.value);
  }
  out << (yaml.kind == Yaml::Kind::List ? YAML::EndSeq : YAML::EndMap);
}

}  // namespace

std::string read_yaml_file(const std::filesystem::path& path) {
  require_file_within(path, kLargestYamlFile >> 20U);
  std::string text = read_file(path);
  if (text.empty()) throw InputError(path.string() + ": the file is empty");
  return text;
}

std::vector<Yaml> load_yaml(std::string_view text, Budget& budget) {
  if (text.find('\0') != std::string_view::npos) {
    throw TextError(1, "it holds zero bytes, as binary files and UTF-16 do; save it as UTF-8");
  }
  // To yaml-cpp that is one line, and nothing at all if it starts with a comment.
  if (text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos)
    throw TextError(1, "its lines end in CR alone; save it with LF or CRLF");
  // yaml-cpp skips the mark too, but then counts its positions from after it.
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::istringstream stream{std::string(text)};
  TreeBuilder builder(text, budget);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    if (error.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
      if (const std::string joined = with_pairs_joined(text); joined != text)
        return load_yaml(joined, budget);
    }
    throw TextError(std::max(error.mark.line, 0) + 1,
                    "this is not valid YAML: " + error.msg + likely_cause(text));
  }
  return std::move(builder.documents);
}

std::string emit_yaml(const Yaml& document) {
  YAML::Emitter out;
  emit_tree(out, document);
  return std::string(out.c_str(), out.size()) + "\n";
}

}  // namespace fxsmith::cases
