#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "engine/protocols/session.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {

inline Game preset_game(std::string_view name) {
  return must(resolve_rules(name).and_then(Game::start));
}

/// A session with an engine of its own, and all that it says.
class Conversation {
 public:
  using Lines = std::vector<std::string>;

  template <typename Open>
  Conversation(std::string_view rules, Open open, std::int64_t move_milliseconds = 5)
      : engine_(preset_game(rules), {}) {
    const auto hear = [this](std::string_view line) {
      const std::lock_guard lock(mutex_);
      heard_.emplace_back(line);
    };
    const auto find_nets = [](std::string_view) -> Result<NetLibrary> { return fail("no net"); };
    session_ =
        open(engine_,
             {.send = hear,
              .warn = [hear](std::string_view fault) { hear("warning: " + std::string(fault)); },
              .find_rules = [](std::string_view name) { return resolve_rules(name); },
              .find_nets = find_nets,
              .version = "9.9",
              .move_milliseconds = move_milliseconds});
  }

  /// Sends the messages, and gives what it has said since the last call.
  Lines send(const Lines& messages) {
    for (const std::string& message : messages) is_open_ = session_->handle(message);
    const std::lock_guard lock(mutex_);
    return std::exchange(heard_, {});
  }

  /// The same, once any search has ended by itself.
  Lines await(const Lines& messages) {
    Lines lines = send(messages);
    engine_.wait();
    return with_later_lines(std::move(lines));
  }

  /// The same, at the end of the input, which also stops a search without a limit.
  Lines ask(const Lines& messages) {
    Lines lines = send(messages);
    session_->end_of_input();
    return with_later_lines(std::move(lines));
  }

  std::string last_answer(const Lines& messages) {
    const Lines lines = ask(messages);
    return lines.empty() ? "" : lines.back();
  }

  [[nodiscard]] bool is_open() const { return is_open_; }
  Engine& engine() { return engine_; }

 private:
  Lines with_later_lines(Lines lines) {
    for (std::string& line : send({})) lines.push_back(std::move(line));
    return lines;
  }

  std::mutex mutex_;
  Lines heard_;
  bool is_open_ = true;
  Engine engine_;
  std::unique_ptr<ProtocolSession> session_;
};

}  // namespace tafl::test
