#include "engine/formats/case/statement.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/formats/case/derived.h"

namespace fxsmith::cases {
namespace {

OutputSpec read_output(Scanner& in, ValueParser& values) {
  OutputSpec spec{.value = values.value()};
  if (!in.take_word("as")) return spec;
  const size_t kind = choose_word("kind of output", in.name(), output_kind_words(), in.line());
  spec.kind = static_cast<OutputKind>(kind);
  if (in.take("(")) spec.target = in.enclosed([&] { return in.path(); });
  return spec;
}

class StatementReader {
 public:
  StatementReader(Scanner& in, const Scope& scope, const std::unordered_set<std::string>& names)
      : in_(in), scope_(scope), values_(in, scope), read_{.line = in.line()}, node_(read_.node) {
    values_.is_node = [&names](const std::string& word) { return names.contains(word); };
  }

  Statement read() {
    if (in_.take_word("return")) {
      read_return();
    } else {
      read_name_and_type();
      read_right_side();
    }
    read_.has_module_stack = in_.take("@");
    if (read_.has_module_stack) node_.meta.module_stack = read_module_stack(in_, scope_);
    for (bool more = in_.take_word("with"); more; more = in_.take(",")) read_option();
    in_.expect_end();
    return std::move(read_);
  }

 private:
  void read_return() {
    node_.kind = NodeKind::Output;
    read_.has_name = false;
    read_.is_bare = in_.take_call("bare");
    const auto read_one = [&] {
      node_.args.push_back(read_.outputs.emplace_back(read_output(in_, values_)).value);
    };
    if (read_.is_bare) {
      in_.items_until(")", read_one);
      return;
    }
    while (!in_.at_end() && in_.peek() != '@' && in_.peek_word() != "with") {
      read_one();
      if (!in_.take(",")) break;
    }
  }

  void read_name_and_type() {
    if (reserved_value(in_.peek_word())) {
      in_.fail(
          fmt::format("{0} is a value; as a name, write it in backquotes: `{0}`", in_.peek_word()));
    }
    node_.name = in_.name();
    read_.has_type = in_.take(":");
    if (read_.has_type && !in_.take("?")) node_.meta.val = values_.value();
    in_.expect("=");
  }

  void read_right_side() {
    const Words& words = statement_words();
    const auto word = std::ranges::find_if(words, [&](auto each) { return in_.take_word(each); });
    if (word == words.end()) {
      node_.target = in_.path();
      if (!in_.take("(")) {
        if (node_.target.find('.') != std::string::npos) in_.fail_expecting("'('");
        in_.fail(unknown_word("kind of input", node_.target, words));
      }
      values_.arguments(node_.args, node_.kwargs);
    } else if (*word == "get_attr") {
      node_.kind = NodeKind::GetAttr;
      in_.expect("(");
      node_.target = in_.enclosed([&] { return in_.path(); });
    } else if (word->starts_with("call_")) {
      node_.kind = *word == "call_module" ? NodeKind::CallModule : NodeKind::CallMethod;
      in_.expect("(");
      node_.target = in_.path();
      if (in_.peek() != ')') in_.expect(",");
      values_.arguments(node_.args, node_.kwargs);
    } else {
      node_.kind = NodeKind::Placeholder;
      if (*word != "placeholder") read_input(static_cast<InputKind>(word - words.begin()));
    }
  }

  void read_input(InputKind kind) {
    InputSpec& spec = read_.input.emplace(InputSpec{.kind = kind, .name = node_.name});
    if (spec.is_state()) spec.target = spec.name;
    if (!in_.take("(")) return;
    in_.items_until(")", [&] {
      if (!spec.is_state()) {
        spec.literal = values_.value();
      } else if (const std::optional<std::string> keyword = in_.take_keyword()) {
        choose_word("option", *keyword, {"persistent"}, in_.line());
        spec.persistent = in_.boolean();
      } else {
        spec.target = in_.path();
      }
    });
  }

  void read_option() {
    const std::string key = in_.name();
    choose_word("option", key, {"tensor_meta", "notes", "name", "val", "target", "args", "kwargs"},
                in_.line());
    in_.expect("=");
    const Value value = values_.value();
    if (key == "tensor_meta") node_.meta.tensor_meta = value;
    if (key == "target") node_.target = value.as<std::string>();
    if (key == "args") node_.args = value.items();
    if (key == "kwargs") node_.kwargs = value.as<Dict>().entries;
    if ((key == "name" || key == "val") && node_.kind != NodeKind::Output) {
      in_.fail(fmt::format("only a return takes the option '{}'", key));
    }
    if (key == "val") node_.meta.val = value;
    if (key == "name") {
      node_.name = value.as<std::string>();
      read_.has_name = true;
    }
    if (key == "notes") {
      auto notes = std::make_shared<NameMap<std::string>>();
      for (const auto& [name, note] : value.as<Dict>().entries) {
        notes->emplace(name, note.as<std::string>());
      }
      node_.meta.annotations = std::move(notes);
    }
  }

  Scanner& in_;
  const Scope& scope_;
  ValueParser values_;
  Statement read_;
  Node& node_;
};

}  // namespace

std::vector<Statement> read_statements(const Yaml& graph_text, const Scope& scope) {
  std::vector<Statement> statements;
  std::unordered_set<std::string> names;
  for (Scanner& in : Scanner::lines_of(graph_text)) {
    const bool backquoted = in.peek() == '`';
    statements.push_back(
        at_line(in.line(), [&] { return StatementReader(in, scope, names).read(); }));
    if (!backquoted) names.insert(statements.back().node.name);
  }
  return statements;
}

InputPattern read_input_pattern(const Yaml& scalar, const Scope& scope) {
  Scanner in(scalar);
  const size_t kind = choose_word("kind of input", in.name(), input_kind_words(), in.line());
  InputPattern pattern{.kind = static_cast<InputKind>(kind), .name = in.name()};
  while (const std::optional<std::string> key = in.take_keyword()) {
    switch (choose_word("option", *key, {"target", "persistent", "class", "value"}, in.line())) {
      case 0: pattern.target = in.path(); break;
      case 1: pattern.persistent = in.boolean(); break;
      case 2: pattern.class_name = in.path(); break;
      default: pattern.literal = at_line(in.line(), [&] { return ValueParser(in, scope).value(); });
    }
  }
  in.expect_end();
  return pattern;
}

OutputSpec read_output_spec(const Yaml& scalar, const Scope& scope) {
  Scanner in(scalar);
  ValueParser values(in, scope);
  OutputSpec spec = at_line(in.line(), [&] { return read_output(in, values); });
  in.expect_end();
  return spec;
}

std::vector<ModuleFrame> read_module_stack(Scanner& in, const Scope& scope) {
  if (in.peek() != '[' && in.peek() != '$') {
    const std::string path = in.path();
    const auto levels = static_cast<size_t>(std::ranges::count(path, '.'));
    scope.budget.spend(levels, path.size() + Budget::kPerItem, in.line());
    return module_stack_for(path);
  }
  const Value frames = ValueParser(in, scope).value();
  std::vector<ModuleFrame> stack;
  for (const Value& frame : frames.items()) {
    const std::vector<Value>& pair = frame.items();
    if (pair.size() != 2) in.fail("each level of a module stack is (path, class)");
    stack.push_back({pair[0].as<std::string>(), pair[1].as<std::string>()});
  }
  return stack;
}

}  // namespace fxsmith::cases
