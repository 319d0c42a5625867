#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <future>
#include <iostream>
#include <iterator>

#include "io/output_files.h"
#include "tests/validation/ground_studies.h"
#include "tests/validation/mistake_studies.h"
#include "tests/validation/studies.h"

// Runs every study of the soil, and writes the table and the plots of docs/validation.md.

namespace berm {
namespace {

constexpr std::string_view table_rule = "|---|---|---|---|---|\n";

std::string read_page(const std::filesystem::path& docs) {
  std::ifstream file(docs / "validation.md");
  return {std::istreambuf_iterator<char>(file), {}};
}

void replace_table(std::string& page, const std::string& rows) {
  const std::size_t first = page.find(table_rule) + table_rule.size();
  page.replace(first, page.find("\n\n", first - 1) + 1 - first, rows);
}

struct Group {
  std::string_view name;
  std::function<std::vector<Study>()> run;
};

/// In the order of the table.
std::vector<Group> groups() {
  return {{"heaps", study_heaps},           {"columns", study_columns},
          {"blades", study_blades},         {"walls", study_walls},
          {"passes", study_passes},         {"slopes", study_slopes},
          {"tracks", study_tracks},         {"plates", [] { return study_plates(BERM_MEASURED); }},
          {"faces", study_faces},           {"piles", study_piles},
          {"carry-back", study_carry_back}, {"random-levers", study_random_levers},
          {"beginner", study_beginner},     {"peer", study_peer}};
}

bool try_group(const Group& group) { return std::ranges::all_of(group.run(), &Study::passed); }

bool validate(const std::filesystem::path& docs) {
  std::vector<std::future<std::vector<Study>>> running;
  for (const Group& group : groups()) running.push_back(std::async(std::launch::async, group.run));
  std::vector<Study> studies;
  for (auto& group : running) std::ranges::move(group.get(), std::back_inserter(studies));

  std::string page = read_page(docs);
  std::string rows;
  for (const Study& study : studies) {
    rows += study.row() + '\n';
    const std::string plot = "validation/" + study.name() + ".svg";
    if (page.find(plot) != std::string::npos) write_text(docs / plot, study.svg());
  }
  replace_table(page, rows);
  write_text(docs / "validation.md", page);
  return std::ranges::all_of(studies, &Study::passed);
}

}  // namespace
}  // namespace berm

int main(int count, char** arguments) {
  for (const berm::Group& group : berm::groups()) {
    if (count == 2 && group.name == arguments[1]) return berm::try_group(group) ? 0 : 1;
  }
  if (count != 2 || berm::read_page(arguments[1]).find(berm::table_rule) == std::string::npos) {
    std::cerr << "Usage: validation DOCS_FOLDER, whose validation.md has the table of results\n"
                 "       validation GROUP, such as blades, to print that group's cases\n";
    return 2;
  }
  return berm::validate(arguments[1]) ? 0 : 1;
}
