#include "reports/graph_svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "reports/layers.h"
#include "reports/text.h"

namespace fxsmith {

constexpr std::string_view kGraphStyle =
    ".graph{background:#fff}.graph text{font:11px monospace;fill:#1f2328;text-anchor:middle}"
    ".graph .name{font-weight:bold}.graph rect{stroke:#8c959f;fill:#f6f8fa}"
    ".graph .input rect{fill:#dcf3df}.graph .state rect{fill:#fdf3cf}"
    ".graph .output rect{fill:#e9e4f7}.graph .undefined rect{fill:#fff;stroke-dasharray:4 3}"
    ".graph .differs rect{stroke:#0969da;stroke-width:2}"
    ".graph .wrong rect{stroke:#cf222e;stroke-width:3;fill:#ffe3e0}"
    ".graph .edges{fill:none;stroke:#6e7781}.graph .arrows{fill:#6e7781}";

namespace {

constexpr double kGraphMargin = 8;
constexpr double kNodeHeight = 38;
constexpr double kRowPitch = 70;
constexpr size_t kLongestLabel = 48;

std::string node_label(std::string_view text, size_t longest) {
  std::string label = shortened(text, longest);
  std::ranges::replace(label, '\n', ' ');
  return label;
}

struct NodeLabels {
  explicit NodeLabels(const SketchNode& node)
      : name(node_label(node.name, kLongestLabel)),
        type(node.type.empty() ? "" : ": " + node_label(node.type, kLongestLabel)),
        code(node_label(node.code, kLongestLabel)) {}
  double width() const {
    return 16 +
           (kGlyphWidth * static_cast<double>(std::max(name.size() + type.size(), code.size())));
  }

  std::string name;
  std::string type;
  std::string code;
};

double top_of(const LayerItem& item) { return kRowPitch * static_cast<double>(item.row); }

void add_edges(pugi::xml_node svg, const Layers& layers) {
  std::string edges;
  std::string arrows;
  for (const LayerItem& item : layers.items) {
    std::vector<size_t> above = item.above;
    std::ranges::sort(above, {}, [&](size_t at) { return layers.items[at].x; });
    const double step = item.width / static_cast<double>(above.size() + 1);
    const double top = top_of(item);
    double x = item.x - (item.width / 2);
    for (const size_t at : above) {
      x += step;
      const double start = top - kRowPitch + kNodeHeight;
      edges += fmt::format("M{0:.1f} {1}C{0:.1f} {2} {3:.1f} {4} {3:.1f} {5}v{6}",
                           layers.items[at].x, start, start + 16, x, top - 21, top - 5,
                           item.width == 0 ? kNodeHeight + 5 : 0);
      if (item.width > 0) arrows += fmt::format("M{:.1f} {}l-3.5 -7h7z", x, top);
    }
  }
  add_element(svg, "path", {{"class", "edges"}, {"d", edges}});
  add_element(svg, "path", {{"class", "arrows"}, {"d", arrows}});
}

void add_node_box(pugi::xml_node svg, const SketchNode& node, const LayerItem& item,
                  std::string_view mark) {
  const NodeLabels labels(node);
  const std::string_view role = SketchNode::kRoleNames.at(static_cast<size_t>(node.role));
  const pugi::xml_node group =
      add_element(svg, "g",
                  {{"class", fmt::format("{}{}", role, mark)},
                   {"transform", fmt::format("translate({:.1f} {})", item.x, top_of(item))}});
  add_element(
      group, "title", {},
      fmt::format("{}{}{}\n{}", node.name, node.type.empty() ? "" : ": ", node.type, node.code));
  add_element(group, "rect",
              {{"x", pixels(-item.width / 2)},
               {"width", pixels(item.width)},
               {"height", pixels(kNodeHeight)},
               {"rx", "5"}});
  const pugi::xml_node heading = add_element(group, "text", {{"y", "15"}});
  add_element(heading, "tspan", {{"class", "name"}}, labels.name);
  add_words(heading, labels.type);
  add_element(group, "text", {{"y", "30"}}, labels.code);
}

bool has_alike(const Sketch& sketch, const SketchNode& node) {
  return std::ranges::any_of(sketch.nodes, [&](const SketchNode& other) {
    return other.name == node.name && other.type == node.type && other.code == node.code;
  });
}

}  // namespace

void add_graph_svg(pugi::xml_node parent, const Sketch& sketch, const std::set<std::string>& wrong,
                   const Sketch* other) {
  std::vector<LayerItem> boxes;
  boxes.reserve(sketch.nodes.size());
  for (const SketchNode& node : sketch.nodes) {
    boxes.push_back({.width = NodeLabels(node).width(), .above = node.operands});
  }
  const Layers layers = lay_out(std::move(boxes));
  const bool is_part = sketch.left_out > 0;
  const double bottom = kRowPitch * static_cast<double>(std::max<size_t>(layers.rows, 1));
  const double inner_width = std::max(layers.width, is_part ? 260.0 : 0.0);
  const std::string width = pixels(inner_width + (2 * kGraphMargin));
  const std::string height =
      pixels(bottom + (2 * kGraphMargin) - (is_part ? 0 : kRowPitch - kNodeHeight));
  const pugi::xml_node svg =
      add_element(parent, "svg",
                  {{"xmlns", "http://www.w3.org/2000/svg"},
                   {"class", "graph"},
                   {"width", width},
                   {"height", height},
                   {"viewBox", fmt::format("{0} {0} {1} {2}", -kGraphMargin, width, height)}});
  add_edges(svg, layers);
  for (size_t at = 0; at < sketch.nodes.size(); ++at) {
    const SketchNode& node = sketch.nodes[at];
    const bool differs = other != nullptr && other->left_out == 0 && !has_alike(*other, node);
    const char* mark = differs ? " differs" : "";
    add_node_box(svg, node, layers.items[at], wrong.contains(node.name) ? " wrong" : mark);
  }
  if (!is_part) return;
  add_element(svg, "text", {{"x", pixels(inner_width / 2)}, {"y", pixels(bottom - 4)}},
              fmt::format("{} more nodes are not drawn", sketch.left_out));
}

std::string graph_svg(const Program& program, const Diagnostics& diagnostics) {
  std::set<std::string> wrong;
  for (const Diagnostic& found : diagnostics) wrong.insert(found.node);
  const std::string focus = diagnostics.empty() ? "" : diagnostics.front().node;
  pugi::xml_document document;
  add_graph_svg(document.root(), sketch_of(program, focus, kMostNodesShown), wrong, nullptr);
  add_element(document.first_child(), "style", {}, kGraphStyle);
  return markup_text(document.root());
}

}  // namespace fxsmith
