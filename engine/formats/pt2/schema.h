// What the reader and the writer both know about PyTorch's serialisation schema.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/ir/program.h"

namespace fxsmith::pt2 {

inline constexpr int64_t kSchemaMajor = 8;
inline constexpr int64_t kSchemaMinor = 20;
inline constexpr int64_t kAtenOpset = 10;
inline constexpr std::string_view kTorchVersion = "2.14";
inline constexpr std::string_view kArchiveVersion = "0";
inline constexpr int64_t kTreeSpecProtocol = 1;
inline constexpr int64_t kPositional = 1;
inline constexpr int64_t kKeyword = 2;

// Of everything that is unpacked at once: JSON and pickled payloads, but not tensors.
inline constexpr size_t kUnpackedBytes = size_t{1} << 30;

template <class T>
struct Code {
  int64_t number;
  T value;
};

// clang-format off
inline constexpr auto kDTypeCodes = std::to_array<Code<DType>>({
    {1, DType::U8}, {2, DType::I8}, {3, DType::I16}, {4, DType::I32}, {5, DType::I64},
    {6, DType::F16}, {7, DType::F32}, {8, DType::F64}, {9, DType::C32}, {10, DType::C64},
    {11, DType::C128}, {12, DType::Bool}, {13, DType::BF16}, {28, DType::U16},
    {29, DType::F8E4M3FN}, {30, DType::F8E5M2}, {31, DType::F8E4M3FNUZ}, {32, DType::F8E5M2FNUZ},
    {33, DType::F8E8M0FNU}, {34, DType::U32}, {35, DType::U64}});
inline constexpr auto kLayoutCodes = std::to_array<Code<Layout>>({
    {1, Layout::SparseCoo}, {2, Layout::SparseCsr}, {3, Layout::SparseCsc}, {4, Layout::SparseBsr},
    {5, Layout::SparseBsc}, {6, Layout::Mkldnn}, {7, Layout::Strided}});
inline constexpr auto kFormatCodes = std::to_array<Code<MemoryFormat>>({
    {1, MemoryFormat::Contiguous}, {2, MemoryFormat::ChannelsLast},
    {3, MemoryFormat::ChannelsLast3d}, {4, MemoryFormat::Preserve}});
// clang-format on
static_assert(kDTypeCodes.size() == kDTypeCount);

// A spec's tag in the signature, and the key of its target, if it has one.
template <class Kind>
struct SpecForm {
  Kind kind;
  std::string_view tag;
  std::string_view target_key;
};

inline constexpr auto kInputForms = std::to_array<SpecForm<InputKind>>({
    {InputKind::User, "user_input", ""},
    {InputKind::Parameter, "parameter", "parameter_name"},
    {InputKind::Buffer, "buffer", "buffer_name"},
    {InputKind::Constant, "tensor_constant", "tensor_constant_name"},
    {InputKind::CustomObject, "custom_obj", "custom_obj_name"},
    {InputKind::Token, "token", ""},
});
inline constexpr auto kOutputForms = std::to_array<SpecForm<OutputKind>>({
    {OutputKind::User, "user_output", ""},
    {OutputKind::BufferMutation, "buffer_mutation", "buffer_name"},
    {OutputKind::ParameterMutation, "parameter_mutation", "parameter_name"},
    {OutputKind::InputMutation, "user_input_mutation", "user_input_name"},
    {OutputKind::Token, "token", ""},
    {OutputKind::Loss, "loss_output", ""},
    {OutputKind::ParameterGradient, "gradient_to_parameter", "parameter_name"},
    {OutputKind::InputGradient, "gradient_to_user_input", "user_input_name"},
});

// Keys of Program::annotations. Those that end in a colon are followed by a name.
inline constexpr std::string_view kTorchVersionKey = "torch_version";
inline constexpr std::string_view kGuardsKey = "guards_code";   // A JSON list.
inline constexpr std::string_view kVerifiersKey = "verifiers";  // A JSON list.
inline constexpr std::string_view kCustomKey = "custom";
// PyTorch binds even positional arguments by name, so writing an operator that fxsmith does not
// know takes the names that were read. They are joined by commas.
inline constexpr std::string_view kParametersKey = "parameters:";

// Marks a pytree type, whose name follows, that writes its context as JSON outside any string.
inline constexpr std::string_view kBareContextKey = "bare_context:";

// The verifiers that `export` and `run_decompositions` leave.
inline constexpr std::string_view kExportVerifier = "TRAINING";
inline constexpr std::string_view kFunctionalVerifier = "ATEN";

inline constexpr std::string_view kModuleStackKey = "nn_module_stack";
inline constexpr std::string_view kHigherOrderPrefix = "higher_order.";

// `torch.ops.aten.add.Tensor` and `_operator.add` to the IR's names, and back.
std::string target_from_archive(std::string_view target);
std::string target_in_archive(std::string_view target);
// Whether its arguments go by the names in an operator schema, as those of `aten.add.Tensor` do.
bool has_operator_schema(std::string_view target);

// `key,path,class;key,path,class`. The keys are not kept.
std::vector<ModuleFrame> parse_module_stack(std::string_view text);
// Empty where a name holds a separator, which the format cannot escape.
std::string module_stack_text(const std::vector<ModuleFrame>& stack);

std::vector<std::string> split_text(std::string_view text, char separator);

}  // namespace fxsmith::pt2
