#pragma once

#include "tests/support/scratch_folder.h"

namespace berm {

/// Points BERM_HOME at an empty folder.
class OwnHome : public ScratchFolder {
 public:
  OwnHome() {
    setenv("BERM_HOME", path().c_str(), 1);
    unsetenv("BERM_RECORDS");
  }
  OwnHome(const OwnHome&) = delete;
  OwnHome& operator=(const OwnHome&) = delete;
  ~OwnHome() { unsetenv("BERM_HOME"); }
};

}  // namespace berm
