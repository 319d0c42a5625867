#pragma once

#include <filesystem>
#include <memory>
#include <osg/Program>
#include <set>
#include <string>
#include <vector>

#include "render/core/quality.h"

namespace berm {

/// Makes programs from the files in a folder. A line `#include "path"` brings in another file of
/// the folder, once. Each shader starts with the version, and with QUALITY defined as 0, 1 or 2. A
/// fragment shader has FRAGMENT_SHADER defined.
class Shaders {
 public:
  explicit Shaders(std::filesystem::path folder, Quality quality = Quality::high);

  /// For every program made from now on.
  void define(const std::string& name, int value);

  /// Adds to what `#include "constants"` brings in. A software renderer reads a uniform again for
  /// every few pixels, so what holds for a whole run is much cheaper as a constant.
  void constant(const std::string& name, double value);
  void constant(const std::string& name, const osg::Vec3f& value);
  void constant(const std::string& name, const std::vector<osg::Vec4f>& values);

  [[nodiscard]] osg::ref_ptr<osg::Program> program(const std::string& vertex,
                                                   const std::string& fragment) const;

  /// How many of the programs that have more than one form have been drawn with so far, among those
  /// made by this and by its copies.
  [[nodiscard]] int varied_programs_used() const { return *varied_programs_used_; }

 private:
  [[nodiscard]] std::string expanded(const std::string& name, std::set<std::string>& seen) const;

  std::filesystem::path folder_;
  std::shared_ptr<int> varied_programs_used_ = std::make_shared<int>(0);
  std::string constants_;
  std::string preamble_ = "#version 330\n";
};

}  // namespace berm
