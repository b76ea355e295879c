#include "notation/records/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/move_text.hpp"
#include "notation/records/limits.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

/// OpenTafl writes the letters of mercenaries and guards but cannot read them, so they get none.
std::string lettered_square(Piece piece, Square square) {
  const PieceKind kind = kind_of(piece);
  const bool has_letter =
      kind == PieceKind::King || kind == PieceKind::Commander || kind == PieceKind::Knight;
  return std::string(has_letter ? 1 : 0, piece_letter(piece)) + square_name(square);
}

std::string plain_spelling(const PlayedMove& played) {
  std::string text = move_text(played.move);
  for (const Square square : played.captured_soldiers()) text += "x" + square_name(square);
  return text;
}

std::string opentafl_spelling(const PlayedMove& played, bool is_hop) {
  const bool is_in_run = played.effect.runner_before != Move::kNowhere;
  std::string text = lettered_square(played.piece, played.move.from);
  if (is_hop) text += '^';
  if (is_in_run) text += '=';
  if (!is_hop && !is_in_run) text += '-';
  text += square_name(played.move.to);
  std::size_t count = 0;
  for (const Capture& capture : played.effect.captures) {
    if (count == kMostOtgCaptures) break;
    text += (count++ == 0 ? "x" : "/") + lettered_square(capture.piece, capture.square);
  }
  return text;
}

/// Keeps only the captures that the record's own text had.
void keep_written_captures(PlayedMove& played, const RecordedMove& recorded) {
  if (recorded.counted_captures > 0) return;
  for (const Capture& capture : std::exchange(played.effect.captures, {})) {
    if (std::ranges::count(recorded.written_captures, capture.square) > 0)
      played.effect.captures.push_back(capture);
  }
}

bool is_bare(const RecordedMove& recorded) {
  return recorded == RecordedMove{.move = recorded.move};
}

class Speller {
 public:
  Speller(const Record& record, MoveStyle style)
      : game_(record.rules), style_(style), depends_on_guess_(record.depends_on_guess) {}

  /// `turn` and `slot` are those of the move before the line.
  SpelledLine spell_line(const MoveLine& line, int turn, int slot) {
    SpelledLine spelled;
    spelled.reserve(line.size());
    for (const RecordedMove& recorded : line) {
      const bool is_inside = &recorded != &line.front() && &recorded != &line.back();
      if (recorded.move.is_pass() && is_inside && is_bare(recorded)) {
        if (!play_recorded(game_, recorded.move)) break;
        continue;
      }
      SpelledMove move{&recorded, "", turn, slot + 1, spell_variations(recorded, turn, slot)};
      if (game_.turn() == game_.rule_set().start.turn && !game_.position().in_run()) {
        ++move.turn;
        move.slot = 0;
      }
      turn = move.turn;
      slot = move.slot;
      move.text = play(recorded);
      spelled.push_back(std::move(move));
    }
    return spelled;
  }

  [[nodiscard]] Outcome outcome() const { return game_.outcome(); }

 private:
  std::vector<SpelledLine> spell_variations(const RecordedMove& recorded, int turn, int slot) {
    std::vector<SpelledLine> variations;
    const int ply = game_.ply();
    for (const MoveLine& variation : recorded.variations) {
      if (!variation.empty()) variations.push_back(spell_line(variation, turn, slot));
      while (game_.ply() > ply) game_.undo();
    }
    return variations;
  }

  /// An illegal move is written as it stands, for a reader to report.
  std::string play(const RecordedMove& recorded) {
    const Move move = recorded.move;
    const bool is_hop = !move.is_pass() && move.length() == 2 &&
                        game_.position().at(move.from + move.direction()) != Piece::None;
    if (!play_recorded(game_, move) || move.is_pass()) return move_text(move);
    PlayedMove played = game_.moves().back();
    if (depends_on_guess_) keep_written_captures(played, recorded);
    return style_ == MoveStyle::Plain ? plain_spelling(played) : opentafl_spelling(played, is_hop);
  }

  Game game_;
  MoveStyle style_;
  bool depends_on_guess_;
};

}  // namespace

SpelledGame spell(const Record& record, MoveStyle style) {
  Speller speller(record, style);
  SpelledLine moves = speller.spell_line(record.moves, 0, 0);
  const bool is_as_stated = record.result.is_over() || record.depends_on_guess;
  return {std::move(moves), is_as_stated ? record.result : speller.outcome()};
}

std::vector<Tag> tags_to_write(const Record& record) {
  std::vector<Tag> tags;
  for (const Tag& tag : record.tags) {
    std::string name = model_tag_name(tag.name);
    const bool has_own_place = name == "rules" || name == "position" || name == "result" ||
                               name == "start-comment" || name == kVersionTag || name == kGuessTag;
    if (!has_own_place) tags.push_back({std::move(name), tag.value});
  }
  const bool ended_by_players = record.result.reason >= Reason::Resignation;
  if (ended_by_players && std::ranges::count(tags, "termination", &Tag::name) == 0) {
    tags.push_back({"termination", result_phrase(record.result)});
  }
  if (!record.possible_rules.empty()) {
    tags.push_back(
        {std::string(kGuessTag), fmt::format("{}", fmt::join(record.possible_rules, ", "))});
  }
  return tags;
}

}  // namespace tafl::records
