#include "lab/match/child_process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <optional>
#include <system_error>
#include <thread>

namespace tafl {
namespace {

/// A socket, unlike a pipe, can be written to without a signal when its reader has died.
std::array<Descriptor, 2> connected_sockets() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect to an engine");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Between fork and exec nothing may allocate or lock, since other threads held the locks.
[[noreturn]] void become_program(char* const* words, int streams, int error_report) {
  constexpr int kCannotRun = 127;
  setpgid(0, 0);
  // Even a hung engine must not outlive a match that is killed.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(streams, STDIN_FILENO);
  dup2(streams, STDOUT_FILENO);
  execvp(words[0], words);
  const int error = errno;
  [[maybe_unused]] const ssize_t written = write(error_report, &error, sizeof error);
  _exit(kCannotRun);
}

}  // namespace

Result<std::vector<std::string>> split_command_line(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t place = 0; place < line.size(); ++place) {
    const char letter = line[place];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (letter == '\\' && quote != '\'' && place + 1 < line.size()) {
      words.back() += line[++place];
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) return fail("a quote is not closed in the command: " + excerpt(line));
  if (words.empty()) return fail("an engine's command is empty");
  return words;
}

ChildProcess::ChildProcess(std::vector<std::string> words, Streams streams) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  auto [ours, theirs] = connected_sockets();
  if (streams == Streams::Discarded) theirs = Descriptor(open("/dev/null", O_RDWR | O_CLOEXEC));
  auto [error_reader, error_writer] = connected_sockets();

  id_ = fork();
  if (id_ == 0) become_program(pointers.data(), theirs.number(), error_writer.number());
  int error = errno;
  // A successful exec closes the child's end, and so ends the read.
  error_writer = Descriptor();
  if (id_ < 0 || read(error_reader.number(), &error, sizeof error) > 0) {
    if (id_ > 0) kill_and_reap();
    throw std::system_error(error, std::generic_category(), "cannot run " + printable(words[0]));
  }
  channel_ = Channel(std::move(ours));
}

ChildProcess::~ChildProcess() {
  kill_and_reap();
}

void ChildProcess::kill_and_reap() const {
  // Until it is reaped, its number cannot be another process's.
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool ChildProcess::wait_for_exit(Deadline deadline) const {
  constexpr std::chrono::milliseconds kPause(2);
  for (;; std::this_thread::sleep_for(kPause)) {
    siginfo_t ended{};
    if (waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0) {
      return true;
    }
    if (std::chrono::steady_clock::now() >= deadline) return false;
  }
}

}  // namespace tafl
