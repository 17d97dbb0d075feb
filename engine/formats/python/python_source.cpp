#include "engine/formats/python_source.h"

#include <fmt/core.h>

#include "engine/formats/case.h"
#include "engine/formats/python/function_body.h"
#include "engine/formats/python/interface.h"
#include "engine/formats/python/mutations.h"
#include "engine/ir/errors.h"
#include "engine/ir/seeded.h"

namespace fxsmith {
namespace python {
namespace {

constexpr std::string_view kScopeClass = R"(

class Scope(torch.nn.Module):
    """Calls an operator, so that export records this submodule in its nn_module_stack."""

    def forward(self, function, /, *args, **kwargs):
        return function(*args, **kwargs)
)";

constexpr std::string_view kScopeLike = R"(

def scope_like(layer):
    """A Scope that export records under the class of a layer."""
    return type(layer.__name__, (Scope,), {"__module__": layer.__module__})()
)";

class SourceWriter {
 public:
  SourceWriter(const Program& program, Preamble& preamble)
      : program_(program),
        preamble_(preamble),
        interface_(program, preamble),
        modules_(program, preamble.names, &preamble.files),
        body_(program.graph, "", modules_, preamble, forward_) {}

  std::string write() {
    write_forward();
    const std::string example_inputs = interface_.example_inputs_body();
    Lines shapes;
    shapes.add("DYNAMIC_SHAPES = " + interface_.dynamic_shapes());

    if (preamble_.files.is_used()) preamble_.imports.insert({"mmap", "pathlib"});
    std::string text;
    for (const std::string& module : preamble_.imports) text += fmt::format("import {}\n", module);
    const std::string definitions =
        (preamble_.uses_aten ? "aten = torch.ops.aten\n" : "") + preamble_.definitions.text();
    if (!definitions.empty()) text += "\n" + definitions;
    if (preamble_.files.is_used()) text += MappedFiles::definition();
    if (modules_.has_scopes()) text += kScopeClass;
    if (modules_.has_layers()) text += kScopeLike;
    text += "\n\nclass Model(torch.nn.Module):\n";
    if (!modules_.text().empty()) {
      text += "    def __init__(self):\n        super().__init__()\n" + modules_.text() + "\n";
    }
    return fmt::format("{}{}\n\ndef example_inputs():\n{}\n\n{}", text, forward_.text(),
                       example_inputs, shapes.text());
  }

 private:
  void write_forward() {
    std::vector<std::string> parameters = interface_.parameters();
    parameters.insert(parameters.begin(), "self");
    forward_.add(fmt::format("def forward({}):", joined(parameters)));
    forward_.indent();
    size_t user_inputs = 0;
    for (const InputSpec& spec : program_.signature.inputs) {
      body_.bind(spec.name, spec.is_state() ? modules_.tensor(spec.target)
                                            : interface_.inputs()[user_inputs++]);
    }
    body_.write_calls();
    write_results();
  }

  // For each output, the node that it is written to, or None.
  std::vector<Value> mutated_nodes() const {
    NameMap<Value> state;
    for (const InputSpec& spec : program_.signature.inputs) {
      if (spec.is_state()) state.emplace(spec.target, NodeRef{spec.name});
    }
    std::vector<Value> mutated;
    for (const OutputSpec& spec : program_.signature.outputs) {
      if (spec.kind != OutputKind::User && !spec.is_mutation()) refuse("a backward graph");
      const bool is_input = spec.kind == OutputKind::InputMutation;
      mutated.push_back(!spec.is_mutation() ? Value()
                        : is_input          ? NodeRef{spec.target}
                                            : state[spec.target]);
      if (spec.is_mutation() && mutated.back().is_none()) refuse("a mutation of no lifted input");
    }
    return mutated;
  }

  // The graph gives its results before anything is written, so those that a write would change
  // are cloned first. So is a value that is stored twice, which export gets wrong.
  std::vector<std::string> result_texts(const std::vector<Value>& mutated) {
    std::set<std::string> written;
    for (const Value& node : mutated) {
      if (const std::string* name = node.node_name()) written.insert(*name);
    }
    auto owners = storage_owners(program_.graph);
    std::set<std::string> stored;
    std::vector<std::string> texts;
    for (const Value& result : program_.graph.output().args) {
      const bool is_stored = texts.size() < mutated.size() && !mutated[texts.size()].is_none();
      std::string& text = texts.emplace_back(body_.text_of(result));
      const std::string* name = result.node_name();
      if (name != nullptr &&
          (written.contains(owners[*name]) || (is_stored && !stored.insert(*name).second))) {
        const std::string saved = preamble_.names.fresh("saved");
        forward_.add(fmt::format("{} = {}.clone()", saved, text));
        text = saved;
      }
    }
    return texts;
  }

  void write_results() {
    const std::vector<Value> mutated = mutated_nodes();
    const std::vector<std::string> results = result_texts(mutated);
    if (results.size() != mutated.size()) refuse("output specs that do not fit the outputs");
    std::vector<std::string> outputs;
    for (size_t i = 0; i < results.size(); ++i) {
      const OutputSpec& spec = program_.signature.outputs[i];
      if (!spec.is_mutation()) {
        outputs.push_back(results[i]);
        continue;
      }
      const bool is_parameter = spec.kind == OutputKind::ParameterMutation;
      if (is_parameter) forward_.add("with torch.no_grad():");
      forward_.add(fmt::format("{}{}.copy_({})", is_parameter ? "    " : "",
                               body_.text_of(mutated[i]), results[i]));
    }
    forward_.add("return " + interface_.result(outputs));
  }

  const Program& program_;
  Preamble& preamble_;
  Interface interface_;
  ModuleTree modules_;
  Lines forward_{1};
  FunctionBody body_;
};

template <class Write>
auto or_refuse(const Write& write) {
  try {
    return write();
  } catch (const InvalidCall& error) {
    refuse(fmt::format("this wrong program ({})", error.what()));
  } catch (const Unsupported& error) {
    refuse(fmt::format("this program ({})", error.what()));
  }
}

}  // namespace
}  // namespace python

std::string python_source(const Program& program) { return python_source(program, nullptr); }

std::string python_source(const Program& program, const StorageLocator& locate) {
  python::Preamble preamble;
  preamble.files = python::MappedFiles(locate);
  return python::or_refuse([&] {
    return python::SourceWriter(python::with_inputs_mutated_in_place(program), preamble).write();
  });
}

void save_python_source(const Program& program, const std::filesystem::path& path) {
  // Python cannot seed an input, so a large one needs its place in the file too.
  Program fed = program;
  const std::vector<Value> arguments =
      python::or_refuse([&] { return example_arguments(program); });
  const std::vector<const InputSpec*> specs = program.signature.user_inputs();
  for (size_t i = 0; i < specs.size(); ++i) {
    if (arguments[i].is<Tensor>()) fed.example_inputs.emplace(specs[i]->name, arguments[i]);
  }
  const WeightsFile weights = weights_of(fed);
  const std::string file = weights_path_for(path).filename().string();
  weights.write_beside(path, python_source(fed, weights.locator(file)));
}

}  // namespace fxsmith
