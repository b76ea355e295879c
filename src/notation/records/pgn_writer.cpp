#include <fmt/core.h>

#include <algorithm>

#include "notation/records/spelling.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace records {
namespace {

/// The tags that every PGN game has, in their order, but for the result.
constexpr std::array<std::string_view, 6> kRoster{"event", "site",      "date",
                                                  "round", "defenders", "attackers"};

std::string pgn_tag(std::string_view name, std::string_view value) {
  std::string quoted;
  // A typographic quote before "]" would end the tag too.
  for (const char c :
       escaped(value, [&](std::size_t i) { return value[i] == '\n' || value[i] == ']'; })) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return fmt::format("[{} \"{}\"]\n", pgn_tag_name(name), quoted);
}

std::string_view pgn_result(Winner winner) {
  constexpr std::array<std::string_view, 4> kByWinner{"*", "0-1", "1-0", "1/2-1/2"};
  return kByWinner[static_cast<std::size_t>(winner)];
}

std::string pgn_tags(const Record& record, Winner winner) {
  const Record tagged{.tags = tags_to_write(record)};
  std::string text;
  for (const std::string_view name : kRoster) {
    const std::string_view unknown = name == "date" ? "????.??.??" : "?";
    text += pgn_tag(name, tagged.tag(name).empty() ? unknown : tagged.tag(name));
  }
  text += pgn_tag("result", pgn_result(winner));
  for (const auto& [name, value] : tagged.tags) {
    if (std::ranges::count(kRoster, name) > 0) continue;
    text += pgn_tag(name, name == "time-control" ? pgn_time_control(value) : value);
  }
  text += pgn_tag(kVersionTag, std::to_string(kRecordFormatVersion));
  return text + pgn_tag("rules", rules_string(record.rules->set()));
}

std::string clock_commands(const TimeLeft& time) {
  const std::int64_t seconds = time.milliseconds / 1000;
  std::string text =
      fmt::format("[%clk {}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  if (time.milliseconds % 1000 != 0) text += fmt::format(".{:03}", time.milliseconds % 1000);
  if (time.overtime_seconds != 0 || time.overtime_periods != 0) {
    text += fmt::format("] [%overtime {}/{}", time.overtime_seconds, time.overtime_periods);
  }
  return text + "]";
}

/// Empty if there is nothing to say.
std::string pgn_comment(std::string_view comment, const std::optional<TimeLeft>& time) {
  std::string text = escaped(comment, [&](std::size_t i) {
    const std::string_view rest = comment.substr(i);
    return rest[0] == '}' || rest.starts_with("[%clk ") || rest.starts_with("[%overtime ") ||
           starts_with_pgn_tag(rest);
  });
  if (time) text = clock_commands(*time) + (text.empty() ? "" : " ") + text;
  return text.empty() ? text : "{" + text + "}";
}

/// Movetext in lines of PGN's width. A comment is never broken, so that it reads back the same.
class MovetextWriter {
 public:
  void add(std::string_view word) {
    constexpr std::size_t kWidth = 79;
    if (word.empty()) return;
    if (!text_.empty()) {
      const bool is_full = text_.size() - line_start_ + 1 + word.size() > kWidth;
      text_ += is_full ? '\n' : ' ';
      if (is_full) line_start_ = text_.size();
    }
    text_ += word;
  }

  void add_line(const SpelledLine& line, std::string opening) {
    bool was_interrupted = true;
    for (const SpelledMove& move : line) {
      std::string words = std::exchange(opening, {});
      if (move.slot == 0 || was_interrupted) {
        words += std::to_string(move.turn) + (move.slot == 0 ? ". " : "... ");
      }
      add(words + move.text);
      for (const Glyph glyph : move.recorded->glyphs)
        add(fmt::format("${}", static_cast<int>(glyph)));
      const std::string comment = pgn_comment(move.recorded->comment, move.recorded->time_left);
      add(comment);
      for (const SpelledLine& variation : move.variations) {
        add_line(variation, "(");
        text_ += ')';
      }
      was_interrupted = !comment.empty() || !move.variations.empty();
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
};

}  // namespace
}  // namespace records

std::string pgn_text(const Record& record) {
  using namespace records;
  const SpelledGame game = spell(record, MoveStyle::Plain);
  MovetextWriter movetext;
  movetext.add(pgn_comment(record.comment, std::nullopt));
  movetext.add_line(game.moves, "");
  movetext.add(pgn_result(game.result.winner));
  return pgn_tags(record, game.result.winner) + "\n" + movetext.text() + "\n\n";
}

std::string numbered_moves_text(const Record& record) {
  Record bare{.rules = record.rules};
  for (const RecordedMove& recorded : record.moves) bare.moves.push_back({.move = recorded.move});
  records::MovetextWriter movetext;
  movetext.add_line(records::spell(bare, records::MoveStyle::Plain).moves, "");
  return movetext.text() + "\n";
}

}  // namespace tafl
