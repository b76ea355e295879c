#include "notation/records/tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

constexpr std::size_t kLongestTagName = 64;

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kTagSynonyms{{
    {"black", "attackers"},
    {"attacker", "attackers"},
    {"white", "defenders"},
    {"defender", "defenders"},
    {"winner", "result"},
    {"outcome", "result"},
    {"fen", "position"},
    {"ruleset", "rules"},
    {"rule-set", "rules"},
}};

constexpr std::array<std::string_view, 21> kKnownTags{
    "event",    "site",          "date",        "round",           "attackers",      "defenders",
    "result",   "annotator",     "compiler",    "time-control",    "time-remaining", "termination",
    "variant",  "start-comment", "puzzle-mode", "puzzle-prestart", "puzzle-start",   "rules",
    "position", kVersionTag,     kGuessTag};

bool is_small_letter(char c) {
  return is_letter(c) && !is_capital(c);
}

bool take_quote(std::string_view& text) {
  return take(text, "\"") || take(text, "“") || take(text, "”") || take(text, "„");
}

/// The name that a text starts with, after any spaces.
std::string_view take_tag_name(std::string_view& text) {
  text = trimmed_front(text);
  std::size_t length = 0;
  while (length < text.size() && length <= 2 * kLongestTagName &&
         (is_wordlike(text[length]) || text[length] == '-' || text[length] == '_') &&
         trimmed_front(text.substr(length, 3)).size() == text.substr(length, 3).size()) {
    ++length;
  }
  const std::string_view name = text.substr(0, length);
  text = trimmed_front(text.substr(length));
  return !name.empty() && is_wordlike(name[0]) && !is_digit(name[0]) ? name : "";
}

}  // namespace

std::string plain_tag_name(std::string_view written) {
  std::string name;
  char previous = ' ';
  for (const char c : plain_typography(written)) {
    const bool starts_word = !is_wordlike(previous) || (is_capital(c) && is_small_letter(previous));
    previous = c;
    if (!is_wordlike(c)) continue;
    if (name.empty() && is_digit(c)) name = "tag";
    if (name.size() >= kLongestTagName && (is_ascii(c) || starts_word || (c & 0x40) != 0)) break;
    if (starts_word && !name.empty()) name += '-';
    name += to_small(c);
  }
  return name.empty() ? "tag" : name;
}

std::string model_tag_name(std::string_view written) {
  std::string name = plain_tag_name(written);
  for (const auto& [synonym, meaning] : kTagSynonyms) {
    if (name == synonym) return std::string(meaning);
  }
  return name;
}

std::string pgn_tag_name(std::string_view name) {
  if (name == "attackers") return "Black";
  if (name == "defenders") return "White";
  std::string written;
  bool starts_word = true;
  for (const char c : name) {
    if (c != '-') {
      // A capital alone shows where a word starts only after a small letter.
      const bool shows = written.empty() || (is_letter(c) && is_small_letter(written.back()));
      if (starts_word && !shows) written += '_';
      written += starts_word && is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c;
    }
    starts_word = c == '-';
  }
  return written;
}

bool is_known_tag(std::string_view name) {
  return std::ranges::count(kKnownTags, name) > 0;
}

std::string_view otg_tag_name(std::string_view text) {
  const std::string_view name = take_tag_name(text);
  return text.starts_with(':') ? name : "";
}

bool starts_with_pgn_tag(std::string_view text) {
  return take(text, "[") && !take_tag_name(text).empty() && take_quote(text);
}

std::optional<Tag> take_pgn_tag(std::string_view& text) {
  take(text, "[");
  const std::string_view name = take_tag_name(text);
  take_quote(text);
  std::string value;
  while (!text.empty()) {
    // A quote that someone forgot to escape is part of the value.
    std::string_view rest = text;
    const bool is_quote = take_quote(rest);
    if (is_quote) rest = trimmed_front(rest);
    if (is_quote && take(rest, "]")) {
      text = rest;
      return Tag{plain_tag_name(name), unescaped(value)};
    }
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
    value += text[0];
    text.remove_prefix(1);
  }
  return std::nullopt;
}

std::optional<OtgTime> take_otg_time(std::string_view& text) {
  const auto seconds = take_number(text);
  if (!seconds) return std::nullopt;
  OtgTime read{.time = {.milliseconds = std::int64_t{*seconds} * 1000}};
  std::string_view rest = text;
  if (const auto length = take(rest, " ") ? take_number(rest) : std::nullopt; length) {
    if (const auto periods = take(rest, "/") ? take_number(rest) : std::nullopt) {
      read = {{read.time.milliseconds, *length, *periods}, 0, false};
      text = rest;
    }
  }
  rest = text;
  if (const auto increment = take(rest, " ") ? take_number(rest) : std::nullopt;
      increment && take(rest, "i")) {
    read = {read.time, *increment, false};
    text = rest;
  }
  return read;
}

std::string model_time_control(std::string_view pgn) {
  std::string_view rest = pgn;
  const auto seconds = take_number(rest);
  const auto increment = seconds && take(rest, "+") ? take_number(rest) : std::nullopt;
  if (!increment || !rest.empty()) return std::string(pgn);
  return fmt::format("{} 0/0 {}i", *seconds, *increment);
}

std::string pgn_time_control(std::string_view model) {
  std::string_view rest = model;
  const auto read = take_otg_time(rest);
  if (!read) return std::string(model);
  std::string pgn = fmt::format("{}+{}", read->time.milliseconds / 1000, read->increment_seconds);
  return model_time_control(pgn) == model ? pgn : std::string(model);
}

}  // namespace tafl::records
