#include "render/gl/shaders.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <stdexcept>
#include <utility>

namespace berm {
namespace {

/// Counts itself when it is first drawn with, if a StateSet's defines choose between forms of it.
class CountedProgram : public osg::Program {
 public:
  explicit CountedProgram(std::shared_ptr<int> count) : count_(std::move(count)) {}

  void apply(osg::State& state) const override {
    osg::Program::apply(state);
    if (!std::exchange(used_, true) && !getShaderDefines().empty()) ++*count_;
  }

 private:
  std::shared_ptr<int> count_;
  mutable bool used_ = false;
};

}  // namespace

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
  osg::ref_ptr<osg::Program> program = new CountedProgram(varied_programs_used_);
  program->setName(vertex + " with " + fragment);
  const auto add = [&](osg::Shader::Type type, const std::string& name, const char* defines) {
    std::set<std::string> seen;
    const osg::ref_ptr shader = new osg::Shader(type, preamble_ + defines + expanded(name, seen));
    shader->setName(name);
    program->addShader(shader);
    program->getShaderDefines().insert(shader->getShaderDefines().begin(),
                                       shader->getShaderDefines().end());
  };
  add(osg::Shader::VERTEX, vertex, "");
  add(osg::Shader::FRAGMENT, fragment, "#define FRAGMENT_SHADER\n");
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
