#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "notation/records/otg_lines.hpp"
#include "notation/records/spelling.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/records/tokens.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace records {
namespace {

using Turn = std::span<const SpelledMove>;

/// OpenTafl looks for the game's "1. " in the tags too.
std::string otg_tag(std::string_view name, std::string_view value) {
  const auto is_special = [&](std::size_t i) {
    return value[i] == '[' || value[i] == ']' || (i > 0 && value.substr(i - 1).starts_with("1. "));
  };
  return fmt::format("[{}:{}]\n", name, escaped(value, is_special));
}

std::string_view otg_result(Winner winner) {
  constexpr std::array<std::string_view, 4> kByWinner{"?", "1", "-1", "0"};
  return kByWinner[static_cast<std::size_t>(winner)];
}

/// OpenTafl fails on a clock tag that is not in its own spelling.
std::string otg_tag_name_for(const Tag& tag) {
  const bool is_clock = tag.name == "time-control" || tag.name == "time-remaining";
  std::string_view value = tag.value;
  return is_clock && !take_otg_time(value) ? tag.name + "-text" : tag.name;
}

std::string otg_comment(const RecordedMove& move) {
  std::string text;
  if (const auto& time = move.time_left) {
    text = fmt::format("{} {}/{} ", time->milliseconds / 1000, time->overtime_seconds,
                       time->overtime_periods);
  }
  for (const Glyph glyph : move.glyphs) text += "(" + glyph_text(glyph) + ") ";
  // The comment must not start like a time, a glyph or a tag.
  const std::string_view comment = trimmed(move.comment);
  std::string_view after_bracket = comment;
  const bool is_like_glyph =
      take(after_bracket, "(") && take_token(after_bracket).kind == Token::Kind::Glyph;
  const std::size_t colon = comment.find(':');
  const bool is_like_tag = !otg_tag_name(comment).empty() && comment.find(": ") != colon;
  text += escaped(comment, [&](std::size_t i) {
    const char c = comment[i];
    return c == '[' || c == ']' || c == '|' || (i == 0 && (is_digit(c) || is_like_glyph)) ||
           (i == colon && is_like_tag);
  });
  return std::string(trimmed(text));
}

void write_turn(Turn turn, std::string& text) {
  for (int dots = 0; dots < turn.front().slot; ++dots) text += " .....";
  std::string comments;
  for (const SpelledMove& move : turn) {
    (text += ' ') += move.text;
    if (&move != turn.data()) comments += '|';
    comments += otg_comment(*move.recorded);
  }
  text += '\n';
  if (comments.size() >= turn.size()) text += "[" + comments + "]\n\n";
}

/// `name` is the line's part of an address, such as "3b.1.", and is empty for the main line.
void write_otg_line(const SpelledLine& line, const std::string& name, std::string& text) {
  if (line.empty()) return;
  const auto turn_number = [&](const SpelledMove& move) { return move.turn - line[0].turn + 1; };
  for (auto first = line.begin(), end = first; first != line.end(); first = end) {
    end = std::find_if(first + 1, line.end(), [](const auto& move) { return move.slot == 0; });
    text += fmt::format("{}{}{}.", name, turn_number(*first), name.empty() ? "" : "a");
    write_turn({first, end}, text);
    for (auto move = first; move != end; ++move) {
      // Within a variation, OpenTafl names the move before the one that is replaced.
      const SpelledMove& named = name.empty() || move == line.begin() ? *move : *(move - 1);
      int number = 0;
      for (const SpelledLine& variation : move->variations) {
        write_otg_line(
            variation,
            fmt::format("{}{}{}.{}.", name, turn_number(named), slot_letters(named.slot), ++number),
            text);
      }
    }
  }
}

}  // namespace
}  // namespace records

std::string otg_text(const Record& record) {
  using namespace records;
  const SpelledGame game = spell(record, MoveStyle::OpenTafl);
  std::string text = otg_tag(kVersionTag, std::to_string(kRecordFormatVersion));
  for (const Tag& tag : tags_to_write(record)) text += otg_tag(otg_tag_name_for(tag), tag.value);
  text += otg_tag("result", otg_result(game.result.winner));
  if (!record.comment.empty()) text += otg_tag("start-comment", record.comment);
  text += otg_tag("rules", rules_string(record.rules->set())) + "\n";
  write_otg_line(game.moves, "", text);
  if (!text.ends_with("\n\n")) text += '\n';
  return text;
}

}  // namespace tafl
