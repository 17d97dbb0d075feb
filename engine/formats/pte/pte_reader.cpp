#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "engine/formats/files.h"
#include "engine/formats/pte.h"
#include "engine/formats/pte/method.h"
#include "engine/ir/errors.h"
#include "engine/memory/plan_rules.h"

namespace fxsmith {
namespace pte {
namespace {

class FileReader {
 public:
  FileReader(std::string_view program, uint64_t file_size) : archive_(program, file_size) {}

  PteFile read() {
    const auto* methods = archive_.root().methods();
    if (count_of(methods) == 0) reject("it has no method");
    for (const Method* method : *methods) {
      try {
        add_method(*method);
      } catch (const InputError& error) {
        reject(fmt::format("method '{}': {}", name_text(method->name()), error.what()));
      }
    }
    // Methods may share their buffers, so that one writes what another reads.
    std::erase_if(file_.unfilled_state, [&](const auto& state) {
      return written_.contains(*file_.methods[state.first].tensors[state.second].address);
    });
    return std::move(file_);
  }

 private:
  void add_method(const Method& method) {
    MethodDraft draft = decode_method(archive_, method);
    std::ranges::move(rejected_dim_orders(draft), std::back_inserter(file_.rejected_calls));
    settle_roles(draft);
    find_unfilled_state(draft);
    for (const DecodedInstruction& instruction : draft.code) {
      file_.calls += instruction.is_call ? 1 : 0;
      file_.opaque += instruction.is_delegate ? 1 : 0;
    }
    file_.methods.push_back(structure_method(std::move(draft)));
  }

  void find_unfilled_state(const MethodDraft& draft) {
    const auto note = [&](const std::vector<TensorId>& ids, bool may_write) {
      for (const TensorId id : ids) {
        const PlannedTensor& tensor = draft.plan.tensors[id];
        if (tensor.origin != PlannedTensor::Origin::State || !tensor.occupies_arena()) continue;
        if (may_write) written_.insert(*tensor.address);
        if (!tensor.stored_bytes && draft.slots[id]->provenance() == nullptr) read_.insert(id);
      }
    };
    for (const DecodedInstruction& instruction : draft.code) {
      const PlanStep& step = instruction.step;
      note(step.reads, instruction.is_custom || step.kind == PlanStep::Kind::Bind);
      note(step.writes, true);
    }
    note(draft.outputs, false);
    for (const TensorId id : std::exchange(read_, {})) {
      file_.unfilled_state.emplace_back(file_.methods.size(), id);
    }
  }

  VerifiedArchive archive_;
  PteFile file_;
  std::set<TensorId> read_;  // State of the current method that has no first value.
  std::set<Address> written_;
};

// The segments after the program may hold gigabytes of weights.
PteFile read_program_of(const std::filesystem::path& path) {
  std::error_code error;
  const uint64_t file_size = std::filesystem::file_size(path, error);
  if (error) reject("cannot be read: " + error.message());
  std::ifstream file(path, std::ios::binary);
  const auto first_bytes = [&](size_t count) {
    std::string bytes(count, '\0');
    if (!file.seekg(0).read(bytes.data(), static_cast<std::streamsize>(count))) {
      reject("cannot be read: " + std::generic_category().message(errno));
    }
    return bytes;
  };
  const size_t size = program_size(first_bytes(std::min(kHeaderBytes, file_size)), file_size);
  return FileReader(first_bytes(size), file_size).read();
}

}  // namespace
}  // namespace pte

bool is_runtime_file(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".pte" || extension == ".bpte" || extension == ".ptd";
}

PteFile read_pte(const std::filesystem::path& path) {
  try {
    return pte::read_program_of(path);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
}

PteFile parse_pte(std::string_view bytes) {
  const size_t size = pte::program_size(bytes, bytes.size());
  return pte::FileReader(bytes.substr(0, size), bytes.size()).read();
}

CheckResult check_pte(const PteFile& file) {
  CheckResult result{.unchecked = file.opaque};
  for (const Plan& method : file.methods) {
    std::ranges::move(check_plan(method), std::back_inserter(result.diagnostics));
  }
  for (const auto& [method, id] : file.unfilled_state) {
    const PlannedTensor& buffer = file.methods[method].tensors[id];
    result.diagnostics.push_back(
        {"memory/state-not-written", buffer.node,
         fmt::format("{} is planned as a mutable buffer and is read, but it has no first value "
                     "and no instruction writes it",
                     buffer.str())});
  }
  std::ranges::copy(file.rejected_calls, std::back_inserter(result.diagnostics));
  return result;
}

}  // namespace fxsmith
