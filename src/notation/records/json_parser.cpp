#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/records/movetext.hpp"
#include "notation/records/parsers.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

// Games as hnefatafl.org's server sends them: an object each, with "moves", "dim", "start" and the
// players. They may stand one after the other or in an array.

namespace tafl::records {
namespace {

using GameJson = nlohmann::ordered_json;

/// A string as a line of clean text, or a number or a truth value as it is written.
std::string scalar_text(const GameJson& value) {
  if (value.is_structured() || value.is_null()) return "";
  if (!value.is_string()) return value.dump();
  std::string text = value.get<std::string>();
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return printable(text);
}

std::string field_text(const GameJson& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() ? "" : scalar_text(*found);
}

/// The site writes the top rank first, with A and D for the soldiers.
std::string opentafl_position(std::string start) {
  if (start.find_first_of("AD") == kNotFound) return start;
  std::ranges::replace(start, 'A', 't');
  std::ranges::replace(start, 'D', 'T');
  std::string position = "/";
  for (std::string_view rest = start; !rest.empty();) {
    const std::string_view rank = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(rest.size(), rank.size() + 1));
    if (!rank.empty()) position.insert(0, fmt::format("/{}", rank));
  }
  return position;
}

/// A chat's "```json".
bool is_fence(std::string_view line) {
  return line.starts_with("```");
}

class JsonParser final : public Parser {
 public:
  void finish() override {
    if (depth_ > 0) drafts_.fail({.line = object_line_, .reason = words::record::open_json()});
    drafts_.close();
  }

 private:
  /// Cuts the text into objects, so that only one is held at a time.
  void read_line(std::string_view text) override {
    if (depth_ == 0 && is_fence(text)) return;
    for (const char c : text) {
      if (depth_ == 0 && c != '{') {
        if (!is_decoration({&c, 1}) && c != '[' && c != ']') refuse_stray(text);
        continue;
      }
      if (depth_ == 0) begin_object();
      if (drafts_.admit_text(1)) object_ += c;
      if (std::exchange(is_escaped_, is_in_string_ && !is_escaped_ && c == '\\')) continue;
      if (c == '"') is_in_string_ = !is_in_string_;
      if (is_in_string_) continue;
      if (c == '{' || c == '[') drafts_.admit_depth(++depth_);
      if ((c == '}' || c == ']') && --depth_ == 0) end_object();
    }
    if (depth_ > 0 && drafts_.admit_text(1)) object_ += '\n';
  }

  void refuse_stray(std::string_view text) {
    drafts_.fail({.text = excerpt(text), .reason = words::record::no_json_object()});
  }

  void begin_object() {
    drafts_.close();
    object_line_ = drafts_.line();
  }

  void end_object() {
    const int line = drafts_.line();
    drafts_.set_line(object_line_);
    const auto game = GameJson::parse(std::exchange(object_, {}), nullptr, false);
    if (game.is_object() && game.contains("moves")) {
      for (const auto& [name, value] : game.items()) read_field(name, value);
      read_moves(game["moves"]);
    } else {
      drafts_.fail({.reason = game.is_object() ? words::record::json_without_moves()
                                               : words::record::bad_json()});
    }
    movetext_.close_game();
    drafts_.set_line(line);
  }

  void read_field(const std::string& name, const GameJson& value) {
    const std::string text = scalar_text(value);
    if (name == "dim") {
      if (drafts_.record().tag("site").empty()) drafts_.add_tag("site", "hnefatafl.org");
      if (!text.empty()) drafts_.add_tag("board", fmt::format("{0}x{0}", text));
    } else if (name == "start") {
      drafts_.add_tag("position", opentafl_position(text));
    } else if (name == "time_control" && value.is_object()) {
      drafts_.add_tag(name, field_text(value, "main_time_seconds") + "+" +
                                field_text(value, "increment_length"));
    } else if (name == "messages" && value.is_array()) {
      for (const GameJson& message : value) {
        const std::string said = field_text(message, "content");
        if (!said.empty()) movetext_.add_comment(field_text(message, "username") + ": " + said);
      }
    } else if (name != "moves" && !text.empty()) {
      drafts_.add_tag(name, text);
    }
  }

  void read_moves(const GameJson& moves) {
    // A string counts as a list of itself.
    for (const GameJson& part : moves) {
      if (!part.is_string() || moves.is_object())
        return drafts_.fail({.reason = words::record::json_moves_not_text()});
      movetext_.read_cell(scalar_text(part));
    }
    drafts_.begin_moves();
  }

  Movetext movetext_{drafts_};
  std::string object_;
  int object_line_ = 0;
  std::size_t depth_ = 0;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace

bool is_json(std::span<const TextLine> sample) {
  constexpr std::size_t kEnough = 3;
  std::string start;
  for (const TextLine& line : sample) {
    if (is_fence(line.text)) continue;
    for (const char c : line.text) {
      if (c != ' ' && c != '\t' && start.size() < kEnough) start += c;
    }
  }
  // A PGN comment may start with a quote too.
  const auto names_moves = [](const TextLine& line) {
    return line.text.find("\"moves\"") != kNotFound;
  };
  return (start.starts_with("{\"") || start == "[{\"") && std::ranges::any_of(sample, names_moves);
}

std::unique_ptr<Parser> make_json_parser() {
  return std::make_unique<JsonParser>();
}

}  // namespace tafl::records
