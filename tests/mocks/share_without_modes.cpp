// Preloaded, this makes every file system answer as an SMB share does to a user who did not mount
// it.

#include <sys/types.h>

#include <cerrno>

namespace {

int refuse() {
  errno = EPERM;
  return -1;
}

}  // namespace

extern "C" {
int chmod(const char* /*path*/, mode_t /*mode*/) { return refuse(); }
int fchmod(int /*file*/, mode_t /*mode*/) { return refuse(); }
int fchmodat(int /*folder*/, const char* /*path*/, mode_t /*mode*/, int /*flags*/) {
  return refuse();
}
int chown(const char* /*path*/, uid_t /*owner*/, gid_t /*group*/) { return refuse(); }
}
