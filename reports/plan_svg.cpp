#include "reports/plan_svg.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "engine/memory/lower_bound.h"
#include "engine/memory/plan_rules.h"
#include "reports/text.h"

namespace fxsmith {
namespace {

constexpr double kPageWidth = 1100;
constexpr double kPlotLeft = 100;
constexpr double kPlotWidth = 900;
constexpr double kPlotHeight = 320;
constexpr double kLineHeight = 18;
constexpr size_t kListedConflicts = 10;
constexpr size_t kLettersInLine = 150;
constexpr const char* kPlanStyle =
    "text{font:11px monospace;fill:#222}.heading{font:bold 14px sans-serif}"
    ".end{text-anchor:end}.middle{text-anchor:middle}.page{fill:#fff}.frame{fill:none;stroke:#888}"
    ".result,.input,.state{stroke:#334;stroke-width:.4;fill-opacity:.75}"
    ".result{fill:#a9c9ea}.input{fill:#b5dfae}.state{fill:#f1d68d}"
    ".conflict{fill:#d00;fill-opacity:.35;stroke:#d00;stroke-width:2}.alarm{fill:#b00}"
    ".bound{fill:none;stroke:#222;stroke-dasharray:6 4}";

struct ArenaUse {
  std::vector<TensorId> tensors;
  std::vector<Conflict> conflicts;
  uint64_t size = 0;
  uint64_t peak = 0;
  uint64_t lower_bound = 0;

  std::string str(const Plan& plan, size_t arena) const {
    return fmt::format("{}{}arena {}: {} bytes, peak {}, lower bound {}", plan.name,
                       plan.name.empty() ? "" : ", ", arena, size, peak, lower_bound);
  }
};

std::map<size_t, ArenaUse> arena_uses(const Plan& plan, const Trace& trace) {
  std::map<size_t, ArenaUse> uses;
  for (TensorId id = 0; id < plan.tensors.size(); ++id) {
    const PlannedTensor& tensor = plan.tensors[id];
    if (!tensor.occupies_arena()) continue;
    ArenaUse& use = uses[tensor.address->arena];
    use.peak = std::max(use.peak, tensor.end());
    if (trace.spans[id]) use.tensors.push_back(id);
  }
  for (const Conflict& conflict : trace.conflicts) {
    const PlannedTensor& lost = plan.tensors[conflict.lost];
    if (lost.occupies_arena()) uses[lost.address->arena].conflicts.push_back(conflict);
  }
  const std::vector<uint64_t> bounds = arena_lower_bounds(plan);
  for (auto& [arena, use] : uses) {
    if (arena >= bounds.size()) continue;
    use.size = plan.arenas[arena];
    use.lower_bound = bounds[arena];
  }
  return uses;
}

struct PlotBox {
  double x;
  double y;
  double width;
  double height;
};

const char* origin_style(const PlannedTensor& tensor) {
  if (tensor.origin == PlannedTensor::Origin::Input) return "input";
  return tensor.origin == PlannedTensor::Origin::State ? "state" : "result";
}

class PlanPicture {
 public:
  PlanPicture() : svg_(document_.append_child("svg")) {
    svg_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    svg_.append_child("style").text() = kPlanStyle;
    page_ = add_box("page", {0, 0, kPageWidth, 0});
    double x = kPlotLeft;
    for (const char* style : {"input", "state", "result", "conflict"}) {
      add_box(style, {x, 10, 14, 12});
      add_text("", x + 20, 20, style);
      x += 100;
    }
  }

  void add_plan(const Plan& plan) {
    const Trace trace = trace_plan(plan);
    for (const auto& [arena, use] : arena_uses(plan, trace)) {
      add_text("heading", kPlotLeft, top_ + kLineHeight, use.str(plan, arena));
      top_ += 2 * kLineHeight;
      times_ = plan.steps.size() + 2;
      bytes_ = std::max(use.peak, use.lower_bound);
      for (const TensorId id : use.tensors) add_tensor(plan.tensors[id], *trace.spans[id]);
      add_axes(use);
      for (const Conflict& conflict : use.conflicts) mark_conflict(plan, conflict);
      top_ += kPlotHeight + (3 * kLineHeight);
      list_conflicts(plan, use.conflicts);
    }
  }

  std::string finish() {
    if (bytes_ == 0)
      add_text("heading", kPlotLeft, top_ += kLineHeight, "No tensor lies in an arena.");
    const double height = top_ + kLineHeight;
    page_.attribute("height") = height;
    svg_.append_attribute("width") = kPageWidth;
    svg_.append_attribute("height") = height;
    svg_.append_attribute("viewBox") = fmt::format("0 0 {} {}", kPageWidth, height).c_str();
    std::ostringstream text;
    document_.save(text, "");
    return text.str();
  }

 private:
  pugi::xml_node add_element(const char* name, const char* style, double x, double y) {
    pugi::xml_node element = svg_.append_child(name);
    if (*style != '\0') element.append_attribute("class") = style;
    element.append_attribute("x").set_value(x, 6);
    element.append_attribute("y").set_value(y, 6);
    return element;
  }

  pugi::xml_node add_box(const char* style, const PlotBox& box, const std::string& title = "") {
    pugi::xml_node element = add_element("rect", style, box.x, box.y);
    element.append_attribute("width").set_value(box.width, 6);
    element.append_attribute("height").set_value(box.height, 6);
    if (!title.empty()) element.append_child("title").text() = printable(title).c_str();
    return element;
  }

