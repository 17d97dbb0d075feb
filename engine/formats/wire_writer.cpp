// The order of fields here is the wire format. wire_reader.cpp and the Python package mirror it.
#include <bit>

#include "engine/formats/wire.h"
#include "engine/ir/shared_block.h"

namespace fxsmith {

struct WireEncoder {
  WireWriter& out;

  void count(uint64_t number) const {
    for (; number >= 0x80; number >>= 7U) out.bytes_ += static_cast<char>(number | 0x80U);
    out.bytes_ += static_cast<char>(number);
  }
  void blob(const void* data, size_t size) const {
    count(size);
    if (size > 0) out.bytes_.append(static_cast<const char*>(data), size);
  }
  // Writes 0 and says so if the thing must follow, else its number plus one.
  bool is_new(int kind, const void* address) const {
    const auto [entry, added] = out.shared_.try_emplace({kind, address}, out.shared_counts_[kind]);
    if (added) ++out.shared_counts_[kind];
    count(added ? 0 : entry->second + 1);
    return added;
  }

  template <class... Fields>
  void fields(const Fields&... each) const {
    ((*this)(each), ...);
  }

  void operator()(std::monostate /*none*/) const {}
  void operator()(bool flag) const { count(flag ? 1 : 0); }
  void operator()(int64_t integer) const {
    const auto bits = static_cast<uint64_t>(integer);
    count(integer < 0 ? ~(bits << 1U) : bits << 1U);
  }
  void operator()(double real) const {
    const auto bytes = std::bit_cast<std::array<char, sizeof real>>(real);
    out.bytes_.append(bytes.data(), bytes.size());
  }
  void operator()(const Complex& number) const { fields(number.real(), number.imag()); }
  void operator()(const std::string& text) const {
    const auto [entry, added] = out.strings_.try_emplace(text, out.strings_.size());
    count(added ? 0 : entry->second + 1);
    if (added) blob(text.data(), text.size());
  }
  template <class Enum>
    requires std::is_enum_v<Enum>
  void operator()(Enum choice) const {
    count(static_cast<uint64_t>(choice));
  }
  template <class T>
  void operator()(const std::optional<T>& maybe) const {
    (*this)(maybe.has_value());
    if (maybe) (*this)(*maybe);
  }
  template <class T>
  void operator()(const std::vector<T>& items) const {
    count(items.size());
    for (const T& item : items) (*this)(item);
  }
  template <class T>
  void operator()(const NameMap<T>& entries) const {
    count(entries.size());
    for (const auto& [name, entry] : entries) fields(name, entry);
  }

  void operator()(const SymInt& size) const { fields(size.constant_term(), size.terms()); }
  void operator()(const SizeTerm& term) const { fields(term.coefficient, term.factors); }
  void operator()(const std::shared_ptr<const SizeAtom>& atom) const {
    fields(atom->kind, atom->name, atom->operands, atom->hint);
  }
  void operator()(const TypeRef& type) const {
    if (!is_new(0, type.get())) return;
    out.kept_.emplace_back(type);
    fields(type->dtype, type->sizes, type->strides, type->offset, type->requires_grad, type->layout,
           type->device);
  }
  void operator()(const Tensor& tensor) const {
    if (!is_new(1, tensor.identity())) return;
    out.kept_.emplace_back(tensor);
    fields(tensor.shared_type());
    if (out.storages_ != nullptr && !tensor.is_fake() &&
        tensor.storage()->size() >= SharedBlock::kWorthSharing) {
      count(kWireSharedTensor);
      if (is_new(2, tensor.storage().get())) share(tensor.storage());
      return;
    }
    fields(tensor.is_fake());
    if (tensor.is_fake()) {
      (*this)(tensor.fake_name());
    } else if (is_new(2, tensor.storage().get())) {
      blob(tensor.storage()->bytes().data(), tensor.storage()->size());
    }
  }
  void share(const std::shared_ptr<Storage>& storage) const {
    std::shared_ptr<SharedBlock>& block = out.storages_->blocks[storage.get()];
    if (!block) block = storage->shared();
    out.storages_->by_offset.emplace(block->offset(), storage);
    fields(SharedBlock::file_path(), block->offset(), static_cast<int64_t>(block->size()));
  }
  void operator()(const ObjectRef& object) const {
    if (!is_new(3, object.get())) return;
    out.kept_.emplace_back(object);
    fields(object->class_name, object->payload);
  }

  void operator()(const Device& device) const { (*this)(device.name); }
  void operator()(const NodeRef& node) const { (*this)(node.name); }
  void operator()(const SymExpr& number) const { fields(number.kind, number.text, number.symbols); }
  void operator()(const Opaque& opaque) const { fields(opaque.kind, opaque.text); }
  void operator()(const Sequence& sequence) const { fields(sequence.is_tuple, sequence.items); }
  void operator()(const Dict& dict) const { (*this)(dict.entries); }
  void operator()(const NamedValue& entry) const { fields(entry.name, entry.value); }
  void operator()(const GraphRef& graph) const { (*this)(*graph); }
  void operator()(const Value& value) const {
    count(value.variant().index());
    std::visit(*this, value.variant());
  }

  void operator()(const ModuleFrame& frame) const { fields(frame.path, frame.class_name); }
  void operator()(const Node& node) const {
    static const NameMap<std::string> no_annotations;
    const NodeMeta& meta = node.meta;
    fields(node.name, node.kind, node.target, node.args, node.kwargs, meta.val, meta.tensor_meta,
           meta.module_stack, meta.annotations ? *meta.annotations : no_annotations);
  }
  void operator()(const Attribute& attribute) const { fields(attribute.value, attribute.role); }
  void operator()(const Graph& graph) const {
    fields(graph.nodes, graph.attributes, graph.returns_bare_value);
  }
  void operator()(const InputSpec& spec) const {
    fields(spec.kind, spec.name, spec.target, spec.persistent, spec.class_name, spec.literal);
  }
  void operator()(const OutputSpec& spec) const { fields(spec.kind, spec.value, spec.target); }
  void operator()(const TreeSpec& tree) const {
    fields(tree.kind, tree.children, tree.keys, tree.type_name, tree.context);
  }
  void operator()(const CallSpec& spec) const {
    fields(spec.inputs, spec.outputs, spec.argument_names);
  }
  void operator()(const ModuleCall& call) const {
    fields(call.path, call.spec, call.inputs, call.outputs);
  }
  void operator()(const SymbolRange& range) const { fields(range.min, range.max, range.hint); }
  void operator()(const Program& program) const {
    fields(program.dialect, program.lifted, program.symbols, program.graph,
           program.signature.inputs, program.signature.outputs, program.state_dict,
           program.constants, program.call_spec, program.module_calls, program.example_inputs,
           program.annotations);
  }
};

WireWriter::WireWriter() : bytes_(std::string(kWireMagic) + static_cast<char>(kWireVersion)) {}

void WireWriter::text(std::string_view text) { WireEncoder{*this}(std::string(text)); }
void WireWriter::value(const Value& value) { WireEncoder{*this}(value); }
void WireWriter::program(const Program& program) { WireEncoder{*this}(program); }

std::string encode_fuzz_input(std::string_view subject, const Program& program) {
  WireWriter writer;
  writer.text(subject);
  writer.program(program);
  return writer.bytes();
}

}  // namespace fxsmith
