#include <algorithm>

#include "conformance/native_calls.h"
#include "engine/formats/case/scanner.h"
#include "engine/interpreter/interpreter.h"

namespace fxsmith {
namespace {

// The dialect that the case names; else that of its program, if the subject takes that.
Dialect dialect_for_case(const Case& source, const std::vector<Dialect>& taken) {
  if (source.dialect) return *source.dialect;
  const Dialect own = source.program ? source.program->dialect : Dialect::Core;
  return own != Dialect::Core || taken.empty() ? own : taken.front();
}

class NativeImplementation final : public Implementation {
 public:
  explicit NativeImplementation(SubjectOptions options) : options_(std::move(options)) {}

  std::string name() const override { return "native"; }
  bool words_errors_as_we_do() const override { return true; }
  Performance perform(const Case& source) override { return perform_natively(source); }

  Subject& subject(const Case& source) override {
    SubjectOptions options = options_;
    if (options.base.empty()) options.base = std::filesystem::path(source.file).parent_path();
    const std::string pipeline = cases::joined(source.passes, ",");
    const std::string key = pipeline + "\n" + options.base.string();
    // Each is a process, which for Python takes seconds to start and much memory to keep.
    if (!subjects_.contains(key) && subjects_.size() == kMostSubjectsKept) subjects_.clear();
    if (!subjects_.contains(key)) subjects_.emplace(key, open_for_case(source, pipeline, options));
    Subject& subject = *subjects_.at(key);
    subject.use_dialect(dialect_for_case(source, subject.facts().dialects));
    return subject;
  }

  CallResults run(const Program& program, const std::vector<Value>& inputs, size_t count) override {
    Instance instance(program);
    CallResults results;
    const auto own_copy = [](std::vector<Value> values) {
      Value list = Value::list(std::move(values));
      TensorCopier().copy_within(list);
      return list.items();
    };
    while (results.size() < count) results.push_back(own_copy(instance.call(own_copy(inputs))));
    return results;
  }

 private:
  static constexpr size_t kMostSubjectsKept = 4;

  static std::unique_ptr<Subject> open_for_case(const Case& source, const std::string& pipeline,
                                                const SubjectOptions& options) {
    try {
      return open_subject(pipeline, options);
    } catch (const InputError& error) {
      if (std::ranges::count(source.tags, "needs-pytorch") == 0) throw;
      throw Unsupported(error.what());
    }
  }

  SubjectOptions options_;
  NameMap<std::unique_ptr<Subject>> subjects_;
};

}  // namespace

std::unique_ptr<Implementation> native_implementation(const SubjectOptions& options) {
  return std::make_unique<NativeImplementation>(options);
}

}  // namespace fxsmith
