#include "cli/named_encoding.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdint>

#include "cli/command.hpp"

namespace tafl::cli {

NamedEncoding::NamedEncoding(InputFile& file, std::string name)
    : file_(&file), name_(std::move(name)), converter_(iconv_open("UTF-8", name_.c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) != -1) return;
  throw Failure(fmt::format("unknown encoding '{}': name one such as windows-1252 or utf-16",
                            excerpt(name_)));
}

NamedEncoding::~NamedEncoding() {
  iconv_close(converter_);
}

std::string_view NamedEncoding::read_chunk() {
  constexpr std::size_t kMostGrowth = 16;
  for (text_.clear(); text_.empty();) {
    const std::string_view chunk = file_->read_chunk();
    bytes_ += chunk;
    text_.resize((bytes_.size() + 1) * kMostGrowth);
    char* from = bytes_.data();
    char* to = text_.data();
    std::size_t left = bytes_.size();
    std::size_t room = text_.size();
    // With no input, it gives out a letter that it held back in case an accent followed.
    const bool stopped =
        iconv(converter_, left == 0 ? nullptr : &from, &left, &to, &room) == SIZE_MAX;
    if (stopped && (errno != EINVAL || chunk.empty()))
      throw Failure(fmt::format("{} is not in {}: name another encoding", file_->name(), name_));
    bytes_.erase(0, bytes_.size() - left);
    text_.resize(text_.size() - room);
    if (chunk.empty()) break;
  }
  return text_;
}

}  // namespace tafl::cli
