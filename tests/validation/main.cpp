#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <iterator>

#include "io/output_files.h"
#include "tests/validation/ground_studies.h"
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

bool validate(const std::filesystem::path& docs) {
  // The hour of random levers takes as long as the rest together.
  auto hour = std::async(std::launch::async, study_random_levers);
  std::vector<Study> studies;
  for (const auto study : {study_heaps, study_columns, study_blades, study_walls, study_passes}) {
    std::ranges::move(study(), std::back_inserter(studies));
  }
  for (const auto study : {study_slopes, study_tracks}) {
    std::ranges::move(study(), std::back_inserter(studies));
  }
  std::ranges::move(study_plates(BERM_MEASURED), std::back_inserter(studies));
  std::ranges::move(hour.get(), std::back_inserter(studies));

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
  if (count != 2 || berm::read_page(arguments[1]).find(berm::table_rule) == std::string::npos) {
    std::cerr << "Usage: validation DOCS_FOLDER, whose validation.md has the table of results\n";
    return 2;
  }
  return berm::validate(arguments[1]) ? 0 : 1;
}
