#include "cli/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/command.hpp"
#include "notation/records/encoding.hpp"

namespace tafl::cli {
namespace {

constexpr std::size_t kFileChunkBytes = std::size_t{64} << 10;

bool is_standard_output(int descriptor) {
  struct stat input{};
  struct stat output{};
  return ::fstat(descriptor, &input) == 0 && S_ISREG(input.st_mode) &&
         ::fstat(STDOUT_FILENO, &output) == 0 && input.st_dev == output.st_dev &&
         input.st_ino == output.st_ino;
}

}  // namespace

void fail_to(std::string_view verb, const std::string& name, int error) {
  throw Failure(fmt::format("cannot {} {}: {}", verb, printable(name), std::strerror(error)));
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path), buffer_(kFileChunkBytes) {
  descriptor_ = path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) fail_to("read", name_, errno);
  if (!is_standard_output(descriptor_)) return;
  ::close(descriptor_);
  throw Failure(name_ + " is both the input and the output: write to another file");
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

std::string read_text_file(const std::string& path, std::size_t limit) {
  const std::string bytes = read_file(path, limit);
  const Result<std::string_view> text = utf8_text(bytes);
  if (!text) throw Failure(fmt::format("{}: {}", printable(path), text.error().message));
  return std::string(*text);
}

}  // namespace tafl::cli