  void add_text(const char* style, double x, double y, const std::string& text) {
    add_element("text", style, x, y).text() = printable(text).c_str();
  }

  double x_of(PlanTime time) const {
    return kPlotLeft + (kPlotWidth * static_cast<double>(time) / static_cast<double>(times_));
  }
  double y_of(uint64_t address) const {
    return top_ +
           (kPlotHeight * (1 - (static_cast<double>(address) / static_cast<double>(bytes_))));
  }
  PlotBox box_of(Span span, uint64_t begin, uint64_t end) const {
    return {x_of(span.first), y_of(end), x_of(span.last + 1) - x_of(span.first),
            std::max(y_of(begin) - y_of(end), 0.5)};
  }

  void add_tensor(const PlannedTensor& tensor, Span span) {
    const PlotBox box = box_of(span, tensor.address->offset, tensor.end());
    add_box(origin_style(tensor), box,
            fmt::format("{}, bytes [{}, {})", tensor.str(), tensor.address->offset, tensor.end()));
    const double room = (box.width - 6) / kGlyphWidth;
    if (box.height >= 13 && static_cast<double>(tensor.name.size()) <= room) {
      add_text("", box.x + 3, box.y + 11, tensor.name);
    }
  }

  void add_axes(const ArenaUse& use) {
    add_box("frame", {kPlotLeft, top_, kPlotWidth, kPlotHeight});
    for (const uint64_t address : {uint64_t{0}, bytes_ / 2, bytes_}) {
      add_text("end", kPlotLeft - 6, y_of(address) + 4, std::to_string(address));
    }
    pugi::xml_node bound = svg_.append_child("path");
    bound.append_attribute("class") = "bound";
    bound.append_attribute("d") =
        fmt::format("M{} {:.1f}h{}", kPlotLeft, y_of(use.lower_bound), kPlotWidth).c_str();
    add_text("", kPlotLeft + kPlotWidth + 6, y_of(use.lower_bound) + 4, "lower bound");
    const double below = top_ + kPlotHeight + 14;
    add_text("", kPlotLeft, below, "call");
    add_text("middle", kPlotLeft + (kPlotWidth / 2), below,
             fmt::format("time: {} steps; address in bytes upwards", times_ - 3));
    add_text("end", kPlotLeft + kPlotWidth, below, "return");
  }

  // From the write to the read, over the bytes that the two tensors share.
  void mark_conflict(const Plan& plan, const Conflict& conflict) {
    const PlannedTensor& lost = plan.tensors[conflict.lost];
    const PlannedTensor& culprit = plan.tensors[conflict.culprit];
    const auto [first, last] = std::minmax(conflict.written, conflict.read);
    add_box("conflict",
            box_of({first, last}, std::max(lost.address->offset, culprit.address->offset),
                   std::min(lost.end(), culprit.end())),
            describe_conflict(plan, conflict).str());
  }

  void list_conflicts(const Plan& plan, const std::vector<Conflict>& conflicts) {
    for (size_t i = 0; i < std::min(conflicts.size(), kListedConflicts); ++i) {
      for (std::string rest = describe_conflict(plan, conflicts[i]).str(); !rest.empty();) {
        const size_t cut =
            rest.size() <= kLettersInLine ? rest.size() : rest.rfind(' ', kLettersInLine);
        add_text("alarm", 20, top_, rest.substr(0, cut));
        rest = cut < rest.size() ? rest.substr(cut + 1) : "";
        top_ += kLineHeight;
      }
    }
    if (conflicts.size() <= kListedConflicts) return;
    add_text("alarm", 20, top_, fmt::format("and {} more", conflicts.size() - kListedConflicts));
    top_ += kLineHeight;
  }

  pugi::xml_document document_;
  pugi::xml_node svg_;
  pugi::xml_node page_;
  double top_ = 30;
  // What the current panel's width and height stand for.
  size_t times_ = 0;
  uint64_t bytes_ = 0;
};

std::string tensor_list_text(const Plan& plan, const std::vector<TensorId>& ids) {
  std::string text;
  for (const TensorId id : ids) {
    const PlannedTensor& tensor = plan.tensors[id];
    text += (text.empty() ? "" : ", ") + tensor.str();
    if (tensor.address)
      text += fmt::format(" at {}:{}", tensor.address->arena, tensor.address->offset);
  }
  return text;
}

}  // namespace

std::string plan_text(const std::vector<Plan>& plans) {
  std::string text;
  for (const Plan& plan : plans) {
    text += fmt::format("method {}\n", plan.name);
    for (const PlanStep& step : plan.steps) {
      if (step.reads.empty() && step.writes.empty()) continue;
      text += "  " + step.name;
      if (!step.reads.empty()) text += " reads " + tensor_list_text(plan, step.reads);
      if (step.kind == PlanStep::Kind::Branch) text += " and branches";
      if (!step.writes.empty()) text += " -> " + tensor_list_text(plan, step.writes);
      text += "\n";
    }
    for (const auto& [arena, use] : arena_uses(plan, trace_plan(plan))) {
      text += use.str(plan, arena) + "\n";
    }
  }
  return printable(text);
}

std::string plan_svg(const std::vector<Plan>& plans) {
  PlanPicture picture;
  for (const Plan& plan : plans) picture.add_plan(plan);
  return picture.finish();
}

}  // namespace fxsmith
