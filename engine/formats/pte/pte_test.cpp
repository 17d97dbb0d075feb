// Files are written here as JSON, and compiled with our own schema. pte_files_test.py shows that
// the schema is ExecuTorch's.
#include "engine/formats/pte.h"

#include <flatbuffers/idl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/formats/files.h"
#include "engine/ir/errors.h"
#include "engine/memory/fault_site.h"
#include "engine/memory/lower_bound.h"

namespace fxsmith {
namespace {

using Texts = std::vector<std::string>;

std::string comma_joined(const Texts& texts) {
  std::string joined;
  for (const std::string& text : texts) joined += text + ",";
  return joined;
}

std::string tensor_slot(const std::string& fields, const char* form = "sizes:[4],dim_order:[0]") {
  return fmt::format("{{content_type:TensorSlot,content:{{dtype:6,{},{}}}}}", form, fields);
}
std::string place_at(int offset) { return fmt::format("place:{{arena:1,offset_low:{}}}", offset); }
std::string slot_at(int offset) { return tensor_slot(place_at(offset)); }
const char* const kFalseSlot = "{content_type:FlagSlot,content:{}}";

enum KernelNumber : uint8_t { kFlip, kCopy, kView, kStack, kPut, kVendor, kCatNop, kSliceNop };
std::string kernel_call(KernelNumber kernel, const char* slots) {
  return fmt::format("{{action_type:Kernel,action:{{callee:{},slots:[{}]}}}}", int{kernel}, slots);
}
std::string flip(int from, int to) {
  return kernel_call(kFlip, fmt::format("{},{},{}", from, to, to).c_str());
}
std::string delegate_call(const char* slots) {
  return fmt::format("{{action_type:Delegate,action:{{slots:[{}]}}}}", slots);
}
std::string move_slot(int from, int to) {
  return fmt::format("{{action_type:Move,action:{{source:{},target:{}}}}}", from, to);
}
std::string jump_unless(int condition, int to) {
  return fmt::format("{{action_type:JumpUnless,action:{{condition:{},target:{}}}}}", condition, to);
}

struct MethodText {
  Texts slots;
  const char* inputs;
  Texts code;
  const char* outputs;

  std::string json() const {
    return fmt::format(
        R"({{name:"m",slots:[{}],inputs:[{}],outputs:[{}],chains:[{{instructions:[{}]}}],
        kernels:[{{name:"aten::flip"}},{{name:"aten::copy_"}},{{name:"executorch_prim::et_view"}},
                 {{name:"executorch_prim::et_copy_index"}},{{name:"aten::index_put_"}},
                 {{name:"cortex_m::conv"}},{{name:"aten::_cat_nop"}},{{name:"aten::_slice_copy_nop"}}],
        delegates:[{{name:"Backend"}}],arenas:[0,96]}})",
        comma_joined(slots), inputs, outputs, comma_joined(code));
  }
};

PteFile compiled_pte(const std::string& methods) {
  static const std::string schema = read_file(FXSMITH_SOURCE_DIR "/engine/formats/pte/pte.fbs");
  flatbuffers::Parser parser;
  const std::string json = "{methods:[" + methods + "],inline_constants:[{},{bytes:[1,2,3,4]}]}";
  if (!parser.Parse(schema.c_str()) || !parser.Parse(json.c_str()))
    throw InternalError(parser.error_);
  return parse_pte({reinterpret_cast<const char*>(parser.builder_.GetBufferPointer()),
                    parser.builder_.GetSize()});
}

std::string pte_findings(const std::string& methods) {
  std::string text;
  for (const Diagnostic& found : check_pte(compiled_pte(methods)).diagnostics) {
    text += (text.empty() ? "" : ", ") + found.rule.substr(7) + " " + found.node.substr(2);
  }
  return text;
}

// The input is its own predicate. The result, 1, is at 80, and the arms write 2 and 3.
MethodText branching(int first, int second, const std::string& fifth, const std::string& last,
                     const char* outputs) {
  return {{slot_at(0), slot_at(80), slot_at(first), slot_at(second), kFalseSlot, fifth},
          "0",
          {jump_unless(0, 4), flip(0, 2), move_slot(2, 1), jump_unless(4, 6), flip(0, 3),
           move_slot(3, 1), last},
          outputs};
}

// Flips 1 into 3 and that into 4, which it stacks in 2.
MethodText looping(int row, int last) {
  return {{slot_at(0), slot_at(16), slot_at(32), slot_at(row), slot_at(last), kFalseSlot},
          "0",
          {flip(0, 1), flip(1, 3), flip(3, 4), kernel_call(kStack, "2,4,5"), jump_unless(5, 1)},
          "2"};
}

struct PteRow {
  const char* what;
  const char* expected;
  MethodText method;
};

