#include "engine/formats/python/literals.h"

#include <algorithm>

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <limits>

#include "engine/ir/quoting.h"

namespace fxsmith::python {
namespace {

// A larger tensor is written as its bytes, which Python parses far faster.
constexpr int64_t kSpelledElements = 4096;
constexpr size_t kSpelledStorageBytes = size_t{1} << 25;
constexpr size_t kBytesInLine = 32;
constexpr size_t kShortNumber = 8;
constexpr DTypeSet kSpelledDTypes = kReals | DTypeSet{DType::C64, DType::C128};

std::string real_text(double value) {
  if (std::isnan(value)) return "torch.nan";
  if (std::isinf(value)) return value > 0 ? "torch.inf" : "-torch.inf";
  return float_text(value);
}

// The shortest number that `dtype` rounds to `value`, unless the exact one is short too.
std::string stored_real_text(DType dtype, double value) {
  std::string exact = real_text(value);
  if (!std::isfinite(value) || exact.size() <= kShortNumber) return exact;
  for (int digits = 1; digits <= std::numeric_limits<float>::max_digits10; ++digits) {
    const double shorter = std::strtod(fmt::format("{:.{}g}", value, digits).c_str(), nullptr);
    if (round_to(dtype, shorter) == value) return float_text(shorter);
  }
  return exact;
}

std::string complex_text(DType part, Complex number) {
  return fmt::format("complex({}, {})", stored_real_text(part, number.real()),
                     stored_real_text(part, number.imag()));
}

std::string dtype_text(DType dtype) { return fmt::format("torch.{}", dtype_torch_name(dtype)); }

std::vector<std::string> element_texts(const Tensor& tensor) {
  const DType dtype = tensor.dtype();
  std::vector<std::string> texts;
  if (is_complex(dtype)) {
    for (const Complex number : tensor.elements<Complex>()) {
      texts.push_back(complex_text(dtype == DType::C64 ? DType::F32 : DType::F64, number));
    }
  } else if (is_floating(dtype)) {
    for (const double real : tensor.elements<double>())
      texts.push_back(stored_real_text(dtype, real));
  } else {
    for (const int64_t integer : tensor.elements<int64_t>()) {
      texts.push_back(expression(dtype == DType::Bool ? Value(integer != 0) : Value(integer)));
    }
  }
  return texts;
}

std::string nested_lists(std::vector<std::string> texts, const Shape& shape) {
  for (size_t dim = shape.size(); dim-- > 0;) {
    std::vector<std::string> rows;
    for (auto row = texts.begin(); row != texts.end(); row += shape[dim]) {
      rows.push_back(list_of({row, row + shape[dim]}));
    }
    texts = std::move(rows);
  }
  return texts.front();
}

std::string bytes_text(const Tensor& tensor) {
  const std::vector<std::byte> bytes = tensor.packed_bytes();
  std::vector<std::string> lines;
  for (size_t start = 0; start < bytes.size(); start += kBytesInLine) {
    std::string line;
    for (const std::byte byte :
         std::span(bytes).subspan(start, std::min(kBytesInLine, bytes.size() - start))) {
      line += fmt::format("{:02x}", static_cast<unsigned>(byte));
    }
    lines.push_back(quote(line));
  }
  return fmt::format(R"(torch.frombuffer(bytearray.fromhex("".join({})), dtype={}).view({}))",
                     list_of(lines), dtype_text(tensor.dtype()), expression(tensor.shape()));
}

// A contiguous tensor with the same elements.
std::string contiguous_text(const Tensor& tensor) {
  const DType dtype = tensor.dtype();
  const std::string shape = expression(tensor.shape());
  if (tensor.numel() == 0)
    return fmt::format("torch.empty({}, dtype={})", shape, dtype_text(dtype));
  if (!kSpelledDTypes.contains(dtype)) return bytes_text(tensor);

  const bool implied = DTypeSet{DType::Bool, DType::I64, DType::F32, DType::C64}.contains(dtype);
  const std::string ending = implied ? ")" : fmt::format(", dtype={})", dtype_text(dtype));
  const std::vector<std::byte> bytes = tensor.packed_bytes();
  const auto width = static_cast<std::ptrdiff_t>(element_size(dtype));
  if (tensor.numel() > 2 && std::equal(bytes.begin() + width, bytes.end(), bytes.begin())) {
    TensorType first = TensorType::contiguous(dtype, {});
    first.offset = tensor.type().offset;
    // `full` checks its value against the dtype's range before it rounds, so it gets the exact one.
    const Tensor element = tensor.view(first).to(is_floating(dtype) ? DType::F64 : dtype);
    return fmt::format("torch.full({}, {}{}", shape, element_texts(element).front(), ending);
  }
  if (tensor.numel() > kSpelledElements) return bytes_text(tensor);
  return "torch.tensor(" + nested_lists(element_texts(tensor), tensor.shape()) + ending;
}

std::string storage_text(const Tensor& tensor) {
  const auto count = static_cast<int64_t>(tensor.storage()->size() / element_size(tensor.dtype()));
  return contiguous_text(tensor.view(TensorType::contiguous(tensor.dtype(), {count})));
}

std::string strided_view_text(const std::string& storage, const TensorType& type) {
  return fmt::format("{}.as_strided({}, {}{})", storage, expression(type.sizes),
                     expression(type.strides), type.offset == 0 ? "" : ", " + type.offset.str());
}

std::string own_storage_text(const Tensor& tensor) {
  const TensorType& type = tensor.type();
  const auto laid_out = [&](const auto& order) {
    return type.offset == 0 &&
           TensorType::dense(type.dtype, type.sizes, order).strides == type.strides;
  };
  if (laid_out(MemoryFormat::Contiguous)) return contiguous_text(tensor);
  if (tensor.numel() > 0 && type.rank() == 4 && laid_out(MemoryFormat::ChannelsLast)) {
    return contiguous_text(tensor) + ".clone(memory_format=torch.channels_last)";
  }
  return strided_view_text(storage_text(tensor), type);
}

std::string format_text(MemoryFormat format) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"contiguous_format", "channels_last", "channels_last_3d", "preserve_format"});
  return fmt::format("torch.{}", kNames.at(static_cast<size_t>(format)));
}

}  // namespace

