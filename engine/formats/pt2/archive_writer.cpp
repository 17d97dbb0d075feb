// The files within a `.pt2` that we write: the model, and one for each storage.
#include <fmt/core.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "engine/formats/files.h"
#include "engine/formats/pt2.h"
#include "engine/formats/pt2/loadable.h"
#include "engine/formats/pt2/model_writer.h"
#include "engine/formats/pt2/schema.h"
#include "engine/formats/pt2/value_writer.h"
#include "engine/formats/pt2/zip_archive.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

class ArchiveWriter {
 public:
  explicit ArchiveWriter(const Program& program) : program_(pt2::loadable_form(program)) {
    for (const InputSpec& spec : program_.signature.inputs) {
      if (spec.is_state()) kinds_.emplace(spec.target, spec.kind);
    }
  }

  std::string write() {
    add_table(program_.state_dict, "weights", "weight");
    add_table(program_.constants, "constants", "tensor");
    add_text("models/model.json", pt2::model_json(program_));
    add_text("data/sample_inputs/model.pt", "");  // It is a pickle, and the loader takes none.
    add_text("archive_format", "pt2");
    add_text("archive_version", std::string(pt2::kArchiveVersion));
    add_text(".data/version", "6\n");
    add_text("byteorder", "little");
    return pack_zip(members_);
  }

 private:
  void add(const std::string& path, std::span<const std::byte> bytes) {
    members_.push_back({"model/" + path, bytes});
  }

  void add_text(const std::string& path, std::string text) {
    add(path, std::as_bytes(std::span(texts_.emplace_back(std::move(text)))));
  }

  void add_table(const NameMap<Value>& table, std::string_view folder, std::string_view stem) {
    const pt2::SizeWriter sizes(program_);
    // The loader reads a file in one dtype, so views in another cannot share it.
    std::map<std::pair<const void*, DType>, std::string> files;
    pt2::Json config = pt2::Json::object();
    for (const auto& [target, value] : table) {
      const auto* tensor = value.get_if<Tensor>();
      if (tensor == nullptr || tensor->is_fake()) {
        pt2::refuse_to_write(fmt::format("{}, which is no plain tensor with data", quote(target)));
      }
      const auto [file, is_new] = files.try_emplace({tensor->storage().get(), tensor->dtype()},
                                                    fmt::format("{}_{}", stem, files.size()));
      if (is_new) {
        const std::span<const std::byte> bytes = tensor->storage()->bytes();
        add(fmt::format("data/{}/{}", folder, file->second),
            bytes.first(bytes.size() - (bytes.size() % element_size(tensor->dtype()))));
      }
      const auto kind = kinds_.find(target);
      const bool is_parameter = kind != kinds_.end() ? kind->second == InputKind::Parameter
                                                     : tensor->type().requires_grad;
      pt2::append_member(config, target,
                         {{"path_name", file->second},
                          {"is_param", is_parameter},
                          {"use_pickle", false},
                          {"tensor_meta", sizes.tensor_type(tensor->type())}});
    }
    add_text(fmt::format("data/{0}/model_{0}_config.json", folder),
             pt2::json_text(pt2::tagged("config", std::move(config))));
  }

  Program program_;
  NameMap<InputKind> kinds_;       // By qualified name.
  std::deque<std::string> texts_;  // A deque, because members point into them.
  std::vector<ZipMember> members_;
};

}  // namespace

std::string pt2_bytes(const Program& program) {
  try {
    return ArchiveWriter(program).write();
  } catch (const InvalidCall& error) {
    pt2::refuse_to_write(fmt::format("this wrong program ({})", error.what()));
  }
}

void write_pt2(const Program& program, const std::filesystem::path& path) {
  std::string bytes;
  try {
    bytes = pt2_bytes(program);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path.string(), error.what()));
  }
  write_file(path, bytes);
}

}  // namespace fxsmith
