// The files within a `.pt2`: which are its models, and where their stored values are.
#include <fmt/core.h>

#include <algorithm>

#include "engine/formats/file_guards.h"
#include "engine/formats/files.h"
#include "engine/formats/pt2.h"
#include "engine/formats/pt2/model_reader.h"
#include "engine/formats/pt2/sample_inputs.h"
#include "engine/formats/pt2/schema.h"
#include "engine/formats/pt2/value_reader.h"
#include "engine/formats/pt2/zip_archive.h"
#include "engine/ir/errors.h"
#include "engine/ir/quoting.h"

namespace fxsmith {
namespace {

constexpr std::string_view kSaveAgain = "load it, and save it with a current torch.export.save";

// Besides InputError, the size algebra and the allocator can refuse what a file asks for.
template <class Read>
auto naming_file(const std::string& name, const Read& read) {
  try {
    return read();
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("{}: {}", name, error.what()));
  } catch (const std::bad_alloc&) {
    throw InputError(fmt::format("{}: there is not enough memory to read it", name));
  }
}

class ArchiveReader {
 public:
  ArchiveReader(std::shared_ptr<ZipReader> zip, std::string name)
      : zip_(std::move(zip)), name_(std::move(name)) {}

  std::vector<NamedModel> read() {
    find_root();
    require_text("archive_format", "pt2", "this is not a .pt2 archive: its format is");
    require_text("archive_version", pt2::kArchiveVersion, "the archive is too new: its version is");
    if (has("byteorder")) require_text("byteorder", "little", "its byte order is");
    std::vector<NamedModel> models;
    for (const std::string& name : model_names()) models.push_back({name, read_program(name)});
    return models;
  }

 private:
  Program read_program(const std::string& model) {
    if (has(fmt::format("data/weights/{}.pt", model))) {
      throw InputError(fmt::format("its weights are in one pickle, an old layout; {}", kSaveAgain));
    }
    Program program = pt2::read_model(unpack(fmt::format("models/{}.json", model)));
    for (const InputSpec& spec : program.signature.inputs) {
      if (spec.kind == InputKind::CustomObject) classes_.emplace(spec.target, spec.class_name);
    }
    program.state_dict = read_table("weights", model);
    program.constants = read_table("constants", model);
    // They are optional, so they must not take up the room of what is not.
    const std::string samples = fmt::format("data/sample_inputs/{}.pt", model);
    if (has(samples) && entry(samples).size <= samples_left_) {
      std::string saved(entry(samples).size, '\0');
      samples_left_ -= saved.size();
      zip_->unpack(entry(samples), std::as_writable_bytes(std::span(saved)));
      program.example_inputs = pt2::read_sample_inputs(std::move(saved), program);
    }
    return program;
  }

  bool has_file_named(std::string_view ending) const {
    return std::ranges::any_of(zip_->entries(),
                               [&](const auto& entry) { return entry.first.ends_with(ending); });
  }

  // Everything lies in one folder, named after the file as it was first saved.
  void find_root() {
    for (const auto& [path, entry] : zip_->entries()) {
      root_ = path.substr(0, path.find('/') + 1);
      if (path.substr(root_.size()) == "archive_format") return;
    }
    if (has_file_named("serialized_exported_program.json")) {
      throw InputError(fmt::format(
          "it has the old layout, which executorch.exir.save still writes; {}", kSaveAgain));
    }
    if (has_file_named("data.pkl")) {
      throw InputError("this is from torch.save or torch.jit.save, not from torch.export.save");
    }
    throw InputError("this is not a .pt2 archive: the zip file has no archive_format");
  }

  std::vector<std::string> files_under(const std::string& folder) const {
    const std::string prefix = root_ + folder;
    std::vector<std::string> names;
    for (const auto& [path, entry] : zip_->entries()) {
      if (path.starts_with(prefix)) names.push_back(path.substr(prefix.size()));
    }
    return names;
  }

  std::vector<std::string> model_names() const {
    constexpr std::string_view kEnding = ".json";
    std::vector<std::string> models = files_under("models/");
    std::erase_if(models, [&](const std::string& file) { return !file.ends_with(kEnding); });
    for (std::string& model : models) model.resize(model.size() - kEnding.size());
    if (!models.empty()) return models;
    if (files_under("data/aotinductor/").empty()) throw InputError("it holds no exported program");
    throw InputError("this AOTInductor package holds compiled code, and no exported program");
  }

  bool has(const std::string& path) const { return zip_->entries().contains(root_ + path); }

  ZipReader::Entry entry(const std::string& path) const {
    if (!has(path)) throw InputError(fmt::format("{} is missing from the archive", quote(path)));
    return zip_->entries().at(root_ + path);
  }

