#include "training/reports/page.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <kainjow/mustache.hpp>

#include "io/folders.h"
#include "io/input_files.h"

namespace berm {
namespace {

std::string template_text(const std::string& name) {
  return read_text(data_folder() / "templates" / name);
}

}  // namespace

Fields& Fields::text(const std::string& name, std::string value) {
  if (!value.empty()) texts_.emplace_back(name, std::move(value));
  return *this;
}

Fields& Fields::add(const std::string& name, Fields item) {
  auto list = std::ranges::find_if(lists_, [&](const auto& known) { return known.first == name; });
  if (list == lists_.end()) {
    list = lists_.insert(list, {name, {}});
    flag("any_" + name, true);
  }
  list->second.push_back(std::move(item));
  return *this;
}

template <class Data>
Data Fields::as() const {
  Data data;
  for (const auto& [name, value] : texts_) data.set(name, value);
  for (const auto& [name, items] : lists_) {
    Data list(Data::type::list);
    for (const Fields& item : items) list.push_back(item.as<Data>());
    data.set(name, list);
  }
  return data;
}

std::string Fields::render(const std::string& template_name) const {
  auto data = as<kainjow::mustache::data>();
  data.set("style", template_text("report.css"));
  kainjow::mustache::mustache page(template_text(template_name));
  std::string text = page.render(data);
  if (!page.is_valid()) throw std::runtime_error(template_name + ": " + page.error_message());
  return text;
}

std::string clock_text(double time_s) {
  const double whole_s = std::floor(time_s);
  return fmt::format("{:.0f}:{:02.0f}", std::floor(whole_s / 60), std::fmod(whole_s, 60));
}

std::string score_text(double score) { return fmt::format("{:.0f}", std::floor(score + 1e-9)); }

std::string count_text(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace berm
