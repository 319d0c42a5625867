#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scenarios/checks/check.h"

namespace berm {

/// The scenarios and recordings named, or anywhere under the folders named, in order of path.
/// The soils, machines and worlds that those scenarios read are left out. A baseline that has no
/// scenario is listed too, and fails its check.
std::vector<std::string> find_checks(const std::vector<std::string>& paths);

/// Every `count`th check, starting at the `index`th from 1.
std::vector<std::string> shard_of(const std::vector<std::string>& checks, int index, int count);

/// Runs `jobs` at once. `finished` is called for each as it ends, and never twice at once.
std::vector<CheckResult> check_all(const std::vector<std::string>& checks,
                                   const CheckOptions& options, MonitorFactory monitor, int jobs,
                                   const std::function<void(const CheckResult&)>& finished);

/// JUnit's XML, which CI servers show.
std::string junit_report(const std::vector<CheckResult>& results);

}  // namespace berm