std::vector<PteRow> pte_rows() {
  const std::string a = slot_at(0);
  const std::string b = slot_at(16);
  const std::string c = slot_at(32);
  const std::string unplaced = tensor_slot("data:0");
  const std::string square = tensor_slot(place_at(0), "sizes:[2,2],dim_order:[0,1]");
  const std::string transposed = tensor_slot(place_at(0), "sizes:[2,2],dim_order:[1,0]");
  const std::string store = kernel_call(kCopy, "0,2,0");
  const std::string release = "{action_type:Free,action:{slot:1}}";
  const auto bytes_at = [](int offset) {
    return fmt::format(
        "{{content_type:TensorSlot,content:{{dtype:0,sizes:[16],dim_order:[0],{}}}}}",
        place_at(offset));
  };
  const std::string both = tensor_slot(place_at(0), "sizes:[8],dim_order:[0]");
  // clang-format off
  return {
    {"reuse", "", {{a, b, a}, "0", {flip(0, 1), flip(1, 2)}, "2"}},
    {"a write's own result", "", {{a, b, b, c}, "0", {flip(0, 1), kernel_call(kCopy, "0,1,2"), flip(2, 3)}, "2,3"}},
    {"live input", "overwritten instruction_2", {{a, b, a, c}, "0", {flip(0, 1), flip(1, 2), flip(0, 3)}, "3"}},
    {"inputs on each other", "overwritten instruction_0", {{a, a, b}, "0,1", {flip(0, 2)}, "2"}},
    {"own operand", "overlap instruction_0", {{a, slot_at(12)}, "0", {flip(0, 1)}, "1"}},
    {"past the arena", "arena-bounds value_1", {{a, slot_at(84)}, "0", {flip(0, 1)}, "1"}},
    {"past 4 GB", "arena-bounds value_1", {{a, tensor_slot("place:{arena:1,offset_high:1}")}, "0", {flip(0, 1)}, "1"}},
    {"no arena", "arena-bounds value_1", {{a, tensor_slot("place:{arena:0}")}, "0", {flip(0, 1)}, "1"}},
    {"misaligned", "alignment value_1", {{a, slot_at(18)}, "0", {flip(0, 1)}, "1"}},
    {"no place", "unplanned value_1", {{a, unplaced, b}, "0", {flip(0, 1), flip(1, 2)}, "2"}},
    {"the caller's memory", "", {{unplaced, unplaced}, "0", {flip(0, 1)}, "1"}},
    {"short constant", "size value_0", {{tensor_slot("data:1"), b}, "", {flip(0, 1)}, "1"}},
    {"no first value", "size value_0", {{tensor_slot("data:1," + place_at(0)), b}, "", {flip(0, 1)}, "1"}},
    {"constant elsewhere", "", {{tensor_slot("provenance:{in_other_file:true}"), b}, "", {flip(0, 1)}, "1"}},
    {"a delegate's results are no state", "", {{tensor_slot("provenance:{in_other_file:true}"), a, b, a}, "", {delegate_call("0,1,2"), flip(2, 3)}, "3"}},
    {"no permutation", "dim-order value_0", {{tensor_slot(place_at(0), "sizes:[2,2],dim_order:[1,1]")}, "0", {}, "0"}},
    {"released", "unwritten outputs", {{a, b}, "0", {flip(0, 1), release}, "1"}},

    {"static view", "", {{a, square, b}, "0", {flip(1, 2)}, "2"}},
    {"view of a lost base", "overwritten outputs", {{a, square, c, slot_at(4)}, "0", {flip(0, 2), delegate_call("2,3")}, "1"}},
    {"view of nothing", "unwritten instruction_0", {{c, square, b}, "0", {flip(1, 2)}, "2"}},
    {"shuffled view", "dim-order value_1", {{transposed, a}, "0", {}, "1"}},
    {"bound view", "overwritten outputs", {{a, unplaced, b, a}, "0", {kernel_call(kView, "0,1"), flip(0, 2), flip(2, 3)}, "1"}},
    {"in place", "overwritten instruction_2", {{a, b, b}, "0", {flip(0, 1), flip(0, 2), kernel_call(kPut, "1,0,1")}, "0"}},

    {"state", "", {{a, b, c}, "1", {flip(0, 2), store}, "2"}},
    {"state is free before its write-back", "", {{a, b, c, a}, "1", {flip(0, 2), flip(1, 3), store}, "2"}},
    {"state is lost for the next call", "overwritten value_0", {{a, b, c, a}, "1", {flip(0, 2), store, flip(1, 3)}, "2"}},
    {"input on state", "overwritten instruction_0", {{a, a, c}, "1", {flip(0, 2), store}, "2"}},
    {"no write-back", "state-not-written value_0", {{a, b, c}, "1", {flip(0, 2)}, "2"}},

    {"arms share", "", branching(16, 16, c, flip(0, 5), "1,5")},
    {"second arm is lost", "overwritten outputs", branching(16, 32, c, flip(0, 5), "1,5")},
    {"one arm's tensor", "unwritten instruction_6", branching(16, 32, slot_at(48), flip(2, 5), "5")},
    {"view of a moved result", "unwritten outputs", branching(16, 16, slot_at(80), flip(0, 2), "5")},
    {"loop", "", looping(48, 64)},
    {"next iteration", "overwritten instruction_1", looping(48, 16)},
    {"earlier rows", "overwritten instruction_3", looping(32, 64)},

    {"scratch", "", {{a, bytes_at(32), b}, "0", {kernel_call(kVendor, "0,1,2,2")}, "2"}},
    {"scratch on a live input", "overlap instruction_0", {{a, bytes_at(0), b}, "0", {kernel_call(kVendor, "0,1,2,2")}, "2"}},
    {"a join of neighbours", "", {{a, b, both}, "0,1", {kernel_call(kCatNop, "0,1,2,2")}, "2"}},
    {"a join of strangers", "unwritten outputs", {{a, c, both}, "0,1", {kernel_call(kCatNop, "0,1,2,2")}, "2"}},
    {"a slice where it lies", "", {{both, b, c}, "0", {kernel_call(kSliceNop, "0,1,1"), flip(1, 2), flip(0, 2)}, "2"}},
    {"a slice elsewhere", "unwritten outputs", {{both, c}, "0", {kernel_call(kSliceNop, "0,1,1")}, "1"}},

    {"delegate's results", "", {{a, b, c, b, a}, "0", {flip(0, 1), flip(1, 2), delegate_call("2,3,4")}, "3,4"}},
    {"delegate reads a view", "", {{b, a, square, c}, "0", {flip(0, 1), delegate_call("0,2,3")}, "1,3"}},
    {"delegate on its operand", "overlap instruction_0", {{a, a}, "0", {delegate_call("0,1")}, "1"}},
  };
  // clang-format on
}

