#include "render/gl/relays.h"

#include <fmt/core.h>

#include <sstream>
#include <string_view>

namespace berm {
namespace {

struct Relayed {
  std::string type;
  std::string name;
  std::string extent;  ///< As "[4]", for an array.

  [[nodiscard]] std::string uniform() const {
    return fmt::format("uniform {} {}{};\n", type, name, extent);
  }
  [[nodiscard]] std::string flat(std::string_view way) const {
    return fmt::format("flat {} {} relayed_{}{};\n", way, type, name, extent);
  }
};

template <class Declare>
std::string with_declarations(const std::string& source, Declare declare) {
  std::istringstream lines(source);
  std::string made;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("relayed ")) {
      made += line + "\n";
      continue;
    }
    std::string keyword;
    std::string type;
    std::string declared;
    std::istringstream(line.substr(0, line.find(';'))) >> keyword >> type >> declared;
    const std::string name = declared.substr(0, declared.find('['));
    made += declare(Relayed{type, name, declared.substr(name.size())});
  }
  return made;
}

}  // namespace

ShaderPair with_relays(const ShaderPair& sources, bool through_vertices) {
  const auto plainly = [](const Relayed& relayed) { return relayed.uniform(); };
  const std::string vertex = with_declarations(sources.vertex, plainly);
  if (!through_vertices) return {vertex, with_declarations(sources.fragment, plainly)};

  std::string outputs;
  std::string copies;
  const std::string fragment = with_declarations(sources.fragment, [&](const Relayed& relayed) {
    if (vertex.find(relayed.uniform()) == std::string::npos) outputs += relayed.uniform();
    outputs += relayed.flat("out");
    copies += fmt::format("  relayed_{0} = {0};\n", relayed.name);
    return relayed.flat("in") + fmt::format("#define {0} relayed_{0}\n", relayed.name);
  });
  return {
      fmt::format("#define main own_main\n{}#undef main\n{}void main() {{\n  own_main();\n{}}}\n",
                  vertex, outputs, copies),
      fragment};
}

}  // namespace berm
