#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace tafl::server {

/// Events as JSON, one a line. Callers pass no header, query or body, so no secret can get in.
class Log {
 public:
  /// Returns false if it could not take the line.
  using Sink = std::function<bool(const std::string& line)>;
  using Fields = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  explicit Log(Sink sink) : sink_(std::move(sink)) {}

  /// Drops a line rather than wait for a reader, since every game would wait with it.
  static bool to_standard_error(const std::string& line);

  void info(std::string_view event, Fields fields = {}) { write("info", event, fields); }
  void warning(std::string_view event, Fields fields = {}) { write("warning", event, fields); }
  void error(std::string_view event, Fields fields = {}) { write("error", event, fields); }

 private:
  void write(std::string_view level, std::string_view event, Fields fields);

  Sink sink_;
  long long second_ = 0;
  int lines_this_second_ = 0;
  int dropped_ = 0;
};

}  // namespace tafl::server
