#include "tests/support/program.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <sstream>

namespace berm {
namespace {

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

Words fields_of(const std::string& line) {
  Words fields;
  std::istringstream text(line);
  for (std::string field; std::getline(text, field, ',');) fields.push_back(field);
  return fields;
}

}  // namespace

void apply_caps(const Caps& caps) {
  const auto cap = [](int resource, rlim_t most) {
    const rlimit limit{most, most};
    if (most > 0) setrlimit(resource, &limit);
  };
#ifdef __SANITIZE_ADDRESS__
  cap(RLIMIT_CPU, 5 * caps.cpu_s);
#else
  cap(RLIMIT_CPU, caps.cpu_s);
  cap(RLIMIT_AS, caps.memory_mb << 20U);
#endif
}

pid_t Workplace::start_berm(Words arguments, std::size_t file_limit) {
  arguments.insert(arguments.begin(), BERM_PROGRAM);
  return start(std::move(arguments), file_limit);
}

pid_t Workplace::start(Words command, std::size_t file_limit) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category());
  if (child > 0) return child;

  std::filesystem::current_path(path());
  setenv("BERM_HOME", path("home").c_str(), 1);
  for (const char* name : {"BERM_RECORDS", "DISPLAY", "WAYLAND_DISPLAY"}) unsetenv(name);
  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  apply_caps(caps);
  if (file_limit > 0) {
    const rlimit limit{file_limit, file_limit};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
  }
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (std::freopen(streams_.path("out").c_str(), "w", stdout) != nullptr &&
      std::freopen(streams_.path("err").c_str(), "w", stderr) != nullptr) {
    execvp(arguments[0], arguments.data());
  }
  _exit(127);
}

Outcome Workplace::finish(pid_t program) {
  int status = 0;
  waitpid(program, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(streams_.path("out")),
          contents_of(streams_.path("err"))};
}

std::string Workplace::read(const std::string& name) const { return contents_of(path(name)); }

std::map<std::string, std::vector<double>> Workplace::read_csv(const std::string& name) const {
  std::istringstream text(read(name));
  std::string line;
  std::getline(text, line);
  const Words headings = fields_of(line);
  std::map<std::string, std::vector<double>> columns;
  while (std::getline(text, line)) {
    const Words fields = fields_of(line);
    for (std::size_t i = 0; i < headings.size(); ++i) {
      columns[headings[i]].push_back(std::strtod(fields.at(i).c_str(), nullptr));
    }
  }
  return columns;
}

}  // namespace berm
