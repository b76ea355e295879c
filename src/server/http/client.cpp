#include "server/http/client.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <stdexcept>

namespace tafl::server {

namespace {

constexpr long kPatienceSeconds = 15;
constexpr std::size_t kLongestAnswer = 16 << 20;

CURL* new_handle() {
  static const bool is_ready = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
  CURL* const handle = is_ready ? curl_easy_init() : nullptr;
  if (handle == nullptr) throw std::runtime_error("libcurl could not start");
  return handle;
}

std::size_t keep_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* body) {
  return static_cast<std::string*>(body)->append(bytes, count).size() <= kLongestAnswer ? count : 0;
}

int ask_to_stop(void* question, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return (*static_cast<std::function<bool()>*>(question))() ? 1 : 0;
}

}  // namespace

HttpClient::HttpClient() : handle_(new_handle(), curl_easy_cleanup) {}

Result<HttpClient::Answer> HttpClient::send(const Outgoing& request,
                                            std::function<bool()> is_cancelled) {
  CURL* const curl = handle_.get();
  curl_slist* headers = nullptr;
  for (const auto& [name, value] : request.headers)
    headers = curl_slist_append(headers, fmt::format("{}: {}", name, value).c_str());
  Answer answer;
  curl_easy_reset(curl);
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "tafl");
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, kPatienceSeconds);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_bytes);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &answer.body);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, ask_to_stop);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &is_cancelled);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, is_cancelled ? 0L : 1L);
  // Plain HTTP is for this machine or its network. A proxy would be shown the tokens.
  if (request.url.starts_with("http://")) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  if (request.body) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body->size()));
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body->data());
  }
  const CURLcode result = curl_easy_perform(curl);
  curl_slist_free_all(headers);
  if (result != CURLE_OK) return fail(curl_easy_strerror(result));
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  answer.status = static_cast<int>(status);
  return answer;
}

}  // namespace tafl::server
