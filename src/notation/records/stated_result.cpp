#include "notation/records/stated_result.hpp"

#include <algorithm>
#include <array>

#include "notation/records/text.hpp"
#include "notation/records/tokens.hpp"

namespace tafl::records {
namespace {

enum class Sense : std::uint8_t { Side, Wins, Loses, Result, Filler };

struct ResultWord {
  std::string_view spellings;  // With a space on both sides of each.
  Sense sense;
  Outcome outcome;
};

constexpr std::array<ResultWord, 14> kResultWords{{
    {" black attacker attackers ", Sense::Side, {Winner::Attackers}},
    {" white defender defenders ", Sense::Side, {Winner::Defenders}},
    {" won win wins winner victory result ", Sense::Wins},
    {" lost lose loses ", Sense::Loses},
    {" resigned resign resigns resignation --- ", Sense::Loses, {{}, Reason::Resignation}},
    {" timeout time-out timed time ", Sense::Loses, {{}, Reason::Timeout}},
    {" forfeit forfeits forfeited ", Sense::Loses, {{}, Reason::Forfeit}},
    {" 1-0 ", Sense::Result, {Winner::Defenders}},
    {" 0-1 ", Sense::Result, {Winner::Attackers}},
    {" draw drawn tie 1/2-1/2 1/2 0.5-0.5 ", Sense::Result, {Winner::Draw}},
    {" agreed agreement ", Sense::Result, {Winner::Draw, Reason::Agreement}},
    {" * ongoing unfinished ", Sense::Result},
    {" a and by game has have i is of on out ran the to ", Sense::Filler},
    {" king escape escaped escapes capture captured repetition ", Sense::Filler},
}};

const ResultWord* find_result_word(std::string_view word) {
  constexpr std::size_t kLongestWord = 16;
  if (word.size() > kLongestWord) return nullptr;
  while (word.starts_with('(')) word.remove_prefix(1);
  while (word.ends_with('.') || word.ends_with(':') || word.ends_with('!')) word.remove_suffix(1);
  const std::string key = " " + in_small_letters(word) + " ";
  const auto found = std::ranges::find_if(kResultWords, [&](const ResultWord& known) {
    return known.spellings.find(key) != kNotFound;
  });
  return found == kResultWords.end() ? nullptr : &*found;
}

Winner other_winner(Winner winner) {
  return winner == Winner::Attackers ? Winner::Defenders : Winner::Attackers;
}

/// The first side that is named goes with the first verb: "White won, Black resigned".
std::optional<Outcome> parse_result(std::string_view text, bool side_alone_wins) {
  Outcome outcome;
  Winner side = Winner::None;
  std::optional<Sense> verb;
  bool says_something = false;
  for (Token token = take_token(text); token.kind != Token::Kind::End; token = take_token(text)) {
    const bool is_number =
        token.kind == Token::Kind::Number || std::ranges::all_of(token.text, is_digit);
    if (is_number || token.kind == Token::Kind::Dots) continue;
    const ResultWord* const word = find_result_word(token.text);
    if (word == nullptr) return std::nullopt;
    if (word->sense == Sense::Side) {
      if (side == Winner::None) side = word->outcome.winner;
      continue;
    }
    outcome = combined(word->outcome, outcome);
    says_something |= word->sense == Sense::Result || word->outcome.reason != Reason::None;
    if (!verb && (word->sense == Sense::Wins || word->sense == Sense::Loses)) verb = word->sense;
  }
  if (side != Winner::None && (verb || side_alone_wins) && outcome.winner == Winner::None) {
    outcome.winner = verb == Sense::Loses ? other_winner(side) : side;
    says_something = true;
  }
  return says_something ? std::optional(outcome) : std::nullopt;
}

}  // namespace

std::optional<Outcome> parse_result_phrase(std::string_view text) {
  return parse_result(text, /*side_alone_wins=*/false);
}

std::optional<Outcome> parse_result_value(std::string_view text) {
  if (text == "1" || text == "+1") return Outcome{Winner::Attackers};
  if (text == "-1") return Outcome{Winner::Defenders};
  if (text == "0") return Outcome{Winner::Draw};
  return parse_result(text, /*side_alone_wins=*/true);
}

Outcome combined(Outcome earlier, Outcome later) {
  return {later.winner == Winner::None ? earlier.winner : later.winner,
          later.reason == Reason::None ? earlier.reason : later.reason};
}

std::string result_phrase(Outcome result) {
  if (!result.is_over()) return "";
  if (result.winner == Winner::Draw) {
    return result.reason == Reason::Agreement ? "Draw agreed" : "Draw";
  }
  const auto name = [](Winner side) -> std::string {
    return side == Winner::Attackers ? "Attackers" : "Defenders";
  };
  const std::string loser = name(other_winner(result.winner));
  switch (result.reason) {
    case Reason::Resignation: return loser + " resigned";
    case Reason::Timeout: return loser + " lost on time";
    case Reason::Forfeit: return loser + " forfeited";
    default: return name(result.winner) + " won";
  }
}

}  // namespace tafl::records
