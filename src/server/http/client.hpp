#pragma once

#include <functional>
#include <optional>

#include "rules/result.hpp"
#include "server/http/message.hpp"

namespace tafl::server {

/// Requests to other servers, for one thread. It keeps its connections, and follows no redirect.
class HttpClient {
 public:
  struct Answer {
    int status = 0;
    std::string body;
  };
  struct Outgoing {
    std::string url;
    Headers headers;
    std::optional<std::string> body;  // With one, it is a POST.
  };

  HttpClient();

  /// Fails if no whole answer comes within 15 seconds, or once `is_cancelled` says so.
  Result<Answer> send(const Outgoing& request, std::function<bool()> is_cancelled = {});

 private:
  std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace tafl::server
