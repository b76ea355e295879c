#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdlib>

#include "cli/files.hpp"

namespace tafl::cli {
namespace {

constexpr mode_t kNewFileMode = 0666;  // The umask narrows it.
constexpr mode_t kPermissionBits = 0777;
constexpr int kOutputFlags = O_WRONLY | O_APPEND | O_CLOEXEC;
constexpr std::size_t kLargestResumedFile = std::size_t{4} << 30;

struct stat facts_of(const Descriptor& file) {
  struct stat facts{};
  ::fstat(file.number(), &facts);
  return facts;
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

/// False only if another has the lock: some file systems have no locks, and must still be usable.
bool take_lock(const Descriptor& file) {
  return ::flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::string without_links(const std::string& path) {
  std::vector<char> resolved(PATH_MAX);
  return ::realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

/// Makes a rename durable. Some file systems cannot, and the file is in place by then anyway.
void sync_folder(const std::string& folder) {
  const Descriptor opened(::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC));
  ::fsync(opened.number());
}

/// Creates a file of a new name in `folder`, and sets `name` to it.
Descriptor create_temporary(const std::string& folder, std::string& name) {
  static std::atomic<unsigned> count = 0;
  while (true) {
    name = fmt::format("{}.tafl-{}-{}.tmp", folder, ::getpid(), count++);
    const int number = ::open(name.c_str(), kOutputFlags | O_CREAT | O_EXCL, kNewFileMode);
    if (number >= 0 || errno != EEXIST) return Descriptor(number);
  }
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (path_ == "-") throw Failure("this needs a file to write to, not '-'");
  // Its holder may put a new file in its place between our opening and our locking.
  do {
    const bool is_new = ::access(path_.c_str(), F_OK) != 0;
    const int number = ::open(path_.c_str(), kOutputFlags | O_CREAT, kNewFileMode);
    if (number < 0) fail_to("write", path_, errno);
    file_ = Descriptor(number);
    is_stream_ = !S_ISREG(facts_of(file_).st_mode);
    if (!is_stream_ && !take_lock(file_))
      throw FileInUse(printable(path_) + " is in use by another tafl");
    is_unused_ = is_new && is_empty();
  } while (!is_stream_ && !is_at(path_));
}

OutputFile::~OutputFile() {
  if (is_unused_ && is_empty()) remove();
}

bool OutputFile::is_empty() const {
  return is_stream_ || facts_of(file_).st_size == 0;
}

bool OutputFile::is_at(const std::string& path) const {
  const struct stat own = facts_of(file_);
  struct stat other{};
  const int result = path == "-" ? ::fstat(STDIN_FILENO, &other) : ::stat(path.c_str(), &other);
  return result == 0 && other.st_dev == own.st_dev && other.st_ino == own.st_ino;
}

std::string OutputFile::read() const {
  return is_empty() ? "" : read_file(path_, kLargestResumedFile);
}

void OutputFile::append(std::string_view bytes) {
  if (!write_all(file_, bytes)) fail_to("write", path_, errno);
}

void OutputFile::cut_to(std::size_t length) {
  if (!is_stream_ && ::ftruncate(file_.number(), static_cast<off_t>(length)) != 0)
    fail_to("write", path_, errno);
}

void OutputFile::replace(std::string_view bytes) {
  if (is_stream_) return append(bytes);
  const std::string target = without_links(path_);
  const std::string folder = target.substr(0, target.rfind('/') + 1);
  std::string temporary;
  Descriptor fresh = create_temporary(folder, temporary);
  if (fresh.number() < 0) fail_to("write", path_, errno);
  ::fchmod(fresh.number(), facts_of(file_).st_mode & kPermissionBits);
  // It is locked before it has the name, so the name is never free.
  if (!take_lock(fresh) || !write_all(fresh, bytes) || ::fsync(fresh.number()) != 0 ||
      ::rename(temporary.c_str(), target.c_str()) != 0) {
    const int error = errno;
    ::unlink(temporary.c_str());
    fail_to("write", path_, error);
  }
  file_ = std::move(fresh);
  is_unused_ = false;
  sync_folder(folder);
}

void OutputFile::remove() {
  if (!is_stream_ && is_at(path_)) ::unlink(without_links(path_).c_str());
}

}  // namespace tafl::cli
