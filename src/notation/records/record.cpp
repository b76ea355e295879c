#include "notation/records/record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/game_words.hpp"

namespace tafl {

bool RecordedMove::operator==(const RecordedMove& other) const {
  return move == other.move && comment == other.comment && glyphs == other.glyphs &&
         time_left == other.time_left && variations == other.variations;
}

std::string_view Record::tag(std::string_view name) const {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  return found == tags.end() ? std::string_view() : found->value;
}

void Record::set_tag(std::string_view name, std::string_view value) {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  if (found == tags.end()) {
    if (!value.empty()) tags.push_back({std::string(name), std::string(value)});
  } else if (value.empty()) {
    tags.erase(found);
  } else {
    found->value = value;
  }
}

bool Record::operator==(const Record& other) const {
  const bool same_rules = rules && other.rules ? rules->set() == other.rules->set()  //
                                               : rules == other.rules;
  return same_rules && std::ranges::is_permutation(tags, other.tags) && comment == other.comment &&
         moves == other.moves && result == other.result;
}

Record record_of(const Game& game) {
  Record record{.rules = game.shared_rules(), .result = game.outcome()};
  if (record.result.is_by_rule()) record.result.reason = Reason::None;
  record.moves.reserve(game.moves().size());
  for (const PlayedMove& played : game.moves()) record.moves.push_back({.move = played.move});
  return record;
}

void inherit_annotations(Record& record, const Record& original) {
  record.tags = original.tags;
  record.comment = original.comment;
  const auto differing = std::ranges::mismatch(original.moves, record.moves, {},
                                               &RecordedMove::move, &RecordedMove::move);
  std::copy(original.moves.begin(), differing.in1, record.moves.begin());
}

Result<Game> game_of(const Record& record) {
  Game game(record.rules);
  for (const RecordedMove& recorded : record.moves) {
    game.play_on();
    if (const auto played = play_or_explain(game, recorded.move); !played)
      return tl::unexpected(played.error());
  }
  Outcome stated = record.result;
  if (stated.is_over() && stated.reason == Reason::None) {
    stated.reason = stated.winner == Winner::Draw ? Reason::Agreement : Reason::Resignation;
  }
  game.end(stated);
  return game;
}

tl::expected<void, Refusal> play_recorded(Game& game, Move move) {
  if (game.is_over()) game.play_on();
  return game.play(move);
}

}  // namespace tafl