std::string expression(const Value& value, const LeafWriter& leaf) {
  if (value.is_none()) return "None";
  if (const auto* flag = value.get_if<bool>()) return *flag ? "True" : "False";
  if (const auto* integer = value.get_if<int64_t>()) return std::to_string(*integer);
  if (const auto* real = value.get_if<double>()) return real_text(*real);
  if (const auto* number = value.get_if<Complex>()) return complex_text(DType::F64, *number);
  if (const auto* text = value.get_if<std::string>()) return quote(*text);
  if (const auto* dtype = value.get_if<DType>()) return dtype_text(*dtype);
  if (const auto* format = value.get_if<MemoryFormat>()) return format_text(*format);
  if (const auto* device = value.get_if<Device>())
    return "torch.device(" + quote(device->name) + ")";
  if (const auto* layout = value.get_if<Layout>()) {
    return *layout == Layout::Mkldnn ? "torch._mkldnn"
                                     : fmt::format("torch.{}", layout_name(*layout));
  }
  std::vector<std::string> items;
  if (const auto* sequence = value.get_if<Sequence>()) {
    for (const Value& item : sequence->items) items.push_back(expression(item, leaf));
    return sequence->is_tuple ? tuple_of(items) : list_of(items);
  }
  if (const auto* dict = value.get_if<Dict>()) {
    for (const NamedValue& entry : dict->entries) {
      items.push_back(quote(entry.name) + ": " + expression(entry.value, leaf));
    }
    return "{" + joined(items) + "}";
  }
  if (!leaf) refuse("the value " + value.str());
  return leaf(value);
}

TensorWriter::TensorWriter(const std::vector<Tensor>& tensors, Names& names, Lines& lines,
                           MappedFiles* files)
    : names_(names), lines_(lines) {
  for (const Tensor& tensor : tensors) {
    if (tensor.is_fake()) refuse("the fake tensor " + quote(tensor.fake_name()));
  }
  if (files != nullptr) mapped_ = files->map(tensors, names, lines);
  size_t bytes = 0;
  for (const Tensor& tensor : tensors) {
    if (mapped_.contains(tensor.storage().get())) continue;
    const auto [entry, is_new] =
        storages_.try_emplace({tensor.storage().get(), tensor.dtype()}, Sharing{tensor.identity()});
    if (entry->second.first_tensor != tensor.identity()) entry->second.shared = true;
    if (is_new) bytes += tensor.storage()->size();
  }
  if (bytes > kSpelledStorageBytes) {
    refuse(fmt::format("over {} MiB of tensors", kSpelledStorageBytes >> 20U));
  }
}

std::string TensorWriter::expression(const Tensor& tensor) {
  if (const auto call = mapped_.find(tensor.storage().get()); call != mapped_.end()) {
    const TensorType& type = tensor.type();
    return fmt::format("{}, {}, {}, {}{})", call->second, dtype_text(type.dtype),
                       python::expression(type.sizes), python::expression(type.strides),
                       type.offset == 0 ? "" : ", " + type.offset.str());
  }
  Sharing& sharing = storages_.at({tensor.storage().get(), tensor.dtype()});
  if (!sharing.shared) return own_storage_text(tensor);
  if (sharing.variable.empty()) {
    sharing.variable = names_.fresh("storage");
    lines_.add(sharing.variable + " = " + storage_text(tensor));
  }
  return strided_view_text(sharing.variable, tensor.type());
}

}  // namespace fxsmith::python
