#include "notation/records/otg_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "notation/records/draft.hpp"
#include "notation/records/limits.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

namespace tafl::records {
namespace {

constexpr int kLetters = 26;

struct TurnAndSlot {
  int turn;
  int slot;
};

/// "12b.", whose dot some files leave out at the end of an address.
std::optional<TurnAndSlot> take_turn_and_slot(std::string_view& text) {
  const auto turn = take_number(text);
  std::size_t length = 0;
  while (length < text.size() && is_letter(text[length])) ++length;
  if (!turn || length == 0) return std::nullopt;
  const int slot = kLetters * static_cast<int>(length - 1) + to_small(text[length - 1]) - 'a';
  text.remove_prefix(length);
  if (!take(text, ".") && !text.starts_with(' ')) return std::nullopt;
  return TurnAndSlot{*turn, slot};
}

}  // namespace

std::string slot_letters(int slot) {
  return std::string(slot / kLetters, 'z') + static_cast<char>('a' + slot % kLetters);
}

std::optional<VariationAddress> take_variation_address(std::string_view& text) {
  std::string_view rest = text;
  std::optional<TurnAndSlot> move = take_turn_and_slot(rest);
  VariationAddress address;
  while (move && address.depth <= kDeepestVariation) {
    const auto number = take_number(rest);
    if (!number) break;
    address.parent = address.name;
    address.parent_turn = move->turn;
    address.parent_slot = move->slot;
    address.name += fmt::format("{}{}.{}.", move->turn, slot_letters(move->slot), *number);
    ++address.depth;
    move = take(rest, ".") ? take_turn_and_slot(rest) : std::nullopt;
  }
  if (!move || address.depth == 0) return std::nullopt;
  address.turn = move->turn;
  text = rest;
  return address;
}

int OtgLines::ply() const {
  const Line* line = &lines_[current_];
  std::size_t count = line->moves.size();
  while (const auto branch = branch_of(*line)) {
    count += branch->index;
    line = &lines_[branch->parent];
  }
  return static_cast<int>(count);
}

void OtgLines::begin_turn(int number) {
  Line& line = lines_[current_];
  // Turns without moves must not fill the memory.
  if (line.turn_starts.size() > line.moves.size()) return;
  line.turn_starts.try_emplace(number, static_cast<int>(line.moves.size()));
}

void OtgLines::begin_turn(const VariationAddress& address, int text_line) {
  if (lines_.size() > 1 && lines_.back().moves.empty()) {
    by_name_.erase(lines_.back().address.name);
    lines_.pop_back();
  }
  const auto [found, is_new] = by_name_.try_emplace(address.name, lines_.size());
  if (is_new) lines_.push_back({.address = address, .text_line = text_line});
  current_ = found->second;
  begin_turn(address.turn);
}

void OtgLines::skip_move() {
  Line& line = lines_[current_];
  if (!line.moves.empty() || line.turn_starts.empty() || line.dots == kMostMoves) return;
  --line.turn_starts.begin()->second;
  ++line.dots;
}

/// The specification has a variation replace the move that it names. OpenTafl does so only off the
/// main line, and elsewhere has it follow that move. The dots tell which is meant.
std::optional<OtgLines::Branch> OtgLines::branch_of(const Line& line) const {
  const VariationAddress& address = line.address;
  const auto parent = by_name_.find(address.parent);
  if (address.depth == 0 || parent == by_name_.end()) return std::nullopt;
  const Line& trunk = lines_[parent->second];
  const auto turn = trunk.turn_starts.find(address.parent_turn);
  if (turn == trunk.turn_starts.end()) return std::nullopt;
  const int named = turn->second + address.parent_slot;
  if (named < 0 || named >= static_cast<int>(trunk.moves.size())) return std::nullopt;
  const bool follows =
      address.depth == 1 ? line.dots == address.parent_slot + 1 : line.dots != address.parent_slot;
  return Branch{parent->second, static_cast<std::size_t>(follows ? named + 1 : named)};
}

tl::expected<MoveLine, Problem> OtgLines::joined() {
  std::vector<std::size_t> deepest_first(lines_.size() - 1);
  std::iota(deepest_first.begin(), deepest_first.end(), 1);
  std::ranges::sort(deepest_first, {}, [&](std::size_t index) {
    return std::pair(-static_cast<int>(lines_[index].address.depth), index);
  });
  for (const std::size_t index : deepest_first) {
    Line& line = lines_[index];
    const auto branch = branch_of(line);
    // A variation may carry another one on, but not the game itself.
    if (!branch || (branch->parent == 0 && branch->index == lines_[0].moves.size())) {
      return tl::unexpected(Problem{.line = line.text_line,
                                    .text = excerpt(line.address.name),
                                    .reason = words::record::stray_variation()});
    }
    MoveLine& trunk = lines_[branch->parent].moves;
    if (branch->index < trunk.size()) {
      Drafts::add_variation(trunk[branch->index], std::move(line.moves));
    } else {
      std::ranges::move(line.moves, std::back_inserter(trunk));
    }
  }
  return std::move(lines_[0].moves);
}

}  // namespace tafl::records
