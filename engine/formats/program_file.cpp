#include "engine/formats/program_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/formats/file_guards.h"
#include "engine/formats/files.h"
#include "engine/formats/pipeline_name.h"
#include "engine/formats/pt2.h"
#include "engine/formats/pte.h"
#include "engine/formats/python_source.h"
#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

Case load_wire_case(const std::filesystem::path& path) {
  constexpr size_t kLargestMebibytes = 1024;
  require_file_within(path, kLargestMebibytes);
  const std::string bytes = read_file(path);
  if (!bytes.starts_with(kWireMagic)) {
    throw InputError(
        fmt::format("{}: expected a .pt2 or .yaml file, an artifact of a libFuzzer pass target, "
                    "or for check and show a .pte file",
                    path.string()));
  }
  try {
    FuzzInput input = decode_fuzz_input(bytes);
    Case loaded;
    loaded.name = path.filename().string();
    loaded.program = std::move(input.program);
    loaded.passes = split_pipeline(input.subject);
    return loaded;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

Case case_named_after(const std::filesystem::path& path, Program program) {
  Case named;
  named.name = path.stem().string();
  named.program = std::move(program);
  return named;
}

}  // namespace

bool is_case_file(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".yaml" || extension == ".yml";
}

std::vector<Case> load_cases(const std::filesystem::path& path) try {
  if (is_case_file(path)) return read_cases(path);
  if (is_runtime_file(path)) {
    read_pte(path);  // It says what the other files of a runtime are.
    throw InputError(path.string() + ": a .pte file holds no graph; only check and show take one");
  }
  std::vector<Case> cases;
  if (extension_of(path) != ".pt2") {
    cases.push_back(load_wire_case(path));
    return cases;
  }
  std::vector<NamedModel> models = read_pt2_models(path);
  for (NamedModel& model : models) {
    cases.push_back(case_named_after(path, std::move(model.program)));
    if (models.size() > 1) cases.back().name = cases.back().model = model.name;
  }
  return cases;
} catch (const std::bad_alloc&) {
  throw InputError(path.string() + ": cannot be read: it does not fit in memory");
}

Case load_case(const std::filesystem::path& path) { return load_case(path, ""); }

Case load_case(const std::filesystem::path& path, std::string_view name) {
  std::vector<Case> cases = load_cases(path);
  std::erase_if(cases, [](const Case& loaded) { return !loaded.program; });
  if (cases.size() == 1 && name.empty()) return std::move(cases.front());
  const bool is_archive = extension_of(path) == ".pt2";
  const std::string_view wanted = name.empty() && is_archive ? kMainModel : name;
  if (const auto found = std::ranges::find(cases, wanted, &Case::name); found != cases.end())
    return std::move(*found);
  if (!is_archive && name.empty()) {
    throw InputError(
        fmt::format("{}: expected one program, and it holds {}", path.string(), cases.size()));
  }
  std::string names;
  for (const Case& loaded : cases) names += (names.empty() ? "" : ", ") + quote(loaded.name);
  throw InputError(fmt::format("{}: it holds {}; choose one with --model", path.string(), names));
}

void save_program(const Program& program, const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".pt2") {
    write_pt2(program, path);
  } else if (extension == ".py") {
    save_python_source(program, path);
  } else if (is_case_file(path)) {
    save_case(case_named_after(path, program), path);
  } else {
    throw InputError(fmt::format("{}: the extension must be .pt2, .yaml or .py", path.string()));
  }
}

void add_numbered_tensors(NameMap<Tensor>& table, std::string_view prefix,
                          const std::vector<Value>& leaves) {
  for (size_t i = 0; i < leaves.size(); ++i) {
    if (const auto* tensor = leaves[i].get_if<Tensor>()) {
      table.emplace(fmt::format("{}.{}", prefix, i), *tensor);
    }
  }
}

}  // namespace fxsmith
