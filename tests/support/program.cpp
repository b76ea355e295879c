#include "support/program.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/paths.hpp"

namespace tafl::test {
namespace {

constexpr unsigned kLongestRunSeconds = 120;
constexpr int kSignalStatus = 128;
constexpr int kCouldNotStart = 127;

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// The first setting of a name is the one that counts.
std::vector<std::string> whole_environment(std::vector<std::string> settings,
                                           const std::string& home) {
  settings.push_back("HOME=" + home);
  for (char** setting = environ; *setting != nullptr; ++setting) {
    if (!std::string_view(*setting).starts_with("XDG_")) settings.emplace_back(*setting);
  }
  return settings;
}

ProgramRun run(std::vector<std::string> words, const std::vector<std::string>& arguments,
               std::string_view input, const std::vector<std::string>& environment) {
  const TemporaryFolder folder;
  const std::string in = folder.write("in", input);
  const std::string out = folder.write("out", "");
  const std::string err = folder.write("err", "");
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> settings = whole_environment(environment, folder.path());
  const std::vector<char*> argv = c_strings(words);
  const std::vector<char*> envp = c_strings(settings);

  const pid_t child = ::fork();
  if (child < 0) throw std::runtime_error("cannot start the program");
  if (child == 0) {
    ::dup2(::open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    ::dup2(::open(out.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    ::dup2(::open(err.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    ::alarm(kLongestRunSeconds);
    ::execve(argv[0], argv.data(), envp.data());
    ::_exit(kCouldNotStart);
  }
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : kSignalStatus + WTERMSIG(status),
          file_text(out), file_text(err)};
}

}  // namespace

TemporaryFolder::TemporaryFolder()
    : path_((std::filesystem::temp_directory_path() / "tafl-test-XXXXXX").string()) {
  if (::mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot create " + path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, std::string_view bytes) const {
  std::ofstream file(path(name), std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path(name));
  return path(name);
}

std::string file_text(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

ProgramRun run_tafl(const std::vector<std::string>& arguments, std::string_view input,
                    const std::vector<std::string>& environment) {
  return run({program_path()}, arguments, input, environment);
}

ProgramRun run_shell(const std::string& script, const std::vector<std::string>& arguments) {
  return run({"/bin/sh", "-c", script, program_path()}, arguments, "", {});
}

}  // namespace tafl::test
