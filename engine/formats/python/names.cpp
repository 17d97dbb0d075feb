#include "engine/formats/python/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace fxsmith::python {
namespace {

constexpr std::string_view kKeywords =
    " False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield __debug__ ";
constexpr std::string_view kBuiltins =
    " abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod "
    "compile complex copyright credits delattr dict dir divmod enumerate eval exec exit filter "
    "float format frozenset getattr globals hasattr hash help hex id input int isinstance "
    "issubclass iter len license list locals map max memoryview min next object oct open ord "
    "pow print property quit range repr reversed round set setattr slice sorted staticmethod "
    "str sum super tuple type vars zip ";

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

bool is_identifier(std::string_view name) {
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::ranges::all_of(name, is_name_letter);
}

}  // namespace

bool is_among(std::string_view words, std::string_view name) {
  return is_identifier(name) && words.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

bool is_builtin(std::string_view name) { return is_among(kBuiltins, name); }

bool is_plain_name(std::string_view name) {
  const bool mangled = name.starts_with("__") && !name.ends_with("__");
  return is_identifier(name) && !mangled && !is_among(kKeywords, name);
}

std::string Names::fresh(std::string_view wanted) {
  std::string stem(wanted);
  std::ranges::replace_if(stem, [](char letter) { return !is_name_letter(letter); }, '_');
  if (!is_identifier(stem) || !is_plain_name(stem + "_1")) stem.insert(0, "v");
  if (is_plain_name(stem) && reserve(stem)) return stem;
  size_t& suffix = last_suffix_[stem];
  while (true) {
    std::string name = fmt::format("{}_{}", stem, ++suffix);
    if (reserve(name)) return name;
  }
}

}  // namespace fxsmith::python
