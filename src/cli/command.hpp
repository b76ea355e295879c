#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "rules/result.hpp"

// A command is described as data, so that only main.cpp pays for compiling CLI11, and so that help,
// the manual page and shell completion have one source.

namespace tafl::cli {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailure = 1;
inline constexpr int kExitUnknownWord = 2;

/// Ends the program with its message on standard error and kExitFailure, as any exception does.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename T>
T value_or_fail(Result<T> result) {
  if (!result) throw Failure(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

struct Option {
  std::string name;   // "--depth", or "FILE" for a positional argument.
  std::string value;  // What the help calls the value of a "--name". Empty for a plain flag.
  std::string help;
  bool required = false;
  bool repeatable = false;

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
};

/// The values given on the command line, by option name. A bad value throws a Failure that names
/// the option.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  explicit Arguments(Values values) : values_(std::move(values)) {}

  [[nodiscard]] bool empty() const { return values_.empty(); }
  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = "") const;
  /// Every value of a repeatable option.
  [[nodiscard]] std::vector<std::string> list(std::string_view name) const;

  template <typename Integer>
  [[nodiscard]] Integer integer(std::string_view name, Integer fallback,
                                std::type_identity_t<Integer> least,
                                std::type_identity_t<Integer> most) const {
    return has(name) ? static_cast<Integer>(whole_number(name, least, most)) : fallback;
  }
  [[nodiscard]] double number(std::string_view name, double fallback, double least,
                              double most) const;

  /// One of `choices`, the first of which is the default.
  [[nodiscard]] std::string choice(std::string_view name,
                                   const std::vector<std::string_view>& choices) const;

  /// Refuses any of `options`, which would otherwise be ignored: "`reason`, so takes no --seed".
  void refuse(const std::vector<Option>& options, std::string_view reason) const;

 private:
  [[nodiscard]] std::int64_t whole_number(std::string_view name, std::int64_t least,
                                          std::int64_t most) const;

  Values values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;  // A whole command line, from "tafl".
  std::vector<Option> options;
  std::function<int(const Arguments&)> run;  // Returns the exit status.
};

/// A command's own options followed by a group that several commands share.
std::vector<Option> operator+(std::vector<Option> own, const std::vector<Option>& shared);

std::vector<Command> all_commands();

}  // namespace tafl::cli
