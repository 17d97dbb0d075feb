// Mirrors wire_writer.cpp, and trusts nothing in the bytes.
#include <fmt/core.h>

#include <cstring>

#include "engine/formats/wire.h"
#include "engine/ir/errors.h"
#include "engine/ir/limits.h"
#include "engine/ir/shared_block.h"

namespace fxsmith {

struct WireDecoder {
  WireReader& in;

  // Real programs repeat a name or a stack trace a few hundred times at most.
  static constexpr size_t kLargestExpansion = 1000;

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}, at byte {}", cause, in.size_ - in.rest_.size()));
  }
  std::string_view take(uint64_t size) const {
    if (size > in.rest_.size()) fail("the data is cut short");
    const std::string_view taken = in.rest_.substr(0, size);
    in.rest_.remove_prefix(size);
    return taken;
  }
  uint64_t count() const {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
      const auto byte = static_cast<uint8_t>(take(1).front());
      number |= uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return number;
    }
    fail("a number is too long");
  }
  template <class T, class ReadNew>
  T shared(std::vector<T>& seen, ReadNew read_new) const {
    const uint64_t number = count();
    if (number == 0) {
      T fresh = read_new();
      return seen.emplace_back(std::move(fresh));
    }
    if (number > seen.size()) fail("a reference leads nowhere");
    return seen[number - 1];
  }
  template <class Enum>
  Enum choice(Enum last) const {
    const uint64_t number = count();
    if (number > static_cast<uint64_t>(last)) fail("a kind is unknown");
    return static_cast<Enum>(number);
  }
  template <class Action>
  void nested(Action action) const {
    if (++in.depth_ > limits::kNesting) fail("the nesting is too deep");
    action();
    --in.depth_;
  }
  // The IR's own refusals (a tensor outside its storage, a size that overflows) are bad input here.
  template <class T>
  T whole() const {
    try {
      return get<T>();
    } catch (const InvalidCall& error) {
      fail(error.what());
    } catch (const Unsupported& error) {
      fail(error.what());
    }
  }

  template <class T>
  T get() const {
    T value{};
    (*this)(value);
    return value;
  }
  template <class... Fields>
  void fields(Fields&... each) const {
    ((*this)(each), ...);
  }

  void operator()(bool& flag) const { flag = count() != 0; }
  void operator()(int64_t& integer) const {
    const uint64_t bits = count();
    integer = static_cast<int64_t>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
  }
  void operator()(double& real) const { std::memcpy(&real, take(sizeof real).data(), sizeof real); }
  void operator()(std::string& text) const {
    text = shared(in.strings_, [&] { return take(count()); });
    in.expanded_ += text.size();
    if (in.expanded_ / kLargestExpansion > in.size_) fail("references expand too far");
  }
  template <class T>
  void operator()(std::optional<T>& maybe) const {
    if (get<bool>()) maybe = get<T>();
  }
  template <class T>
  void operator()(std::vector<T>& items) const {
    const uint64_t size = count();
    items.clear();
    items.reserve(std::min<uint64_t>(size, limits::kRank));
    for (uint64_t i = 0; i < size; ++i) (*this)(items.emplace_back());
  }
  template <class T>
  void operator()(NameMap<T>& entries) const {
    for (uint64_t left = count(); left > 0; --left) {
      auto name = get<std::string>();
      entries.insert_or_assign(std::move(name), get<T>());
    }
  }

  SymInt atom() const {
    using Kind = SizeAtom::Kind;
    const Kind kind = choice(Kind::Opaque);
    SizeAtom atom{.kind = kind};
    nested([&] { fields(atom.name, atom.operands, atom.hint); });
    if (kind == Kind::Symbol) return SymInt::symbol(atom.name, atom.hint);
    if (kind == Kind::Opaque) {
      std::vector<std::string> symbols;
      symbols.reserve(atom.operands.size());
      for (const SymInt& symbol : atom.operands) symbols.push_back(symbol.str());
      return SymInt::opaque(atom.name, symbols, atom.hint);
    }
    if (atom.operands.size() != 2) fail("a size function needs two operands");
    if (kind == Kind::FloorDiv) return floor_div(atom.operands[0], atom.operands[1]);
    if (kind == Kind::Mod) return floor_mod(atom.operands[0], atom.operands[1]);
    return (kind == Kind::Max ? sym_max : sym_min)(atom.operands[0], atom.operands[1]);
  }
  void operator()(SymInt& size) const {
    size = get<int64_t>();
    for (uint64_t terms = count(); terms > 0; --terms) {
      SymInt product = get<int64_t>();
      for (uint64_t factors = count(); factors > 0; --factors) product *= atom();
      size += product;
    }
  }
  TypeRef type() const {
    return shared(in.types_, [&] {
      TensorType type{.dtype = choice(DType::F8E8M0FNU)};
      fields(type.sizes, type.strides, type.offset, type.requires_grad);
      type.layout = choice(Layout::Mkldnn);
      fields(type.device);
      if (type.sizes.size() != type.strides.size()) fail("sizes and strides differ in number");
      if (type.rank() > limits::kRank) fail("a tensor has too many dimensions");
      return std::make_shared<const TensorType>(std::move(type));
    });
  }
  std::shared_ptr<Storage> storage() const {
    return shared(in.storages_, [&] {
      const auto bytes = std::as_bytes(std::span<const char>(take(count())));
      if (bytes.size() >= SharedBlock::kWorthSharing)
        return std::make_shared<Storage>(SharedBlock::copy_of(bytes));
      return std::make_shared<Storage>(std::vector<std::byte>(bytes.begin(), bytes.end()));
    });
  }
  // One that was sent, or else one that the child has added.
  std::shared_ptr<Storage> shared_storage() const {
    return shared(in.storages_, [&] {
      get<std::string>();
      const auto offset = get<int64_t>();
      const auto size = static_cast<size_t>(get<int64_t>());
      const auto sent = in.shared_->by_offset.find(offset);
      if (sent != in.shared_->by_offset.end()) return sent->second;
      return std::make_shared<Storage>(std::make_shared<SharedBlock>(offset, size));
    });
  }
  Tensor tensor() const {
    return shared(in.tensors_, [&] {
      const TypeRef described = type();
      const uint64_t form = count();
      if (form == kWireSharedTensor && in.shared_ != nullptr)
        return Tensor::over(shared_storage(), *described);
      return form != 0 ? Tensor::fake(*described, get<std::string>())
                       : Tensor::over(storage(), *described);
    });
  }
  ObjectRef object() const {
    return shared(in.objects_, [&] {
      return std::make_shared<const CustomObject>(
          CustomObject{get<std::string>(), get<std::string>()});
    });
  }

  // The cases are the alternatives of Value::Variant, in order.
  Value alternative(uint64_t index) const {
    switch (index) {
      case 0: return {};
      case 1: return get<bool>();
      case 2: return get<int64_t>();
      case 3: return get<double>();
      case 4: return Complex{get<double>(), get<double>()};
      case 5: return get<std::string>();
      case 6: return choice(DType::F8E8M0FNU);
      case 7: return choice(MemoryFormat::Preserve);
      case 8: return choice(Layout::Mkldnn);
      case 9: return Device{get<std::string>()};
      case 10: return NodeRef{get<std::string>()};
      case 11: return get<SymInt>();
      case 12:
        return SymExpr{choice(SymExpr::Kind::Float), get<std::string>(),
                       get<std::vector<std::string>>()};
      case 13: return type();
      case 14: return tensor();
      case 15: return object();
      case 16: return GraphRef(std::make_shared<const Graph>(get<Graph>()));
      case 17: return Opaque{choice(Opaque::Kind::Pickle), get<std::string>()};
      case 18: {
        const bool is_tuple = get<bool>();
        return Sequence{get<std::vector<Value>>(), is_tuple};
      }
      case 19: return Dict{get<NamedValues>()};
      default: fail("a kind of value is unknown");
    }
  }
  void operator()(Value& value) const {
    nested([&] { value = alternative(count()); });
  }
  void operator()(NamedValue& entry) const { fields(entry.name, entry.value); }

  void operator()(ModuleFrame& frame) const { fields(frame.path, frame.class_name); }
  void operator()(Node& node) const {
    fields(node.name);
    node.kind = choice(NodeKind::Output);
    NodeMeta& meta = node.meta;
    fields(node.target, node.args, node.kwargs, meta.val, meta.tensor_meta, meta.module_stack);
    if (auto annotations = get<NameMap<std::string>>(); !annotations.empty()) {
      meta.annotations = std::make_shared<const NameMap<std::string>>(std::move(annotations));
    }
  }
  void operator()(Attribute& attribute) const {
    fields(attribute.value);
    attribute.role = choice(AttributeRole::NonPersistentBuffer);
  }
  void operator()(Graph& graph) const {
    const uint64_t nodes = count();
    if (nodes > limits::kNodes) fail(fmt::format("there are more than {} nodes", limits::kNodes));
    graph.nodes.clear();
    for (uint64_t i = 0; i < nodes; ++i) (*this)(graph.nodes.emplace_back());
    fields(graph.attributes, graph.returns_bare_value);
  }
  void operator()(InputSpec& spec) const {
    spec.kind = choice(InputKind::Token);
    fields(spec.name, spec.target, spec.persistent, spec.class_name, spec.literal);
  }
  void operator()(OutputSpec& spec) const {
    spec.kind = choice(OutputKind::InputGradient);
    fields(spec.value, spec.target);
  }
  void operator()(TreeSpec& tree) const {
    tree.kind = choice(TreeSpec::Kind::Custom);
    nested([&] { fields(tree.children, tree.keys, tree.type_name, tree.context); });
  }
  void operator()(CallSpec& spec) const { fields(spec.inputs, spec.outputs, spec.argument_names); }
  void operator()(ModuleCall& call) const {
    fields(call.path, call.spec, call.inputs, call.outputs);
  }
  void operator()(SymbolRange& range) const { fields(range.min, range.max, range.hint); }
  void operator()(Program& program) const {
    program.dialect = choice(Dialect::Edge);
    fields(program.lifted, program.symbols, program.graph, program.signature.inputs,
           program.signature.outputs, program.state_dict, program.constants, program.call_spec,
           program.module_calls, program.example_inputs, program.annotations);
  }
};

WireReader::WireReader(std::string_view bytes) : rest_(bytes), size_(bytes.size()) {
  if (!bytes.starts_with(kWireMagic)) throw InputError("this is not an fxsmith program");
  const auto version = static_cast<uint8_t>(WireDecoder{*this}.take(kWireMagic.size() + 1).back());
  if (version != kWireVersion) {
    throw InputError(fmt::format("its format is version {}, and this fxsmith reads version {}",
                                 version, kWireVersion));
  }
}

std::string WireReader::text() { return WireDecoder{*this}.whole<std::string>(); }
Value WireReader::value() { return WireDecoder{*this}.whole<Value>(); }
Program WireReader::program() { return WireDecoder{*this}.whole<Program>(); }

FuzzInput decode_fuzz_input(std::string_view bytes) {
  WireReader reader(bytes);
  return {reader.text(), reader.program()};
}

}  // namespace fxsmith
