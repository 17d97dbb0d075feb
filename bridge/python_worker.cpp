#include "bridge/python_worker.h"

#include <fmt/format.h>

#include "bridge/declarations.h"
#include "bridge/messages.h"
#include "bridge/python_launch.h"
#include "engine/formats/python_source.h"
#include "engine/ir/errors.h"
#include "engine/ir/shared_block.h"

namespace fxsmith {

WorkLimits WorkLimits::on(const Program& program, std::chrono::milliseconds time) {
  constexpr size_t kNodesOfASmallProgram = 200;
  constexpr int64_t kCopiesOfTheWeights = 6;
  size_t bytes = 0;
  for (const NameMap<Value>* table : {&program.state_dict, &program.constants}) {
    for (const auto& [name, stored] : *table) {
      const auto* tensor = stored.get_if<Tensor>();
      if (tensor != nullptr && !tensor->is_fake()) bytes += tensor->storage()->size();
    }
  }
  const auto megabytes = static_cast<int64_t>(bytes >> 20U);
  const auto size = static_cast<int64_t>(program.graph.nodes.size() / kNodesOfASmallProgram);
  return {time * (1 + size + (megabytes / 100)),
          WorkLimits().megabytes + (kCopiesOfTheWeights * megabytes)};
}

Value PythonWorker::load(const std::vector<std::string>& passes) try {
  subject_.clear();
  NamedValues subject{{"names", Value::list({passes.begin(), passes.end()})},
                      {"base", options_.base.string()}};
  const std::vector<std::string> files = texts_of(ask("locate", subject).record);
  std::vector<Value> entries;
  entries.reserve(passes.size());
  for (size_t i = 0; i < passes.size(); ++i) {
    entries.push_back(
        Value::list(declarations_in_files(passes[i], files.at(i), {options_.base, "."})));
  }
  subject.push_back({"entries", Value::list(std::move(entries))});
  subject.push_back({"catalogue", Value::list(catalogue_entries())});
  subject.push_back({"seconds", WorkLimits{options_.time_limit}.seconds()});
  subject.push_back({"takes_shortcuts", !options_.through_export});
  WireWriter writer;
  writer.value(Dict{std::move(subject)});
  subject_ = writer.bytes();
  return ask("describe", {}).record;
} catch (const ChildEnded& ended) {
  const std::string said = last_words(ended.output);
  if (said.starts_with("a Python pass needs")) throw InputError(said);
  if (ended.exit_status == 127) throw InputError(said + "; a Python pass needs Python and PyTorch");
  throw InputError(fmt::format("while loading {}, Python {}{}{}", fmt::join(passes, ","),
                               ended.what(), said.empty() ? "" : ": ", said));
}

Answer PythonWorker::ask(std::string_view kind, NamedValues fields, const WorkLimits& limits,
                         Dialect dialect) {
  if (!supervisor_) supervisor_.emplace(python_command(options_.python, "fxsmith.launch"));
  WireWriter request(shared_);
  request.value(Dict{{{"kind", std::string(kind)},
                      {"dialect", std::string(dialect_name(dialect))},
                      {"seconds", limits.seconds()},
                      {"megabytes", limits.megabytes},
                      {"blocks", SharedBlock::file_path()}}});
  request.text(subject_);
  request.value(Dict{std::move(fields)});
  std::string bytes;
  try {
    // The supervisor holds its worker to the limits. These are for the supervisor itself.
    // Loading goes on through an interruption, or it would pass for a subject that cannot load.
    const bool loads = kind == "locate" || kind == "describe";
    const ChildLimits own{limits.time + kPatience, size_t{16} << 30U,
                          loads ? nullptr : options_.interrupted};
    supervisor_->send(request.bytes(), own);
    bytes = supervisor_->receive(own);
  } catch (const ChildEnded&) {
    supervisor_.reset();
    throw;
  }
  if (WireReader reader(bytes); reader.text() == "ended") {
    const std::string cause = reader.text();
    using Cause = ChildEnded::Cause;
    const Cause known = cause == "memory" ? Cause::Memory : Cause::Timeout;
    throw ChildEnded(cause == "signal" ? Cause::Signal : known, reader.text(), -1, output());
  }
  WireReader reader(bytes, shared_);
  expect_success(reader);
  Answer answer{reader.value()};
  if (!reader.at_end()) answer.program = reader.program();
  return answer;
}

std::string PythonWorker::encoded(const Program& program) {
  WireWriter writer(shared_);
  writer.program(program);
  return writer.bytes();
}

std::string PythonWorker::source_of(const Program& program) {
  std::vector<std::shared_ptr<SharedBlock>>& kept = shared_.kept;
  return python_source(program, [&](Storage& storage) -> std::optional<StoredAt> {
    if (storage.size() < SharedBlock::kWorthSharing) return std::nullopt;
    return StoredAt{SharedBlock::file_path(), kept.emplace_back(storage.shared())->offset()};
  });
}

}  // namespace fxsmith
