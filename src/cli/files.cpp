#include "cli/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "cli/command.hpp"

namespace tafl::cli {
namespace {

constexpr std::size_t kFileChunkBytes = std::size_t{64} << 10;
constexpr mode_t kNewFileMode = 0666;  // The umask narrows it.
constexpr mode_t kPermissionBits = 0777;

[[noreturn]] void fail_to(std::string_view verb, const std::string& name, int error) {
  throw Failure(fmt::format("cannot {} {}: {}", verb, name, std::strerror(error)));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::string without_links(const std::string& path) {
  std::vector<char> resolved(PATH_MAX);
  return ::realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

/// Makes a rename durable. Some file systems cannot, and the file is in place by then anyway.
void sync_folder(const std::string& folder) {
  const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

/// A device or a pipe must not be renamed over.
void write_in_place(const std::string& path, std::string_view bytes) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  const int error = descriptor >= 0 && write_all(descriptor, bytes) ? 0 : errno;
  if (descriptor >= 0) ::close(descriptor);
  if (error != 0) fail_to("write", path, error);
}

/// Creates a file of a new name in `folder`, and sets `name` to it.
int create_temporary(const std::string& folder, std::string& name) {
  static std::atomic<unsigned> count = 0;
  while (true) {
    name = fmt::format("{}.tafl-{}-{}.tmp", folder, ::getpid(), count++);
    const int descriptor =
        ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path), buffer_(kFileChunkBytes) {
  descriptor_ = path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) fail_to("read", name_, errno);
}

InputFile::~InputFile() {
  ::close(descriptor_);
}

std::string_view InputFile::read_chunk() {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
    if (count >= 0) return {buffer_.data(), static_cast<std::size_t>(count)};
    if (errno != EINTR) fail_to("read", name_, errno);
  }
}

std::string read_file(const std::string& path, std::size_t limit) {
  InputFile file(path);
  std::string bytes;
  for (auto chunk = file.read_chunk(); !chunk.empty(); chunk = file.read_chunk()) {
    if (bytes.size() + chunk.size() > limit) {
      throw Failure(fmt::format("{} is too large: the limit is {} bytes", file.name(), limit));
    }
    bytes += chunk;
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  struct stat old{};
  const bool replaces = ::stat(path.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) return write_in_place(path, bytes);
  if (replaces && ::access(path.c_str(), W_OK) != 0) fail_to("write", path, errno);

  const std::string target = without_links(path);
  const std::string folder = target.substr(0, target.rfind('/') + 1);
  std::string temporary;
  const int descriptor = create_temporary(folder, temporary);
  if (descriptor < 0) fail_to("write", path, errno);
  if (replaces) ::fchmod(descriptor, old.st_mode & kPermissionBits);

  const bool done = write_all(descriptor, bytes) && ::fsync(descriptor) == 0 &&
                    ::rename(temporary.c_str(), target.c_str()) == 0;
  const int error = errno;
  ::close(descriptor);
  if (!done) {
    ::unlink(temporary.c_str());
    fail_to("write", path, error);
  }
  sync_folder(folder);
}

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
  struct stat output{};
  if (::stat(path.c_str(), &output) != 0) {
    const std::string folder = path.substr(0, path.rfind('/') + 1) + ".";
    if (::access(folder.c_str(), W_OK) != 0) fail_to("write", path, errno);
    return;
  }
  if (S_ISDIR(output.st_mode)) fail_to("write", path, EISDIR);
  if (!S_ISREG(output.st_mode)) return;
  for (const std::string& name : inputs) {
    struct stat input{};
    const int result = name == "-" ? ::fstat(STDIN_FILENO, &input) : ::stat(name.c_str(), &input);
    if (result == 0 && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
      throw Failure(fmt::format("{} is also the input: write to another file", path));
  }
}

}  // namespace tafl::cli
