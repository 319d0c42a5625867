#include "scenarios/checks/suite.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <pugixml.hpp>
#include <set>
#include <sstream>
#include <thread>

#include "io/document.h"
#include "io/names.h"
#include "scenarios/checks/baseline.h"
#include "sim/core/input_error.h"

namespace berm {
namespace {

namespace fs = std::filesystem;

/// Adds every file that some value in a TOML file may be the path of.
void gather_references(const TomlNode& node, std::set<fs::path>& files) {
  if (lower_case(node.text).ends_with(".toml")) {
    std::error_code absent;
    files.insert(fs::canonical(node.folder / node.text, absent));
  }
  for (const TomlNode& child : node.children) gather_references(child, files);
}

/// A baseline stands for its scenario. One that has none stands for itself, and its check says so.
std::string check_for(const std::string& path) {
  if (!path.ends_with(baseline_ending)) return path;
  const std::string stem = path.substr(0, path.size() - baseline_ending.size());
  for (const char* extension : {".toml", ".TOML"}) {
    if (fs::is_regular_file(stem + extension)) return stem + extension;
  }
  return path;
}

/// By canonical path, so that a file that is named twice is checked once.
std::map<fs::path, std::string> checks_under(const fs::path& folder) {
  std::map<fs::path, std::string> found;
  std::set<fs::path> referred_to;
  std::vector<std::string> baselines;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().string().ends_with(baseline_ending)) baselines.push_back(entry.path());
    const std::string extension = lower_case(entry.path().extension().string());
    if (!entry.is_regular_file() || (extension != ".toml" && extension != ".berm")) continue;
    found[fs::canonical(entry.path())] = entry.path().string();
    if (extension != ".toml") continue;
    try {
      gather_references(parse_toml(InputFiles().at(entry.path())), referred_to);
    } catch (const InputError&) {
      continue;  // Its own check will say what is wrong.
    }
  }
  std::erase_if(found, [&](const auto& file) { return referred_to.contains(file.first); });
  for (const std::string& baseline : baselines) {
    const std::string check = check_for(baseline);
    found.emplace(fs::weakly_canonical(check), check);
  }
  return found;
}

}  // namespace

std::vector<std::string> find_checks(const std::vector<std::string>& paths) {
  std::map<fs::path, std::string> found;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      const std::string check = check_for(path);
      found.emplace(fs::weakly_canonical(check), check);
      continue;
    }
    auto more = checks_under(path);
    if (more.empty()) throw InputError(fmt::format("there is no scenario in '{}'", path));
    found.merge(more);
  }
  std::vector<std::string> checks;
  checks.reserve(found.size());
  for (const auto& file : found) checks.push_back(file.second);
  return checks;
}

std::vector<std::string> shard_of(const std::vector<std::string>& checks, int index, int count) {
  std::vector<std::string> shard;
  for (std::size_t i = index - 1; i < checks.size(); i += count) shard.push_back(checks[i]);
  if (shard.empty()) {
    throw InputError(fmt::format("shard {}/{} has no scenario, as there are only {}", index, count,
                                 checks.size()));
  }
  return shard;
}

std::vector<CheckResult> check_all(const std::vector<std::string>& checks,
                                   const CheckOptions& options, MonitorFactory monitor, int jobs,
                                   const std::function<void(const CheckResult&)>& finished) {
  std::vector<CheckResult> results(checks.size());
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t i = next++; i < checks.size(); i = next++) {
      results[i] = check(checks[i], options, monitor);
      const std::scoped_lock lock(reporting);
      finished(results[i]);
    }
  };
  std::vector<std::jthread> workers(std::min<std::size_t>(jobs, checks.size()));
  for (std::jthread& worker : workers) worker = std::jthread(work);
  workers.clear();
  return results;
}

std::string junit_report(const std::vector<CheckResult>& results) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  double wall_s = 0;
  for (const CheckResult& result : results) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("name") = result.name.c_str();
    test.append_attribute("classname") = "berm";
    test.append_attribute("time") = fmt::format("{:.3f}", result.wall_s).c_str();
    wall_s += result.wall_s;
    if (result.messages.empty()) continue;
    const bool passed = result.status == CheckResult::Status::passed;
    const bool failed = result.status == CheckResult::Status::failed;
    pugi::xml_node note = test.append_child(passed ? "system-out" : failed ? "failure" : "error");
    if (!passed) note.append_attribute("message") = result.messages.front().c_str();
    note.text() = fmt::format("{}", fmt::join(result.messages, "\n")).c_str();
  }
  suite.append_attribute("name") = "berm check";
  suite.append_attribute("tests") = results.size();
  suite.append_attribute("failures") = suite.select_nodes("testcase/failure").size();
  suite.append_attribute("errors") = suite.select_nodes("testcase/error").size();
  suite.append_attribute("time") = fmt::format("{:.3f}", wall_s).c_str();
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace berm
