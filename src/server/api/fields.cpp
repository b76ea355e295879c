#include "server/api/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace tafl::server {
namespace {

[[noreturn]] void reject_field(std::string_view name, std::string_view expected) {
  throw Rejection(Status::BadRequest, fmt::format("'{}' must be {}", name, expected));
}

/// Control characters, line separators, and the marks that turn the text after them around.
bool starts_with_control(std::string_view text) {
  using namespace std::string_view_literals;
  constexpr std::array kRanges{
      std::pair{"\x00"sv, "\x1F"sv},
      std::pair{"\x7F"sv, "\x7F"sv},
      std::pair{"\xC2\x80"sv, "\xC2\x9F"sv},
      std::pair{"\xE2\x80\xA8"sv, "\xE2\x80\xAE"sv},
      std::pair{"\xE2\x81\xA6"sv, "\xE2\x81\xA9"sv},
  };
  return std::ranges::any_of(kRanges, [text](const auto& range) {
    const std::string_view start = text.substr(0, range.first.size());
    return start >= range.first && start <= range.second;
  });
}

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

}  // namespace

Fields::Fields(std::shared_ptr<const Json> object, std::string_view what, const Names& known)
    : object_(std::move(object)) {
  if (!object_->is_object()) {
    throw Rejection(Status::BadRequest, fmt::format("{} must be a JSON object", what));
  }
  for (const auto& field : object_->items()) {
    if (std::ranges::find(known, field.key()) != known.end()) continue;
    throw Rejection(Status::BadRequest,
                    known.empty() ? fmt::format("{} takes no fields", what)
                                  : fail_unknown("field", field.key(), known).value().message);
  }
}

Fields Fields::parse(std::string_view body, const Names& known) {
  auto parsed = std::make_shared<Json>(Json::parse(body.empty() ? "{}" : body, nullptr, false));
  if (parsed->is_discarded()) throw Rejection(Status::BadRequest, "the body is not valid JSON");
  return {std::move(parsed), "the body", known};
}

Fields Fields::object(std::string_view name, const Names& known) const {
  return {std::shared_ptr<const Json>(object_, &required(name)), fmt::format("'{}'", name), known};
}

bool Fields::has(std::string_view name) const {
  const auto found = object_->find(name);
  return found != object_->end() && !found->is_null();
}

const Json& Fields::required(std::string_view name) const {
  if (!has(name)) throw Rejection(Status::BadRequest, fmt::format("'{}' is missing", name));
  return *object_->find(name);
}

std::string Fields::text(std::string_view name) const {
  const Json& value = required(name);
  if (!value.is_string()) reject_field(name, "text");
  return value.get<std::string>();
}

std::optional<std::string> Fields::text_if_any(std::string_view name) const {
  return has(name) ? std::optional(text(name)) : std::nullopt;
}

int Fields::integer(std::string_view name, int least, int most) const {
  const Json& value = required(name);
  if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
    reject_field(name, fmt::format("a whole number from {} to {}", least, most));
  }
  return value.get<int>();
}

std::optional<int> Fields::integer_if_any(std::string_view name, int least, int most) const {
  return has(name) ? std::optional(integer(name, least, most)) : std::nullopt;
}

bool Fields::flag(std::string_view name) const {
  if (!has(name)) return false;
  if (!required(name).is_boolean()) reject_field(name, "true or false");
  return required(name).get<bool>();
}

int Fields::choice(std::string_view name, const Names& choices) const {
  const auto found = std::ranges::find(choices, text(name));
  if (found == choices.end())
    reject_field(name, fmt::format("one of {}", fmt::join(choices, ", ")));
  return static_cast<int>(found - choices.begin());
}

std::vector<std::string> Fields::words(std::string_view name) const {
  if (!has(name)) return {};
  const Json& list = required(name);
  if (list.is_string()) return {text(name)};
  if (!list.is_array()) reject_field(name, "a list");
  std::vector<std::string> words;
  for (const Json& word : list) {
    if (!word.is_string() && !word.is_number_integer()) reject_field(name, "a list of names");
    words.push_back(word.is_string() ? word.get<std::string>() : json_text(word));
  }
  return words;
}

std::string Fields::label(std::string_view name) const {
  std::string label = text_if_any(name).value_or("");
  label.erase(label.find_last_not_of(' ') + 1);
  label.erase(0, label.find_first_not_of(' '));
  if (std::ranges::count_if(label, starts_character) > kLongestName) {
    reject_field(name, fmt::format("at most {} characters long", kLongestName));
  }
  for (std::string_view rest = label; !rest.empty(); rest.remove_prefix(1)) {
    if (starts_with_control(rest)) reject_field(name, "one line, with no control characters");
  }
  return label;
}

}  // namespace tafl::server
