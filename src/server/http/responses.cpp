#include "server/http/responses.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace tafl::server {
namespace {

// 'self' covers the app's workers and its WebSocket. 'wasm-unsafe-eval' allows WebAssembly alone.
constexpr const char* kContentSecurityPolicy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

constexpr const char* kRetrySeconds = "5";

Response uncached(Status status, std::string_view type, std::string text) {
  return {status,
          {{"Content-Type", fmt::format("{}; charset=utf-8", type)}, {"Cache-Control", "no-store"}},
          share(std::move(text))};
}

}  // namespace

Response json_response(const Json& value, Status status) {
  return uncached(status, "application/json", json_text(value) + '\n');
}

Response error_response(Status status, const Message& why, std::string_view cause) {
  Json error = error_json(why);
  if (!cause.empty()) error["error"] = fmt::format("{}: {}", english_clause(why), cause);
  Response response = json_response(error, status);
  if (status == Status::Unauthorized) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (status == Status::TooManyRequests || status == Status::Unavailable) {
    response.headers.emplace_back("Retry-After", kRetrySeconds);
  }
  return response;
}

Response download_response(std::string text, std::string_view type, std::string_view name) {
  Response response = uncached(Status::Ok, type, std::move(text));
  response.headers.emplace_back("Content-Disposition",
                                fmt::format("attachment; filename=\"{}\"", name));
  return response;
}

Response secured(Response response) {
  response.headers.insert(response.headers.end(),
                          {{"Content-Security-Policy", kContentSecurityPolicy},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "no-referrer"},
                           {"Cross-Origin-Resource-Policy", "same-origin"}});
  return response;
}

}  // namespace tafl::server