TEST(Pte, RulesFireOnFaultyPlansAlone) {
  for (const PteRow& row : pte_rows()) {
    EXPECT_EQ(pte_findings(row.method.json()), row.expected) << row.what;
  }
}

TEST(Pte, OneMethodMayWriteTheStateThatAnotherReads) {
  const Texts slots{slot_at(0), slot_at(16), slot_at(32)};
  const MethodText reader{slots, "1", {flip(0, 2)}, "2"};
  const MethodText writer{slots, "1", {kernel_call(kCopy, "0,1,0")}, "1"};
  EXPECT_EQ(pte_findings(reader.json() + "," + writer.json()), "");
}

TEST(Pte, ADiagnosticNamesTheValueTheWriterTheReaderAndTheBytes) {
  const MethodText method{{slot_at(0), slot_at(32), slot_at(8), slot_at(48)},
                          "0",
                          {flip(0, 1), flip(1, 2), flip(0, 3)},
                          "3"};
  EXPECT_EQ(check_pte(compiled_pte(method.json())).diagnostics.at(0).message,
            "instruction 2 (aten::flip) reads value 0 (f32[4]), but instruction 1 (aten::flip) has "
            "overwritten bytes [8, 16) of arena 1 with value 2 (f32[4])");
}

TEST(Pte, ASiteSaysWhatWasLostAndWhere) {
  const auto site_in = [](const MethodText& method) {
    const PteFile file = compiled_pte(method.json());
    return fault_site(file.methods, check_pte(file).diagnostics.at(0));
  };
  EXPECT_EQ(site_in(branching(16, 32, slot_at(32), flip(0, 5), "1,5")),
            "a value made in a branch, overwritten at the top level");
  EXPECT_EQ(site_in(branching(16, 0, slot_at(48), flip(0, 5), "5")),
            "an input, overwritten in a branch");
  EXPECT_EQ(site_in(looping(48, 16)), "a value made at the top level, overwritten in a loop");
  MethodText once = looping(48, 16);
  once.slots[2] = tensor_slot(place_at(32), "sizes:[1,4],dim_order:[0,1]");
  once.outputs = "1";
  EXPECT_EQ(site_in(once), "a value made at the top level, overwritten in a loop");
}

TEST(Pte, TheLowerBoundCountsOneArmOfABranch) {
  const PteFile file = compiled_pte(branching(16, 32, slot_at(48), flip(0, 5), "1,5").json());
  EXPECT_EQ(arena_lower_bounds(file.methods.at(0)).at(1), 48);
}

TEST(Pte, WhatTheVerifierCannotSeeIsRefused) {
  const Texts slots{slot_at(0), slot_at(16)};
  const std::vector<std::pair<const char*, MethodText>> rows{
      {"there is no value 7", {slots, "0", {flip(0, 7)}, "1"}},
      {"there is no stored tensor 2", {{tensor_slot("data:2")}, "", {}, "0"}},
      {"jumps out of its chain", {slots, "0", {jump_unless(0, -1)}, "1"}},
      {"is no branch and no loop",
       {slots, "0", {jump_unless(0, 2), jump_unless(0, 3), flip(0, 1)}, "1"}},
      {"negative size", {{tensor_slot("data:0", "sizes:[-1]")}, "", {}, ""}},
  };
  for (const auto& row : rows) {
    EXPECT_THAT([&] { compiled_pte(row.second.json()); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(row.first)));
  }
}

TEST(Pte, EveryCutOfARealFileIsRefused) {
  const std::string bytes = read_file(FXSMITH_SOURCE_DIR "/corpus/pte/state.pte");
  EXPECT_EQ(parse_pte(bytes).methods.size(), 1);
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(parse_pte(bytes.substr(0, size)), InputError) << size;
  }
}

}  // namespace
}  // namespace fxsmith
