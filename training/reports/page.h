#pragma once

#include <string>
#include <utility>
#include <vector>

namespace berm {

/// What fills a Mustache template: texts, flags and lists, by name. The template escapes the texts.
class Fields {
 public:
  /// An empty text is left out, so that a section of its name is skipped.
  Fields& text(const std::string& name, std::string value);
  Fields& flag(const std::string& name, bool value) { return text(name, value ? "yes" : ""); }
  /// Appends to a list, and sets the flag "any_NAME".
  Fields& add(const std::string& name, Fields item);

  /// Fills a template in data/templates.
  [[nodiscard]] std::string render(const std::string& template_name) const;

 private:
  template <class Data>
  [[nodiscard]] Data as() const;

  std::vector<std::pair<std::string, std::string>> texts_;
  std::vector<std::pair<std::string, std::vector<Fields>>> lists_;
};

/// As "3:07".
std::string clock_text(double time_s);

/// Rounded down, so that a score just short of the pass mark never reads as the mark.
std::string score_text(double score);

/// As "1 attempt" or "3 attempts".
std::string count_text(std::size_t count, const std::string& noun);

}  // namespace berm
