#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "tests/support/program.h"

// The reference must have every key, channel and option that the program has, and no other.

namespace berm {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;
using testing::IsEmpty;

const Words reference_pages{"scenarios", "sites", "scripts", "machines", "exercises", "worlds"};

Words lines_of(const fs::path& path) {
  std::ifstream file(path);
  Words lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

Words page_lines(const std::string& page) { return lines_of(BERM_SOURCE "/docs/" + page + ".md"); }

Words matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

Words code_in(const std::string& text) {
  static const std::regex code("`([^`]+)`");
  return matches(text, code);
}

/// The first cell of each row, of the reference's tables whose heading begins so.
Words first_cells(const std::string& heading) {
  const std::regex start("^\\| (" + heading + ")");
  Words cells;
  for (const std::string& page : reference_pages) {
    bool within = false;
    for (const std::string& line : page_lines(page)) {
      within = within && line.starts_with('|');
      if (within) cells.push_back(line.substr(1, line.find('|', 1) - 1));
      within = within || std::regex_search(line, start);
    }
  }
  return cells;
}

/// What a pattern finds in the code that reads a scenario and all that it names.
Names in_readers(const std::regex& pattern) {
  Names found;
  std::vector<fs::directory_entry> entries;
  for (const char* top : {BERM_SOURCE "/io", BERM_SOURCE "/vehicles", BERM_SOURCE "/scenarios"}) {
    entries.insert(entries.end(), fs::recursive_directory_iterator(top), {});
  }
  for (const fs::directory_entry& entry : entries) {
    const Words lines = lines_of(entry.path());
    const auto takes_table = [](const std::string& line) {
      return line.find("Table& ") != std::string::npos;
    };
    if (entry.path().extension() != ".cpp" || std::ranges::none_of(lines, takes_table)) continue;
    for (const std::string& line : lines) {
      if (line.find('"') == std::string::npos) continue;
      std::ranges::copy(matches(line, pattern), std::inserter(found, found.end()));
    }
  }
  return found;
}

Names lacking(const Names& wanted, const Names& found) {
  Names lacks;
  std::ranges::set_difference(wanted, found, std::inserter(lacks, lacks.end()));
  return lacks;
}

TEST(Docs, HaveEveryKeyThatIsReadAndNoOther) {
  const std::regex word("([a-z][a-z_0-9]*)");
  Names documented;
  Words pages = reference_pages;
  pages.insert(pages.end(), {"cabs", "rendering"});
  for (const std::string& page : pages) {
    bool in_example = false;
    for (const std::string& line : page_lines(page)) {
      if (line.starts_with("```")) in_example = !in_example;
      for (const std::string& code :
           in_example ? Words{line.substr(0, line.find("# "))} : code_in(line)) {
        std::ranges::copy(matches(code, word), std::inserter(documented, documented.end()));
      }
    }
  }
  // A key is the first text given to one of Table's getters, or to a helper that takes the table.
  const Names read = in_readers(std::regex(
      R"re((?:\.(?:has|has_text|real|optional_real|reals|whole|flag|texts?|choice|vec[23]s?|colours?)re"
      R"re(|tables?|open|file|path)\(|\((?:table|step|file), )"([a-z][a-z_0-9]*)")re"));
  ASSERT_GT(read.size(), 200);
  EXPECT_THAT(lacking(read, documented), IsEmpty()) << "are read, and not in the docs";

  // Some keys are read from lists of names, and a survey's are put together from two parts.
  Names literals = in_readers(std::regex(R"re("(_?[a-z][a-z_0-9]*)")re"));
  for (const std::string& ending : Names(literals)) {
    if (ending.starts_with('_')) literals.insert({"terrain" + ending, "surface" + ending});
  }
  Names listed;
  for (const std::string& cell : first_cells("Key|A planet's key")) {
    for (const std::string& code : code_in(cell)) {
      const std::string key = code.substr(0, code.find('='));
      std::ranges::copy(matches(key, word), std::inserter(listed, listed.end()));
    }
  }
  ASSERT_GT(listed.size(), 80);
  EXPECT_THAT(lacking(listed, literals), IsEmpty()) << "are in the docs, and not read";
}

TEST(Docs, HaveEveryChannelAndNoOther) {
  Workplace place;
  place.write("everything.toml", R"(duration_s = 0
    machine = {}
    truck.at_m = [0, 7]
    design.trench = [{from_m = [8, 0], to_m = [5, 0], width_m = 1, depth_m = 1}]
    exercise = {briefing = "Dig.", time_limit_s = 9, goal = {channel = "time_s", min = 1}}
    service = [{kind = "gas", path_m = [[3, -6, -0.7], [3, 6, -0.7]]}]
    prop = [{kind = "power-line", path_m = [[15, -15], [15, 15]]}, {kind = "cone", at_m = [9, 9]}]
    blade = [{edge_m = [-15, 0, 0], width_m = 1, rake_deg = 45, velocity_m_s = [1, 0, 0]}]
    plate = [{at_m = [-15, 9]}]
    borrow = [{at_m = [-9, -9], size_m = [2, 2]}]
    boulder = [{at_m = [9, -9, 0], diameter_m = 1}]
    pipe = [{from_m = [-9, 9, 0], to_m = [-7, 9, 0], diameter_m = 0.3, mass_kg = 100}]
    probe = [{name = "NAME", at_m = [0, -9], radius_m = 1}])");
  const Outcome run = place.berm({"run", "everything.toml", "--json"});
  ASSERT_LE(run.status, 1) << run.err;
  Names sampled;
  const nlohmann::json summary = run.json();
  for (const auto& channel : summary.at("channels").items()) sampled.insert(channel.key());

  // After `tip.x_m`, `.y_m` stands for `tip.y_m`.
  Names listed;
  for (const std::string& cell : first_cells("Channel")) {
    std::string part;
    for (const std::string& name : code_in(cell)) {
      if (!name.starts_with('.')) part = name.substr(0, name.find('.'));
      listed.insert(name.starts_with('.') ? part + name : name);
    }
  }
  EXPECT_THAT(lacking(sampled, listed), IsEmpty()) << "are sampled, and not in the docs";
  EXPECT_THAT(lacking(listed, sampled), IsEmpty()) << "are in the docs, and not sampled";
}

TEST(Docs, HaveEveryCommandAndOption) {
  std::string manual;
  for (const auto& page : fs::directory_iterator(BERM_SOURCE "/docs")) {
    if (page.path().extension() != ".md") continue;
    for (const std::string& line : lines_of(page.path())) manual += line + '\n';
  }
  Workplace place;
  const std::string help = place.berm({"--help"}).out;
  const Words commands = matches(help, std::regex("\n  ([a-z]+) "));
  ASSERT_GT(commands.size(), 5);
  for (const std::string& command : commands) {
    EXPECT_NE(manual.find("berm " + command), std::string::npos) << command;
    const std::string options = place.berm({command, "--help"}).out;
    for (const std::string& option : matches(options, std::regex("\n  (--[a-z-]+)"))) {
      EXPECT_NE(manual.find(option), std::string::npos) << command << ' ' << option;
    }
  }
}

}  // namespace
}  // namespace berm
