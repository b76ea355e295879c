#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/http/message.hpp"

namespace tafl::server {

struct SiteFile {
  /// Changes whenever the content does.
  std::string version;
  std::function<std::string()> read;
};

/// Finds a file by its path from the site's root, such as "assets/app.js".
using SiteFiles = std::function<std::optional<SiteFile>(std::string_view path)>;

/// The browser app inside the program, or a page that says how to get it.
SiteFiles embedded_site();
/// The files in and below a folder as they are at each request, but for hidden ones.
SiteFiles folder_site(const std::string& folder);

/// Serves static files, compressed and with caching headers.
class Site {
 public:
  explicit Site(SiteFiles files) : files_(std::move(files)) {}

  Response answer(const Request& request);

 private:
  struct Prepared {
    std::string version;
    SharedText plain;
    SharedText gzipped;  // Null if compression gains little.
  };

  const Prepared& prepare(const std::string& path, const SiteFile& file);

  SiteFiles files_;
  std::map<std::string, Prepared> prepared_;
};

}  // namespace tafl::server
