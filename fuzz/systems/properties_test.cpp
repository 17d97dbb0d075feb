#include "fuzz/systems/properties.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "fuzz/rapidcheck_testing.h"

namespace fxsmith {
namespace {

Violation falsify_system(const SystemProperty& property, const Systems& systems, int runs) {
  return falsify([&](Choices& choices) { return property.check(choices, systems); }, runs);
}

TEST(SystemProperties, Hold) {
  for (const SystemProperty& property : system_properties()) {
    EXPECT_EQ(falsify_system(property, Systems(), 30).value_or(""), "") << property.name;
  }
}

// Stops at the first failure, because shrinking it would take far longer than finding it.
void expect_fault_found(std::string_view name, const Systems& faulty, std::string_view message) {
  const auto property = std::ranges::find(system_properties(), name, &SystemProperty::name);
  ASSERT_NE(property, system_properties().end()) << name;
  Violation first;
  falsify(
      [&](Choices& choices) {
        if (!first) first = property->check(choices, faulty);
        return first;
      },
      2000);
  EXPECT_NE(first.value_or("").find(message), std::string::npos) << first.value_or("it held");
}

TEST(SystemProperties, FindAnUnliftThatForgetsMutations) {
  const auto faulty = [](Program& program) {
    const bool modified = unlift(program);
    for (Node& node : program.graph.nodes) {
      if (node.calls("aten.copy_.default")) node.args[1] = node.args[0];
    }
    return modified;
  };
  expect_fault_found("lifting then unlifting keeps results", {.unlift = faulty}, "result/");
}

TEST(SystemProperties, FindALiftThatIgnoresIdentity) {
  const auto faulty = [](Program& program) {
    for (auto& [path, attribute] : program.graph.attributes) {
      if (attribute.value.is<Tensor>()) attribute.value = attribute.value.as<Tensor>().clone();
    }
    return lift_constants(program);
  };
  expect_fault_found("each object gives one placeholder", {.lift_constants = faulty}, "are read");
}

TEST(SystemProperties, FindFakeProgramsThatShareOrCopyWeights) {
  expect_fault_found("no edit of a fake program reaches the real one",
                     {.get_fake_program = [](const Program& real) { return real; }}, "changed");
  const auto deep_copy = [](const Program& real) {
    Program copy = with_own_weights(real);
    copy.constants = real.constants;
    return copy;
  };
  expect_fault_found("a fake program copies no weight", {.get_fake_program = deep_copy},
                     "has data");
  const auto copying = [](Program& fake, const Program& real) {
    update_to_real_program(fake, with_own_weights(real));
  };
  expect_fault_found("updating restores the same tensors", {.update_to_real_program = copying},
                     "own tensors");
}

TEST(SystemProperties, FindAnAllocThatTakesTheExampleSize) {
  const auto faulty = [](GraphEditor& editor, const Systems::Metadata& val,
                         const Systems::Metadata& tensor_meta) -> Node& {
    Node& alloc = make_alloc_node(editor, val, tensor_meta);
    if (val->is_tensor()) alloc.args = {Value::tuple({val->type().shape(), val->type().dtype})};
    return alloc;
  };
  expect_fault_found("an alloc has room for the largest size", {.make_alloc_node = faulty},
                     "expected the spec");
}

TEST(SystemProperties, FindFaultyQuantisedPairs) {
  constexpr std::string_view kName = "a q/dq pair moves no value in range by more than its scale";
  const auto loses_zero_point = [](GraphEditor& editor, const Node& anchor,
                                   QuantParams params) -> Node& {
    params.zero_point = 0;
    return insert_q_dq_pair(editor, anchor, params);
  };
  expect_fault_found(kName, {.insert_q_dq_pair = loses_zero_point}, "became");
  const auto shares_metadata = [](GraphEditor& editor, const Node& anchor,
                                  const QuantParams& params) -> Node& {
    Node& dq = insert_q_dq_pair(editor, anchor, params);
    editor.node(*dq.args[0].node_name()).meta = anchor.meta;
    return dq;
  };
  expect_fault_found(kName, {.insert_q_dq_pair = shares_metadata}, "meta/dtype");
}

TEST(SystemProperties, FindFaultyAdapters) {
  const auto drops_field_names = [](const PyTree& tree) {
    const bool named = tree.kind == PyTree::Kind::NamedTuple;
    return flatten(named ? PyTree::tuple(tree.children) : tree);
  };
  expect_fault_found("flatten and unflatten round-trip", {.flatten = drops_field_names},
                     "came back");
  const auto only_the_state_dict = [](Program program) {
    std::erase_if(program.signature.inputs, std::not_fn(&InputSpec::in_state_dict));
    return input_steps::prepend_state(program);
  };
  expect_fault_found("adapted inputs fit the placeholders", {.prepend_state = only_the_state_dict},
                     "does not fit");
}

}  // namespace
}  // namespace fxsmith
