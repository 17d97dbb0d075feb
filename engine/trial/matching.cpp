#include "engine/trial/matching.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "engine/ir/seeded.h"

namespace fxsmith {
namespace {

using Labels = std::vector<uint64_t>;
using Pairs = std::vector<std::pair<size_t, size_t>>;

// Past so many insertions and deletions, nothing is matched.
constexpr int kMostEdits = 6000;
constexpr size_t kSampledBytes = 4096;

// Myers' longest common subsequence.
Pairs common_subsequence(const Labels& left, const Labels& right) {
  const auto width = static_cast<int>(left.size());
  const auto height = static_cast<int>(right.size());
  // How far along `left` a path with `edits` edits gets, `deletions` of them deletions.
  std::vector<std::vector<int>> furthest;
  const auto at = [&](int edits, int deletions) {
    return furthest[static_cast<size_t>(edits)][static_cast<size_t>(deletions)];
  };
  const auto came_by_deletion = [&](int edits, int deletions) {
    return deletions == edits ||
           (deletions > 0 && at(edits - 1, deletions - 1) >= at(edits - 1, deletions));
  };
  const auto start_of = [&](int edits, int deletions) {
    if (edits == 0) return 0;
    return came_by_deletion(edits, deletions) ? at(edits - 1, deletions - 1) + 1
                                              : at(edits - 1, deletions);
  };
  for (int edits = 0; edits <= kMostEdits; ++edits) {
    furthest.emplace_back();
    for (int deletions = 0; deletions <= edits; ++deletions) {
      int x = start_of(edits, deletions);
      int y = x + edits - (2 * deletions);
      while (x < width && y < height &&
             left[static_cast<size_t>(x)] == right[static_cast<size_t>(y)]) {
        ++x;
        ++y;
      }
      furthest.back().push_back(x);
      if (x < width || y < height) continue;
      Pairs pairs;
      for (; edits >= 0; --edits) {
        for (x = at(edits, deletions); x-- > start_of(edits, deletions);)
          pairs.emplace_back(x, x + edits - (2 * deletions));
        if (edits > 0 && came_by_deletion(edits, deletions)) --deletions;
      }
      std::ranges::reverse(pairs);
      return pairs;
    }
  }
  return {};
}

// A label of 0 matches nothing.
Pairs align(const Labels& left, const Labels& right) {
  struct Shared {
    Labels labels;
    std::vector<size_t> positions;
  };
  const auto shared_with = [](const Labels& own, const Labels& other) {
    const std::unordered_set<uint64_t> known(other.begin(), other.end());
    Shared shared;
    for (size_t i = 0; i < own.size(); ++i) {
      if (own[i] == 0 || !known.contains(own[i])) continue;
      shared.labels.push_back(own[i]);
      shared.positions.push_back(i);
    }
    return shared;
  };
  const Shared first = shared_with(left, right);
  const Shared second = shared_with(right, left);
  Pairs pairs = common_subsequence(first.labels, second.labels);
  for (auto& [x, y] : pairs) std::tie(x, y) = std::pair(first.positions[x], second.positions[y]);
  return pairs;
}

std::string shape_text(const Node& node) {
  const TensorType* type = node.tensor_type();
  return type != nullptr ? std::string(dtype_name(type->dtype)) + sizes_text(type->sizes) : "";
}

std::string content_text(const Value& value) {
  if (const auto* graph = value.get_if<GraphRef>()) {
    std::string text;
    for_each_graph(**graph, [&](const Graph& inner, const std::string& /*prefix*/) {
      for (const Node& node : inner.nodes) text += node.target + Value::list(node.args).str();
    });
    return text;
  }
  const auto* tensor = value.get_if<Tensor>();
  if (tensor == nullptr || tensor->is_fake()) return value.str();
  const std::span<const std::byte> bytes = tensor->storage()->bytes();
  return value.str().append(reinterpret_cast<const char*>(bytes.data()),
                            std::min(bytes.size(), kSampledBytes));
}

// A program's nodes, each by what it is apart from the calls that it reads.
class LabelledGraph {
 public:
  explicit LabelledGraph(const Program& program) : index(program.graph) {
    NameMap<std::string> inputs;
    size_t users = 0;
    for (const InputSpec& spec : program.signature.inputs) {
      const Value* stored = spec.is_state() ? program.stored(spec.target) : nullptr;
      inputs[spec.name] = stored != nullptr ? content_text(*stored) : fmt::format("#{}", users++);
      if (stored != nullptr) stored_.insert(spec.name);
    }
    for (const Node& node : program.graph.nodes) {
      const Attribute* attribute =
          node.kind == NodeKind::GetAttr ? program.graph.attribute(node.target) : nullptr;
      if (attribute != nullptr) stored_.insert(node.name);
      operands.emplace_back();
      labels.push_back(stable_hash(attribute != nullptr ? content_text(attribute->value)
                                   : node.kind == NodeKind::Placeholder ? inputs[node.name]
                                                                        : call_text(node)));
    }
  }

  bool is_stored(const Node& node) const { return stored_.contains(node.name); }

  NodeIndex index;
  Labels labels;
  std::vector<std::vector<size_t>> operands;

 private:
  std::string call_text(Node call) {
    for_each_use(call, [&](Value& use) {
      const size_t position = index.position(*use.node_name()).value();
      operands.back().push_back(position);
      use = NodeRef{stored_.contains(*use.node_name()) ? std::to_string(labels.at(position)) : "%"};
    });
    return call.target + Value::list(call.args).str() + Value(Dict{call.kwargs}).str() +
           shape_text(call);
  }

