#include "study/review/annotation.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tafl {
namespace {

Glyph glyph_of(Judgement judgement) {
  if (judgement == Judgement::Blunder) return Glyph::Blunder;
  return judgement == Judgement::Mistake ? Glyph::Mistake : Glyph::Dubious;
}

void annotate(RecordedMove& recorded, const Annotation& note) {
  std::string& comment = recorded.comment;
  if (comment.find(note.comment) == std::string::npos)
    comment += (comment.empty() ? "" : " ") + note.comment;
  if (note.better_line.empty()) return;
  if (recorded.glyphs.empty()) recorded.glyphs.push_back(glyph_of(note.judgement));
  const auto opens_with_best = [&](const MoveLine& line) {
    return !line.empty() && line.front().move == note.better_line.front();
  };
  if (std::ranges::any_of(recorded.variations, opens_with_best)) return;
  MoveLine& better = recorded.variations.emplace_back();
  for (const Move step : note.better_line) better.push_back({.move = step});
}

}  // namespace

std::vector<Annotation> english_annotations(const Review& review) {
  std::vector<Annotation> notes;
  for (int ply = 0; ply < std::ssize(review.moves()); ++ply) {
    const ReviewedMove& move = review.moves()[ply];
    if (move.judgement != Judgement::None)
      notes.push_back({ply, move.judgement, english(verdict_message(move)), move.before.line});
  }
  if (const auto ply = review.turning_point())
    notes.push_back({.ply = *ply, .comment = english(words::review::turning_point())});
  return notes;
}

Record annotated(Record record, std::span<const Annotation> annotations) {
  if (record.tag("annotator").empty()) record.set_tag("annotator", "tafl");
  for (const Annotation& note : annotations) {
    if (note.ply < std::ssize(record.moves)) annotate(record.moves[note.ply], note);
  }
  return record;
}

}  // namespace tafl
