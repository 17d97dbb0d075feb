// Einstein summation, straight from its definition.
#include <algorithm>
#include <cctype>
#include <map>

#include "engine/ops/math/families.h"
#include "engine/ops/math/picking.h"
#include "engine/ops/math/promotion.h"

namespace fxsmith::math {
namespace {

// A letter, or for a dimension under an ellipsis its negative distance from the end of that.
using Labels = std::vector<int>;

Labels parse_labels(std::string_view term, int hidden) {
  Labels labels;
  for (size_t i = 0; i < term.size(); ++i) {
    if (term.substr(i).starts_with("...")) {
      for (; hidden > 0; --hidden) labels.push_back(-hidden);
      i += 2;
    } else {
      require(std::isalpha(static_cast<unsigned char>(term[i])) != 0, "subscripts must be letters");
      labels.push_back(term[i]);
    }
  }
  return labels;
}

struct Equation {
  std::vector<Labels> operands;
  Labels result;
  std::map<int, SymInt> sizes;

  explicit Equation(const Arguments& args) {
    std::string text = args.text("equation");
    std::erase(text, ' ');
    const size_t arrow = text.find("->");
    const std::string_view inputs = std::string_view(text).substr(0, arrow);
    const std::vector<Value>& tensors = args["tensors"].items();
    require(std::ranges::count(inputs, ',') + 1 == std::ssize(tensors),
            "the equation needs one term for each operand");
    size_t start = 0;
    for (const Value& tensor : tensors) {
      const std::string_view term = inputs.substr(start, inputs.find(',', start) - start);
      add_operand(term, tensor.type());
      start += term.size() + 1;
    }
    const int hidden = sizes.empty() ? 0 : std::max(0, -sizes.begin()->first);
    if (arrow != std::string::npos) result = parse_labels(text.substr(arrow + 2), hidden);
    for (const auto& [label, size] : sizes) {
      if (arrow == std::string::npos && (label < 0 || std::ranges::count(inputs, label) == 1))
        result.push_back(label);
    }
    for (const int label : result) {
      require(sizes.contains(label) && std::ranges::count(result, label) == 1,
              "each subscript of the result must be an operand's, and appear once");
    }
  }

  void add_operand(std::string_view term, const TensorType& type) {
    const auto hidden =
        static_cast<int>(std::ssize(type.sizes) - std::ssize(parse_labels(term, 0)));
    const Labels& labels = operands.emplace_back(parse_labels(term, hidden));
    require(labels.size() == type.rank(), "an operand needs one subscript for each dimension");
    for (size_t dim = 0; dim < labels.size(); ++dim) {
      SymInt& size = sizes.try_emplace(labels[dim], 1).first->second;
      size = broadcast_sizes({size}, {type.sizes[dim]}).front();
    }
  }
};

Value infer_einsum(const Arguments& args) {
  const Equation equation(args);
  Sizes sizes;
  for (const int label : equation.result) sizes.push_back(equation.sizes.at(label));
  const DType dtype = result_dtype(args["tensors"].items());
  // A subscript that appears in one operand alone is summed first, and a sum widens integers.
  const bool sums = std::ranges::any_of(equation.sizes, [&](const auto& entry) {
    const auto has_it = [&](const Labels& labels) {
      return std::ranges::count(labels, entry.first) > 0;
    };
    const bool is_squeezed = entry.second == 1 && equation.operands.size() > 1;
    return !has_it(equation.result) && !is_squeezed &&
           std::ranges::count_if(equation.operands, has_it) == 1;
  });
  return TensorType::contiguous(sums ? accumulated_dtype(dtype) : dtype, sizes);
}

// The operand with one dimension for each of `all`.
Tensor spread_over(const Tensor& operand, const Labels& own, const Labels& all,
                   const Sizes& sizes) {
  TensorType type{.dtype = operand.dtype(),
                  .sizes = sizes,
                  .strides = Sizes(all.size()),
                  .offset = operand.type().offset};
  for (size_t dim = 0; dim < own.size(); ++dim) {
    const auto place = static_cast<size_t>(std::ranges::find(all, own[dim]) - all.begin());
    if (operand.shape()[dim] != 1) type.strides[place] += operand.type().strides[dim];
  }
  return operand.view(type);
}

void einsum(const Arguments& args, Results results) {
  const Equation equation(args);
  Labels all = equation.result;
  Shape summed;
  for (const auto& [label, size] : equation.sizes) {
    if (std::ranges::count(equation.result, label) > 0) continue;
    summed.push_back(std::ssize(all));
    all.push_back(label);
  }
  Sizes sizes;
  for (const int label : all) sizes.push_back(equation.sizes.at(label));
  const DType dtype = results[0].dtype();
  const DType wide = is_complex(dtype) ? DType::C128 : is_floating(dtype) ? DType::F64 : DType::I64;
  Value terms = 1;
  for (size_t i = 0; i < equation.operands.size(); ++i) {
    const Tensor operand = args["tensors"].items()[i].as<Tensor>().to(wide);
    terms = args.call("aten.mul.Tensor",
                      {spread_over(operand, equation.operands[i], all, sizes), terms});
  }
  if (!summed.empty()) terms = args.call("aten.sum.dim_IntList", {terms, summed});
  results[0].copy_from(terms.as<Tensor>());
}

void pick_einsum(Picked& call) {
  const std::string equation = call.choices().one_of<std::string>(
      {"ab,bc->ac", "abc,acd->abd", "abc,adc->abd", "abc,dc->abd", "ab,b->a", "a,b->ab",
       "ab,ab->ab", "ab,ab->", "ab,bc", "ab->ba", "ab->ab", "abc->b", "aa->a", "ab,bc,cd->ad"});
  const Shape extents = call.picker().shape(4, 1);
  const DType dtype = call.picker().dtype(kWideFloats);
  std::vector<Value> tensors;
  Sizes sizes;
  for (const char letter : equation.substr(0, equation.find('-')) + ',') {
    if (letter != ',') {
      sizes.emplace_back(extents[static_cast<size_t>(letter - 'a')]);
      continue;
    }
    tensors.push_back(call.picker().tensor({.dtypes = {dtype}, .sizes = sizes}).ref);
    sizes.clear();
  }
  call.set("equation", equation);
  call.set("tensors", Value::list(std::move(tensors)));
}

}  // namespace

void add_einsum(OperatorRegistry& registry) {
  registry.add({.name = "aten.einsum.default",
                .schema = "equation: str, tensors: Tensor[], *, path: int[]? = None",
                // Its strides follow from the order in which PyTorch chooses to contract.
                .traits = Trait::LooseLayout | Trait::RelativeError,
                .infer = infer_einsum,
                .kernel = einsum,
                .pick = picking(pick_einsum)});
}

}  // namespace fxsmith::math
