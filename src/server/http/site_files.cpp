#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "embedded/web_app.hpp"
#include "server/http/site.hpp"

namespace tafl::server {
namespace {

std::string read_site_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

/// Refuses "..", hidden files and whatever else could lead out of the folder.
bool is_plain_relative(std::string_view path) {
  return !path.starts_with('/') && !path.starts_with('.') &&
         path.find("/.") == std::string_view::npos && path.find("//") == std::string_view::npos;
}

}  // namespace

SiteFiles embedded_site() {
  return [](std::string_view path) -> std::optional<SiteFile> {
    for (const auto& file : embedded::web_app()) {
      if (file.path != path) continue;
      return SiteFile{std::string(file.sha256), [&file] { return std::string(file.bytes); }};
    }
    return std::nullopt;
  };
}

SiteFiles folder_site(const std::string& folder) {
  return [root = std::filesystem::path(folder)](std::string_view path) -> std::optional<SiteFile> {
    const std::filesystem::path file = root / path;
    std::error_code ignored;
    if (!is_plain_relative(path) || !std::filesystem::is_regular_file(file, ignored)) return {};
    const auto changed = std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
    return SiteFile{fmt::format("{:x}-{:x}", static_cast<std::uint64_t>(changed),
                                std::filesystem::file_size(file, ignored)),
                    [file] { return read_site_file(file); }};
  };
}

}  // namespace tafl::server
