#include "support/server_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "support/paths.hpp"

namespace tafl::test {

ServerProcess::ServerProcess(const std::string& data_folder,
                             const std::vector<std::string>& flags) {
  std::vector<std::string> words{program_path(), "serve",     "--port",   "0",
                                 "--data",       data_folder, "--no-open"};
  words.insert(words.end(), flags.begin(), flags.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  const std::string log_path = scratch_.write("log", "");
  std::array<int, 2> output{};
  pid_ = ::pipe2(output.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  if (pid_ < 0) {
    throw std::runtime_error("cannot start the server");
  }
  if (pid_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::dup2(output[1], STDOUT_FILENO);
    ::dup2(::open(log_path.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    ::execv(argv[0], argv.data());
    ::_exit(1);
  }
  ::close(output[1]);
  std::string greeting;
  for (char c = 0; ::read(output[0], &c, 1) == 1 && c != '\n';) greeting += c;
  ::close(output[0]);
  if (greeting.empty()) {
    stop(SIGKILL);
    throw std::runtime_error("the server did not start: " + log());
  }
  port_ = std::stoi(greeting.substr(greeting.rfind(':') + 1));
}

ServerProcess::~ServerProcess() {
  if (pid_ > 0) stop(SIGKILL);
}

std::pair<double, double> ServerProcess::scheduling() const {
  const std::string text = file_text("/proc/" + std::to_string(pid_) + "/schedstat");
  return {std::stod(text), std::stod(text.substr(text.find(' ')))};
}

int ServerProcess::stop(int signal) {
  if (pid_ <= 0) return -1;
  int status = 0;
  ::kill(pid_, signal);
  ::waitpid(pid_, &status, 0);
  pid_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string endless_move(int ply) {
  constexpr std::array kMoves{"d1-d2", "f4-e4", "d2-d1", "e4-f4"};
  return kMoves[ply % kMoves.size()];
}

}  // namespace tafl::test