  std::set<std::string> stored_;
};

std::optional<size_t> output_position(const LabelledGraph& graph, const OutputSpec& spec) {
  const std::string* name = spec.value.node_name();
  return name != nullptr ? graph.index.position(*name) : std::nullopt;
}

class Matcher {
 public:
  Matcher(const Program& before, const Program& after)
      : before_(before), after_(after), was_(before), is_(after) {
    matching_.of_before.resize(was_.labels.size());
    matching_.of_after.resize(is_.labels.size());
  }

  Matching run() {
    const auto were = before_.signature.user_inputs();
    const auto are = after_.signature.user_inputs();
    for (size_t i = 0; i < std::min(were.size(), are.size()); ++i)
      pair(was_.index.position(were[i]->name).value(), is_.index.position(are[i]->name).value());
    for (const auto& [before, after] : align(of_calls(before_, was_), of_calls(after_, is_)))
      pair_if_operands_fit(before, after);
    const auto gave = before_.signature.user_outputs();
    const auto gives = after_.signature.user_outputs();
    for (size_t i = 0; i < std::min(gave.size(), gives.size()); ++i) {
      const std::optional<size_t> before = output_position(was_, *gave[i]);
      const std::optional<size_t> after = output_position(is_, *gives[i]);
      if (before && after && !are_one(*before, *after) && can_agree(*before, *after))
        add_seam(*before, *after);
    }
    return std::move(matching_);
  }

 private:
  static Labels of_calls(const Program& program, const LabelledGraph& graph) {
    Labels labels = graph.labels;
    for (size_t i = 0; i < labels.size(); ++i) {
      if (!program.graph.nodes[i].is_call()) labels[i] = 0;
    }
    return labels;
  }

  void pair(size_t before, size_t after) {
    matching_.of_before[before] = after;
    matching_.of_after[after] = before;
  }

  bool are_one(size_t before, size_t after) const {
    return matching_.of_before[before] == after || (was_.is_stored(before_.graph.nodes[before]) &&
                                                    was_.labels[before] == is_.labels[after]);
  }

  bool can_agree(size_t before, size_t after) const {
    const std::string shape = shape_text(before_.graph.nodes[before]);
    return !shape.empty() && shape == shape_text(after_.graph.nodes[after]);
  }

  // An operand of another shape or dtype differs on purpose, and the region takes its reader in.
  void pair_if_operands_fit(size_t before, size_t after) {
    Pairs seams;
    for (size_t i = 0; i < was_.operands[before].size(); ++i) {
      const size_t was = was_.operands[before][i];
      const size_t is = is_.operands[after].at(i);
      if (are_one(was, is)) continue;
      if (!can_agree(was, is)) return;
      seams.emplace_back(was, is);
    }
    pair(before, after);
    for (const auto& [was, is] : seams) add_seam(was, is);
  }

  void add_seam(size_t before, size_t after) {
    if (known_seams_.emplace(before, after).second) matching_.seams.push_back({before, after});
  }

  const Program& before_;
  const Program& after_;
  LabelledGraph was_;
  LabelledGraph is_;
  Matching matching_;
  std::set<std::pair<size_t, size_t>> known_seams_;
};

// What a call is in any dialect.
Labels rough_labels(const Program& program) {
  Labels labels;
  for (const Node& node : program.graph.nodes) {
    std::string_view target = node.target;
    if (target.starts_with(kEdgePrefix)) target.remove_prefix(kEdgePrefix.size());
    target = target.substr(0, target.rfind('.'));
    target = target.substr(0, target.find("_copy"));
    labels.push_back(node.is_call() ? stable_hash(std::string(target) + shape_text(node)) : 0);
  }
  return labels;
}

Labels deep_labels(const LabelledGraph& graph) {
  Labels deep = graph.labels;
  for (size_t i = 0; i < deep.size(); ++i) {
    for (const size_t operand : graph.operands[i])
      deep[i] = NumberStream((deep[i] * 31) + deep[operand]).next();
  }
  return deep;
}

}  // namespace

Matching match_nodes(const Program& before, const Program& after) {
  return Matcher(before, after).run();
}

std::vector<size_t> origins_in(const Program& source, const Program& later) {
  Pairs pairs = align(rough_labels(source), rough_labels(later));
  pairs.emplace_back(source.graph.nodes.size() - 1, later.graph.nodes.size() - 1);
  std::vector<size_t> origins;
  for (const auto& [origin, position] : pairs) {
    // What lies between two pairs is counted back from the second.
    const size_t least = origins.empty() ? 0 : origins.back() + 1;
    while (origins.size() <= position)
      origins.push_back(origin -
                        std::min(position - origins.size(), origin - std::min(origin, least)));
  }
  return origins;
}

std::set<size_t> outputs_computed_alike(const Program& before, const Program& after) {
  const LabelledGraph was(before);
  const LabelledGraph is(after);
  const Labels were = deep_labels(was);
  const Labels are = deep_labels(is);
  const auto gave = before.signature.user_outputs();
  const auto gives = after.signature.user_outputs();
  std::set<size_t> alike;
  for (size_t i = 0; i < std::min(gave.size(), gives.size()); ++i) {
    const std::optional<size_t> first = output_position(was, *gave[i]);
    const std::optional<size_t> second = output_position(is, *gives[i]);
    if (first && second ? were[*first] == are[*second] : gave[i]->value == gives[i]->value)
      alike.insert(i);
  }
  return alike;
}

}  // namespace fxsmith
