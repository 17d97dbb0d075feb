// The constant map, the builder, fake programs, allocation and the pass utilities, for cases.
#include "conformance/native_calls.h"
#include "engine/passes/fake_program.h"
#include "engine/passes/lift_constants.h"
#include "engine/passes/pass_utilities.h"

namespace fxsmith {
namespace {

using Given = const std::vector<Value>&;
using Functions = std::vector<CaseFunction>;

const std::string& text_in(const Value& value) { return value.as<std::string>(); }
std::string optional_text(const Value& value) { return value.is_none() ? "" : text_in(value); }

void add_constant_map(Functions& functions) {
  functions.push_back({"constant_map.add", "key, name", [](CallSession& session, Given given) {
                         session.constant_map.add(given[0], text_in(given[1]));
                         return Value();
                       }});
  functions.push_back(
      {"constant_map.lookup", "key", [](CallSession& session, Given given) {
         const std::vector<std::string>* names = session.constant_map.find(given[0]);
         return names != nullptr ? Value::list({names->begin(), names->end()}) : Value();
       }});
  functions.push_back({"constant_map.contains", "key", [](CallSession& session, Given given) {
                         return session.constant_map.contains(given[0]);
                       }});
  functions.push_back({"constant_map.erase", "key", [](CallSession& session, Given given) {
                         session.constant_map.erase(given[0]);
                         return Value();
                       }});
  functions.push_back({"constant_map.size", "",
                       [](CallSession& session, Given) { return session.constant_map.size(); }});
  functions.push_back({"constant_map.keys", "", [](CallSession& session, Given) {
                         std::vector<Value> keys;
                         for (const ConstantMap::Entry& entry : session.constant_map)
                           keys.push_back(entry.key);
                         return Value::list(std::move(keys));
                       }});
  functions.push_back({"lift_constants", "", [](CallSession& session, Given) {
                         lift_constants(session.program(), session.constant_map);
                         return Value();
                       }});
}

void add_builder(Functions& functions) {
  functions.push_back({"builder.input", "name, val", [](CallSession& session, Given given) {
                         return session.builder.input(text_in(given[0]), given[1]);
                       }});
  functions.push_back({"builder.parameter", "target, value", [](CallSession& session, Given given) {
                         return session.builder.parameter(text_in(given[0]), given[1].as<Tensor>());
                       }});
  functions.push_back(
      {"builder.buffer", "target, value, persistent=True", [](CallSession& session, Given given) {
         return session.builder.buffer(text_in(given[0]), given[1].as<Tensor>(),
                                       given[2].as<bool>());
       }});
  functions.push_back(
      {"builder.constant", "path, value, module=None", [](CallSession& session, Given given) {
         return session.builder.constant(text_in(given[0]), given[1], optional_text(given[2]));
       }});
  functions.push_back({"builder.call", "target, args, kwargs={}, module=None",
                       [](CallSession& session, Given given) {
                         return session.builder.call(text_in(given[0]), given[1].items(),
                                                     given[2].as<Dict>().entries,
                                                     optional_text(given[3]));
                       }});
  functions.push_back({"builder.output", "value", [](CallSession& session, Given given) {
                         session.builder.output(given[0]);
                         return Value();
                       }});
  functions.push_back({"builder.finish", "", [](CallSession& session, Given) {
                         session.current = session.builder.finish();
                         return Value();
                       }});
}

const Value& stored_in(CallSession& session, const Value& target) {
  const Value* stored = session.program().stored(text_in(target));
  if (stored == nullptr) throw InvalidCall("nothing is stored as " + target.str());
  return *stored;
}

void add_fake_programs(Functions& functions) {
  functions.push_back({"get_fake_program", "", [](CallSession& session, Given) {
                         session.real =
                             std::exchange(session.program(), get_fake_program(session.program()));
                         return Value();
                       }});
  functions.push_back({"update_to_real_program", "", [](CallSession& session, Given) {
                         update_to_real_program(session.program(), session.real_program());
                         return Value();
                       }});
  functions.push_back({"use_real_program", "", [](CallSession& session, Given) {
                         session.current = session.real_program();
                         return Value();
                       }});
  functions.push_back({"stored", "target", [](CallSession& session, Given given) {
                         return stored_in(session, given[0]);
                       }});
  functions.push_back({"read", "target", [](CallSession& session, Given given) {
                         const std::vector<double> elements =
                             stored_in(session, given[0]).as<Tensor>().elements<double>();
                         return Value::list({elements.begin(), elements.end()});
                       }});
  functions.push_back({"dialect", "", [](CallSession& session, Given) {
                         return std::string(dialect_name(session.program().dialect));
                       }});
}

// What a partitioner might do, and ways to see what has become of it.
void add_edits(Functions& functions) {
  functions.push_back({"set_target", "node, target", [](CallSession& session, Given given) {
                         Node* node = session.program().graph.find(session.node(given[0]).name);
                         if (node == nullptr)
                           throw InputError("set_target takes a node of the top-level graph");
                         node->target = text_in(given[1]);
                         return Value();
                       }});
  functions.push_back({"clear", "part", [](CallSession& session, Given given) {
                         const std::string& part = text_in(given[0]);
                         Program& program = session.program();
                         if (part == "signature") {
                           program.signature = {};
                         } else if (part == "symbols") {
                           program.symbols.clear();
                         } else if (part == "module_calls") {
                           program.module_calls.clear();
                         } else if (part == "state_dict") {
                           program.state_dict.clear();
                         } else {
                           throw InputError(
                               "clear takes signature, symbols, module_calls or state_dict");
                         }
                         return Value();
                       }});
  functions.push_back({"module_calls", "", [](CallSession& session, Given) {
                         std::vector<Value> paths;
                         for (const ModuleCall& call : session.program().module_calls)
                           paths.emplace_back(call.path);
                         return Value::list(std::move(paths));
                       }});
  functions.push_back({"target", "node", [](CallSession& session, Given given) {
                         return session.node(given[0]).target;
                       }});
  functions.push_back({"arguments", "node", [](CallSession& session, Given given) {
                         return Value::list(session.node(given[0]).args);
                       }});
  functions.push_back({"val", "node", [](CallSession& session, Given given) {
                         return session.node(given[0]).meta.val.value_or(Value());
                       }});
  functions.push_back({"tensor_meta", "node", [](CallSession& session, Given given) {
                         return session.node(given[0]).meta.tensor_meta.value_or(Value());
                       }});
}

std::optional<QuantParams> quant_params_in(const Value& tuple) {
  if (tuple.is_none()) return std::nullopt;
  Given parts = tuple.items();
  if (parts.size() != 5) throw InputError("q_params is (scale, zero_point, min, max, dtype)");
  return QuantParams{parts[0].real(), parts[1].integer(), parts[2].integer(), parts[3].integer(),
                     parts[4].as<DType>()};
}

Value create_node_for_case(CallSession& session, Given given) {
  const std::string before = given[3].is_none() ? "" : session.node(given[3]).name;
  GraphEditor editor(session.program());
  if (!before.empty()) editor.insert_before(editor.node(before));
  return create_node(editor, {.target = text_in(given[0]),
                              .args = given[1].items(),
                              .kwargs = given[2].as<Dict>().entries,
                              .quantize = given[4].as<bool>(),
                              .q_params = quant_params_in(given[5])})
      .ref();
}

void add_utilities(Functions& functions) {
  functions.push_back(
      {"make_alloc_node", "val, tensor_meta", [](CallSession& session, Given given) {
         GraphEditor editor(session.program());
         return make_alloc_node(editor, given[0], given[1]).ref();
       }});
  functions.push_back({"is_get_attr_node", "node", [](CallSession& session, Given given) {
                         return is_get_attr_node(session.node(given[0]));
                       }});
  functions.push_back({"is_param_node", "node", [](CallSession& session, Given given) {
                         return is_param_node(session.program(), session.node(given[0]));
                       }});
  functions.push_back({"get_param_tensor", "node", [](CallSession& session, Given given) {
                         const Graph* owner = nullptr;
                         const Node* node =
                             given[0].is_none() ? nullptr : &session.node(given[0], &owner);
                         const std::optional<Tensor> tensor =
                             get_param_tensor(session.program(), node, owner);
                         return tensor ? Value(*tensor) : Value();
                       }});
  functions.push_back({"get_first_fake_tensor", "node", [](CallSession& session, Given given) {
                         return get_first_fake_tensor(session.node(given[0]));
                       }});
  functions.push_back({"create_node",
                       "target, args, kwargs={}, before=None, quantize=False, q_params=None",
                       create_node_for_case});
  functions.push_back(
      {"insert_q_dq_pair", "anchor, q_params", [](CallSession& session, Given given) {
         const std::string anchor = session.node(given[0]).name;
         const QuantParams params = quant_params_in(given[1]).value_or(QuantParams{});
         GraphEditor editor(session.program());
         return insert_q_dq_pair(editor, editor.node(anchor), params).ref();
       }});
}

}  // namespace

void add_program_functions(Functions& functions) {
  add_constant_map(functions);
  add_builder(functions);
  add_fake_programs(functions);
  add_edits(functions);
  add_utilities(functions);
}

}  // namespace fxsmith
