#include "engine/trial/artifacts.h"

#include <algorithm>

#include "engine/formats/pte.h"
#include "engine/memory/fault_site.h"

namespace fxsmith {
namespace {

PteFile pte_of(const Artifact& artifact) {
  const auto* path = artifact.content.get_if<std::string>();
  return path != nullptr ? read_pte(*path) : parse_pte(artifact.bytes());
}

}  // namespace

Diagnostics check_artifact(const Artifact& artifact) {
  if (artifact.format != kPteFormat) return {};
  return check_pte(pte_of(artifact)).diagnostics;
}

std::string site_in(const Artifact& artifact, const Diagnostic& diagnostic) {
  if (diagnostic.rule == "result/fails-to-run") {
    // The place in the runtime's source, or else its words as far as they suit every program.
    const std::string& said = diagnostic.message;
    // Every kernel makes this check, and the lowering is at fault.
    if (said.find("have different dim orders") != std::string::npos) return "different dim orders";
    if (said.find("] ") != std::string::npos) return said.substr(0, said.find("] ") + 1);
    std::string site = said.substr(0, said.find(", with input sizes"));
    std::erase_if(site, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    return site.substr(0, site.find_first_of("({["));
  }
  if (artifact.format != kPteFormat) return "";
  return fault_site(pte_of(artifact).methods, diagnostic);
}

}  // namespace fxsmith
