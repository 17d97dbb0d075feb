#include "engine/trial/artifacts.h"

#include <algorithm>

#include "engine/formats/pte.h"
#include "engine/memory/fault_site.h"

namespace fxsmith {

Diagnostics check_artifact(const Artifact& artifact) {
  if (artifact.format != kPteFormat) return {};
  return check_pte(parse_pte(artifact.bytes())).diagnostics;
}

std::string site_in(const Artifact& artifact, const Diagnostic& diagnostic) {
  if (diagnostic.rule == "result/fails-to-run") {
    // The place in the runtime's source, or else its words as far as they suit every program.
    const std::string& said = diagnostic.message;
    if (said.find("] ") != std::string::npos) return said.substr(0, said.find("] ") + 1);
    std::string site = said.substr(0, said.find(", with input sizes"));
    std::erase_if(site, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    return site.substr(0, site.find_first_of("({["));
  }
  if (artifact.format != kPteFormat) return "";
  return fault_site(parse_pte(artifact.bytes()).methods, diagnostic);
}

}  // namespace fxsmith
