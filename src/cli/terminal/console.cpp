#include "cli/terminal/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "notation/records/encoding.hpp"
#include "notation/records/text.hpp"
#include "rules/result.hpp"

namespace tafl::cli {
namespace {

/// Room for any path. The rest of a longer line is dropped, and what is left is no valid entry.
constexpr std::size_t kLongestEntry = 8192;

volatile std::sig_atomic_t interrupt_seen = 0;

std::string environment_value(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<std::string> read_entry() {
  using records::kByteOrderMark;
  std::string line;
  int letter = 0;
  while (!was_interrupted() && (letter = std::getchar()) != EOF && letter != '\n') {
    if (line.size() < kLongestEntry) line += static_cast<char>(letter);
  }
  if (was_interrupted() || (letter == EOF && line.empty())) return std::nullopt;
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return std::string(records::trimmed(line));
}

}  // namespace

Display detect_display() {
  const std::string terminal = environment_value("TERM");
  const bool has_colour = !terminal.empty() && terminal != "dumb" && !terminal.starts_with("vt");
  const bool wanted = isatty(STDOUT_FILENO) != 0 && environment_value("NO_COLOR").empty();
  return has_colour && wanted ? Display::Colour : Display::Plain;
}

bool is_interactive() {
  return isatty(STDIN_FILENO) != 0;
}

void catch_interrupts() {
  // Without SA_RESTART, so that the signal ends a read that is waiting.
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = 1; };
  sigaction(SIGINT, &action, nullptr);
}

bool was_interrupted() {
  return interrupt_seen != 0;
}

std::optional<std::string> ask(std::string_view prompt) {
  fmt::print("{} ", prompt);
  std::fflush(stdout);
  std::optional<std::string> line = read_entry();
  // A terminal has shown what was typed. For a pipe, this makes the output read alike.
  if (!line || !is_interactive()) fmt::print("{}\n", excerpt(line.value_or("")));
  return line;
}

std::optional<std::string> ask_aside(std::string_view prompt) {
  struct sigaction before{};
  sigaction(SIGINT, nullptr, &before);
  catch_interrupts();
  fmt::print(stderr, "{} ", prompt);
  std::optional<std::string> line = read_entry();
  sigaction(SIGINT, &before, nullptr);
  if (!line) fmt::print(stderr, "\n");
  return line;
}

std::optional<bool> ask_yes_no(std::string_view question, bool usual) {
  while (const auto line = ask(fmt::format("{} [{}]", question, usual ? "Y/n" : "y/N"))) {
    const std::string answer = records::in_small_letters(*line);
    if (answer.empty()) return usual;
    if (answer == "y" || answer == "yes") return true;
    if (answer == "n" || answer == "no") return false;
    fmt::print("Answer yes or no.\n");
  }
  return std::nullopt;
}

}  // namespace tafl::cli
