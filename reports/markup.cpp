#include "reports/markup.h"

#include <fmt/core.h>

#include <sstream>

#include "reports/text.h"

namespace fxsmith {

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, MarkupAttributes attributes,
                           std::string_view text) {
  pugi::xml_node element = parent.append_child(tag);
  for (const auto& [name, value] : attributes) {
    element.append_attribute(name) = printable(value).c_str();
  }
  if (!text.empty()) add_words(element, text);
  return element;
}

void add_words(pugi::xml_node parent, std::string_view text) {
  parent.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
}

std::string markup_text(pugi::xml_node root) {
  std::ostringstream text;
  root.print(text, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return text.str() + "\n";
}

std::string pixels(double value) { return fmt::format("{:.1f}", value); }

}  // namespace fxsmith
