#include "fuzz/replay/against.h"

#include <fmt/core.h>

#include "bridge/messages.h"
#include "bridge/python_executor.h"
#include "engine/formats/files.h"
#include "engine/formats/safetensors.h"
#include "engine/interpreter/input_binding.h"
#include "engine/ir/errors.h"
#include "fuzz/recorded.h"

namespace fxsmith {
namespace {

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
  if (!std::filesystem::is_regular_file(file))
    throw InputError("there is no file " + file.string());
  Program program = model.program.value();
  if (!inputs.empty()) take_inputs(inputs, program);
  PythonExecutor executor(options);
  try {
    const std::string method =
        model.model.empty() || model.model == "model" ? "forward" : model.model;
    Artifact artifact = executor.open(format, std::filesystem::absolute(file), program, method);
    return judge_recorded(program, {.artifact = std::move(artifact)}, {file.string()}, executor,
                          Scope::Results);
  } catch (const ChildEnded& ended) {
    throw InputError(
        fmt::format("--against needs Python and PyTorch: {}", last_words(ended.output)));
  }
}

}  // namespace fxsmith
