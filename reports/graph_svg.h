// Graphs as pictures, for index.html and for `show`.
#pragma once

#include <set>
#include <string>

#include "engine/ir/diagnostic.h"
#include "reports/markup.h"
#include "reports/sketch.h"

namespace fxsmith {

// The style sheet that a document with such a picture needs.
extern const std::string_view kGraphStyle;

// Marks the nodes named in `wrong`, and outlines those that `other`, if given, does not have.
void add_graph_svg(pugi::xml_node parent, const Sketch& sketch, const std::set<std::string>& wrong,
                   const Sketch* other);
// A file of its own, with the diagnostics' nodes marked.
std::string graph_svg(const Program& program, const Diagnostics& diagnostics);

}  // namespace fxsmith
