// Finds where values belong in a sorted sequence.
#include <algorithm>

#include "engine/ops/math/reductions/reduction.h"
#include "engine/ops/math/result_layout.h"

namespace fxsmith::math {
namespace {

const Value& sequence_of(const Arguments& args) {
  return args[args.has("boundaries") ? "boundaries" : "sorted_sequence"];
}

Value infer_search(const Arguments& args) {
  const TensorType& sequence = sequence_of(args).type();
  const Sizes sizes = args["self"].is_tensor() ? args.type("self").sizes : Sizes{};
  require_rank(sequence, 1, args.has("boundaries") ? 1 : SIZE_MAX, "the sequence");
  require(sequence.rank() == 1 ||
              (sequence.rank() == sizes.size() &&
               std::equal(sizes.begin(), sizes.end() - 1, sequence.sizes.begin(), may_equal)),
          "the sequence and the values must agree in all but their last dimension");
  require(!args.has("sorter") ||
              std::ranges::equal(args.type("sorter").sizes, sequence.sizes, may_equal),
          "the sorter must have the sequence's shape");
  return TensorType::contiguous(args.flag("out_int32") ? DType::I32 : DType::I64, sizes);
}

template <Element T>
std::vector<T> values_in(DType dtype, const Value& operand) {
  if (operand.is_tensor()) return converted(operand.as<Tensor>(), dtype).elements<T>();
  return Tensor::of<T>(dtype, {}, {number_as<T>(operand)}).template elements<T>();
}

void search_sorted(const Arguments& args, Results results) {
  Value sequence = sequence_of(args);
  if (args.has("sorter"))
    sequence = args.call("aten.gather.default", {sequence, -1, args["sorter"]});
  const bool right = args.flag("right") || (args.has("side") && args.text("side") == "right");
  const DType dtype = result_dtype(std::array{sequence, args["self"]});
  const auto length = static_cast<size_t>(sequence.type().size(-1).value());
  if (length == 0) return;
  with_real_type(dtype, [&]<class T>(T) {
    const std::vector<T> sorted = values_in<T>(dtype, sequence);
    const std::vector<T> values = values_in<T>(dtype, args["self"]);
    std::vector<int64_t> places;
    for (size_t i = 0; i < values.size(); ++i) {
      const size_t lane = i / (values.size() / (sorted.size() / length));
      const std::span bounds = std::span(sorted).subspan(lane * length, length);
      const auto is_before = [&](T bound) {
        return !(right ? bound > values[i] : bound >= values[i]);
      };
      places.push_back(std::partition_point(bounds.begin(), bounds.end(), is_before) -
                       bounds.begin());
    }
    results[0].assign(places);
  });
}

}  // namespace

void add_searches(OperatorRegistry& registry) {
  const std::string settings = ", *, out_int32: bool = False, right: bool = False";
  for (const std::string values : {"Tensor", "Scalar"}) {
    const auto add = [&](const std::string& name, const std::string& schema) {
      registry.add({.name = name + values,
                    .schema = schema,
                    .traits = Trait::Core | Trait::Exact | Trait::Discontinuous,
                    .infer = infer_search,
                    .kernel = search_sorted,
                    .out = name + values + "_out"});
    };
    add("aten.bucketize.", "self: " + values + ", boundaries: Tensor" + settings);
    add("aten.searchsorted.", "sorted_sequence: Tensor, self: " + values + settings +
                                  ", side: str? = None, sorter: Tensor? = None");
  }
}

}  // namespace fxsmith::math
