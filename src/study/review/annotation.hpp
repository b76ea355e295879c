#pragma once

#include "study/review/review.hpp"

namespace tafl {

/// What a review has to say of a move, in its reader's language.
struct Annotation {
  int ply = 0;
  Judgement judgement = Judgement::None;
  std::string comment;
  std::vector<Move> better_line;
};

std::vector<Annotation> english_annotations(const Review& review);

/// The record with a mark, a comment and the better line at each error. Its own notes are kept.
Record annotated(Record record, std::span<const Annotation> annotations);

}  // namespace tafl
