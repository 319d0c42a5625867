#include "render/gl/shaders.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <stdexcept>
#include <utility>

namespace berm {

Shaders::Shaders(std::filesystem::path folder, Quality quality) : folder_(std::move(folder)) {
  define("QUALITY", static_cast<int>(quality));
}

void Shaders::define(const std::string& name, int value) {
  preamble_ += "#define " + name + " " + std::to_string(value) + "\n";
}

void Shaders::constant(const std::string& name, double value) {
  constants_ += fmt::format("const float {} = float({});\n", name, static_cast<float>(value));
}

void Shaders::constant(const std::string& name, const osg::Vec3f& value) {
  constants_ += fmt::format("const vec3 {} = vec3({});\n", name, fmt::join(value._v, ", "));
}

void Shaders::constant(const std::string& name, const std::vector<osg::Vec4f>& values) {
  std::vector<std::string> items;
  items.reserve(values.size());
  for (const osg::Vec4f& value : values)
    items.push_back(fmt::format("vec4({})", fmt::join(value._v, ", ")));
  constants_ +=
      fmt::format("const vec4 {}[{}] = vec4[]({});\n", name, values.size(), fmt::join(items, ", "));
}

osg::ref_ptr<osg::Program> Shaders::program(const std::string& vertex,
                                            const std::string& fragment) const {
  osg::ref_ptr program = new osg::Program;
  program->setName(vertex + " with " + fragment);
  for (const auto& [type, name] :
       {std::pair{osg::Shader::VERTEX, vertex}, std::pair{osg::Shader::FRAGMENT, fragment}}) {
    std::set<std::string> seen;
    osg::ref_ptr shader = new osg::Shader(type, preamble_ + expanded(name, seen));
    shader->setName(name);
    program->addShader(shader);
  }
  return program;
}

std::string Shaders::expanded(const std::string& name, std::set<std::string>& seen) const {
  if (!seen.insert(name).second) return {};
  if (name == "constants") return constants_;
  std::ifstream file(folder_ / name);
  if (!file) throw std::runtime_error("cannot read the shader " + (folder_ / name).string());

  constexpr std::string_view directive = "#include \"";
  std::string source;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(directive)) {
      source += expanded(line.substr(directive.size(), line.rfind('"') - directive.size()), seen);
    } else {
      source += line + "\n";
    }
  }
  return source;
}

}  // namespace berm