  std::string unpack(const std::string& path) {
    const ZipReader::Entry found = entry(path);
    unpacked_ += found.size;
    if (unpacked_ > pt2::kUnpackedBytes) {
      throw InputError(fmt::format("with {}, it unpacks to over {} MiB besides its tensors",
                                   quote(path), pt2::kUnpackedBytes >> 20U));
    }
    std::string bytes;
    bytes.reserve(found.size + JsonDocument::kPadding);
    bytes.resize(found.size);
    zip_->unpack(found, std::as_writable_bytes(std::span(bytes)));
    return bytes;
  }

  void require_text(const std::string& path, std::string_view wanted, std::string_view complaint) {
    const std::string found = unpack(path);
    if (found == wanted) return;
    throw InputError(fmt::format("{} {}, and fxsmith reads {}", complaint,
                                 quote(found.substr(0, 20)), quote(wanted)));
  }

  NameMap<Value> read_table(std::string_view table, const std::string& model) {
    const std::string folder = fmt::format("data/{}/", table);
    const std::string path = fmt::format("{}{}_{}_config.json", folder, model, table);
    const JsonDocument config(unpack(path), path);
    NameMap<Value> values;
    for (const JsonView& payload : config.root()["config"].members()) {
      try {
        values.emplace(payload.key(),
                       read_payload(payload, folder + payload["path_name"].string()));
      } catch (const std::runtime_error& error) {
        throw InputError(fmt::format("stored value {}: {}", quote(payload.key()), error.what()));
      }
    }
    return values;
  }

  Value read_payload(const JsonView& payload, const std::string& path) {
    if (!payload["use_pickle"].flag()) return read_tensor(payload, path);
    // Only a tensor subclass is pickled with a type.
    if (payload.find("tensor_meta")) return Opaque{Opaque::Kind::Pickle, unpack(path)};
    ObjectRef& object = objects_[path];
    if (!object) {
      object = std::make_shared<const CustomObject>(
          CustomObject{classes_[std::string(payload.key())], unpack(path)});
    }
    return object;
  }

  Tensor read_tensor(const JsonView& payload, const std::string& path) {
    const TensorType type = pt2::SizeReader().tensor_type(payload["tensor_meta"]);
    const ZipReader::Entry found = entry(path);
    // PyTorch saves a fake tensor as no bytes.
    if (found.size == 0 && storage_bytes_needed(type) > 0) {
      return Tensor::fake(type, std::string(payload.key()));
    }
    std::shared_ptr<Storage>& storage = storages_[path];
    if (!storage) storage = lazy_storage(found);
    const std::string view = fmt::format("{} {}", found.index, payload["tensor_meta"].dump());
    return tensors_.try_emplace(view, Tensor::over(storage, type)).first->second;
  }

  std::shared_ptr<Storage> lazy_storage(const ZipReader::Entry& found) const {
    return std::make_shared<Storage>(found.size, [zip = zip_, name = name_, found] {
      return naming_file(name, [&] {
        std::vector<std::byte> bytes(found.size);
        zip->unpack(found, bytes);
        return bytes;
      });
    });
  }

  std::shared_ptr<ZipReader> zip_;
  std::string name_;
  std::string root_;
  size_t unpacked_ = 0;
  size_t samples_left_ = pt2::kUnpackedBytes;
  NameMap<std::string> classes_;  // Of custom objects, by qualified name.
  NameMap<ObjectRef> objects_;
  NameMap<std::shared_ptr<Storage>> storages_;
  NameMap<Tensor> tensors_;  // By entry and type: tied weights are one tensor.
};

std::vector<NamedModel> parse_models(std::string bytes, const std::string& name) {
  return naming_file(
      name, [&] { return ArchiveReader(ZipReader::from_bytes(std::move(bytes)), name).read(); });
}

Program main_model(std::vector<NamedModel> models, const std::string& name) {
  const auto found = models.size() == 1 ? models.begin()
                                        : std::ranges::find(models, kMainModel, &NamedModel::name);
  if (found == models.end()) {
    throw InputError(fmt::format("{}: it holds {} programs, and none is called {}", name,
                                 models.size(), quote(kMainModel)));
  }
  return std::move(found->program);
}

}  // namespace

std::vector<NamedModel> read_pt2_models(const std::filesystem::path& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  const std::string name = path.string();
  if (error || size < kSmallFile) return parse_models(read_file(path), name);
  return naming_file(name, [&] { return ArchiveReader(ZipReader::from_file(path), name).read(); });
}

Program read_pt2(const std::filesystem::path& path) {
  return main_model(read_pt2_models(path), path.string());
}

Program parse_pt2(std::string bytes, const std::string& name) {
  return main_model(parse_models(std::move(bytes), name), name);
}

Program parse_pt2_model(const std::string& json, const std::string& name) {
  return naming_file(name, [&] { return pt2::read_model(json); });
}

}  // namespace fxsmith
