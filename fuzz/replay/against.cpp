#include "fuzz/replay/against.h"

#include <fmt/core.h>

#include "bridge/messages.h"
#include "bridge/python_executor.h"
#include "engine/formats/files.h"
#include "engine/formats/safetensors.h"
#include "engine/interpreter/input_binding.h"
#include "engine/ir/errors.h"
#include "engine/ir/shared_block.h"
#include "fuzz/recorded.h"

namespace fxsmith {
namespace {

Tensor file_as_tensor(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  if (bytes.empty()) throw InputError(file.string() + ": it is empty");
  const auto storage =
      std::make_shared<Storage>(SharedBlock::copy_of(std::as_bytes(std::span(bytes))));
  return Tensor::over(storage, TensorType::contiguous(DType::U8, {std::ssize(bytes)}));
}

void take_inputs(const std::filesystem::path& file, Program& program) try {
  const std::vector<Value> inputs = bind_numbered_inputs(program, read_safetensors(file));
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  for (size_t i = 0; i < specs.size(); ++i) program.example_inputs[specs[i]->name] = inputs[i];
} catch (const InvalidCall& error) {
  throw InputError(fmt::format("{}: {}", file.string(), error.what()));
}

}  // namespace

Verdict compare_file(const std::filesystem::path& file, const Case& model,
                     const std::filesystem::path& inputs, const SubjectOptions& options) {
  const std::string format =
      extension_of(file).substr(std::min<size_t>(1, extension_of(file).size()));
  if (format != kPteFormat && format != "onnx")
    throw InputError(file.string() + ": --against takes a .pte or an .onnx file");
  Program program = model.program.value();
  if (!inputs.empty()) take_inputs(inputs, program);
  PythonExecutor executor(options);
  try {
    const std::string method =
        model.model.empty() || model.model == "model" ? "forward" : model.model;
    Artifact artifact = executor.open(format, file_as_tensor(file), program, method);
    // Large weights lie in a file beside it.
    Dict calling = artifact.calling.as<Dict>();
    calling.entries.push_back({"folder", std::filesystem::absolute(file).parent_path().string()});
    artifact.calling = std::move(calling);
    return judge_recorded(program, {.artifact = std::move(artifact)}, {file.string()}, executor,
                          Scope::Results);
  } catch (const ChildEnded& ended) {
    throw InputError(
        fmt::format("--against needs Python and PyTorch: {}", last_words(ended.output)));
  }
}

}  // namespace fxsmith
