#include "cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "words/unknown_name.hpp"

namespace tafl::cli {
namespace {

template <typename Number>
Number parse_in_range(std::string_view name, const std::string& text, std::string_view kind,
                      Number least, Number most) {
  Number value{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error == std::errc{} && end == last && value >= least && value <= most) return value;
  throw Failure(
      fmt::format("{} must be {} from {} to {}, not '{}'", name, kind, least, most, text));
}

}  // namespace

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::string(fallback) : found->second.back();
}

std::vector<std::string> Arguments::list(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::int64_t Arguments::whole_number(std::string_view name, std::int64_t least,
                                     std::int64_t most) const {
  return parse_in_range(name, text(name), "a whole number", least, most);
}

double Arguments::number(std::string_view name, double fallback, double least, double most) const {
  return has(name) ? parse_in_range(name, text(name), "a number", least, most) : fallback;
}

std::string Arguments::choice(std::string_view name,
                              const std::vector<std::string_view>& choices) const {
  std::string value = text(name, choices.front());
  if (std::ranges::find(choices, value) != choices.end()) return value;
  throw Failure(english_clause(unknown_name(fmt::format("{} value", name), value, choices)));
}

void Arguments::refuse(const std::vector<Option>& options, std::string_view reason) const {
  for (const Option& option : options) {
    if (has(option.name)) throw Failure(fmt::format("{}, so takes no {}", reason, option.name));
  }
}

std::vector<Option> operator+(std::vector<Option> own, const std::vector<Option>& shared) {
  own.insert(own.end(), shared.begin(), shared.end());
  return own;
}

}  // namespace tafl::cli
