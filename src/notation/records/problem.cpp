#include "notation/records/problem.hpp"

#include "words/catalogue.hpp"

namespace tafl {

Message Problem::words() const {
  PhraseList place{PhraseList::Joint::Commas};
  if (game != 0) place.items.emplace_back(words::place::game(game));
  if (line != 0) place.items.emplace_back(words::place::line(line));
  if (move != 0) place.items.emplace_back(words::place::move(move));
  if (place.items.empty()) return reason;
  return words::place::problem(
      {.has_text = !text.empty(), .place = place, .reason = reason, .text = text});
}

}  // namespace tafl
