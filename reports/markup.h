// HTML, SVG and XML are built as trees and written by pugixml, so no text can become markup.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace fxsmith {

inline constexpr double kGlyphWidth = 6.7;  // In pixels, of the font of the pictures.

using MarkupAttributes = std::initializer_list<std::pair<const char*, std::string>>;

// Values and text are made printable.
pugi::xml_node add_element(pugi::xml_node parent, const char* tag, MarkupAttributes attributes = {},
                           std::string_view text = {});
void add_words(pugi::xml_node parent, std::string_view text);
// With a closing tag for every element, as HTML needs.
std::string markup_text(pugi::xml_node root);
// A coordinate.
std::string pixels(double value);

}  // namespace fxsmith
