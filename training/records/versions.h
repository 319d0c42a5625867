#pragma once

#include <map>
#include <string>

#include "training/records/attempt_record.h"

namespace berm {

/// The versions of the exercises that are built in or in BERM_HOME. Each is read when first needed.
class InstalledVersions {
 public:
  /// Whether an attempt that counts was at another version than the one installed. Never, if no
  /// exercise of its name can be read here.
  bool is_earlier(const AttemptRecord& attempt);

 private:
  std::map<std::string, std::string> by_name_;
};

}  // namespace berm
