#include "notation/records/stated_result.hpp"

#include <algorithm>
#include <array>

#include "notation/records/text.hpp"
#include "notation/records/tokens.hpp"

namespace tafl::records {
namespace {

enum class Sense : std::uint8_t {
  Side,
  Wins,
  Loses,
  Means,    // "Black by resignation" has won.
  Heading,  // After it, a side alone is the winner.
  Ending,   // What befell the king, which tells the winner.
  Score,
  Result,
  Filler,
};

struct ResultWord {
  std::string_view spellings;  // With a space on both sides of each.
  Sense sense;
  Outcome outcome;
};

constexpr std::array kResultWords = std::to_array<ResultWord>({
    {" black attacker attackers ", Sense::Side, {Winner::Attackers}},
    {" white defender defenders ", Sense::Side, {Winner::Defenders}},
    {" won win wins winner victory ", Sense::Wins},
    {" lost lose loses loser ", Sense::Loses},
    {" resigned resign resigns resignation --- ", Sense::Loses, {{}, Reason::Resignation}},
    {" timeout time-out timed time ", Sense::Loses, {{}, Reason::Timeout}},
    {" forfeit forfeits forfeited ", Sense::Loses, {{}, Reason::Forfeit}},
    {" by on ", Sense::Means},
    {" result ", Sense::Heading},
    {" escape escaped escapes fort ", Sense::Ending, {Winner::Defenders}},
    {" capture captured encircled encirclement surrounded ", Sense::Ending, {Winner::Attackers}},
    {" 1-0 1:0 ", Sense::Score, {Winner::Defenders}},
    {" 0-1 0:1 ", Sense::Score, {Winner::Attackers}},
    {" draw drawn tie 1/2-1/2 1/2 0.5-0.5 0.5 ", Sense::Result, {Winner::Draw}},
    {" agreed agreement ", Sense::Result, {Winner::Draw, Reason::Agreement}},
    {" * ongoing unfinished ", Sense::Result},
    {" a an and game has have i is of out ran the to was ", Sense::Filler},
    {" king exit edge corner repetition ", Sense::Filler},
});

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

/// Gathers the sense of a phrase. The first side that is named goes with the verb after it, as in
/// "Timeout, White won", unless a word for winning comes before it.
class ResultPhrase {
 public:
  explicit ResultPhrase(bool side_alone_wins) : side_alone_wins_(side_alone_wins) {}

  /// `is_set_off` tells of a comma, a dash or a bracket before the word.
  void add(const ResultWord& word, bool is_set_off) {
    if (word.outcome.reason != Reason::None) reason_ = word.outcome.reason;
    switch (word.sense) {
      case Sense::Side:
        if (++sides_ == 1) side_ = word.outcome.winner;
        break;
      case Sense::Wins:
      case Sense::Loses: add_verb(word.sense, is_set_off); break;
      case Sense::Means:
        if (sides_ == 1) add_verb(Sense::Wins, false);
        break;
      case Sense::Heading: side_alone_wins_ = true; break;
      case Sense::Ending: by_ending_ = word.outcome.winner; break;
      case Sense::Score: by_score_ = word.outcome.winner; break;
      case Sense::Result: in_so_many_words_ = word.outcome.winner; break;
      case Sense::Filler: break;
    }
    ++words_;
  }

  [[nodiscard]] std::optional<StatedResult> result() const {
    using enum StatedResult::Form;
    const auto stated = [&](Winner winner, StatedResult::Form form = Words) {
      return StatedResult{{winner, reason_}, form};
    };
    if (in_so_many_words_.value_or(Winner::None) != Winner::None) return stated(*in_so_many_words_);
    if (sides_ > 0 && is_doubtful_ && verb_before_ != Sense::Wins)
      return stated(side_alone_wins_ ? side_ : other_winner(side_), DoubtfulWords);
    if (const auto verb = verb_before_ == Sense::Wins || !verb_after_ ? verb_before_ : verb_after_;
        verb && sides_ > 0) {
      return stated(verb == Sense::Wins ? side_ : other_winner(side_));
    }
    if (by_score_) return stated(*by_score_, Score);
    // "Capture!" alone is a remark on a move.
    if (by_ending_ && (words_ > 1 || side_alone_wins_)) return stated(*by_ending_);
    if (sides_ > 0 && side_alone_wins_) return stated(side_);
    if (in_so_many_words_ || reason_ != Reason::None) return stated(Winner::None);
    return std::nullopt;
  }

 private:
  void add_verb(Sense verb, bool is_set_off) {
    if (sides_ == 0) {
      verb_before_ = verb;
    } else if (sides_ == 1 && (!verb_after_ || (is_doubtful_ && verb == Sense::Wins))) {
      verb_after_ = verb;
      is_doubtful_ = is_set_off && verb == Sense::Loses;
    }
  }

  bool side_alone_wins_;
  int words_ = 0;
  int sides_ = 0;
  Winner side_ = Winner::None;
  Reason reason_ = Reason::None;
  std::optional<Sense> verb_before_;
  std::optional<Sense> verb_after_;
  bool is_doubtful_ = false;
  std::optional<Winner> by_ending_;
  std::optional<Winner> by_score_;
  std::optional<Winner> in_so_many_words_;
};

std::optional<StatedResult> parse_result(std::string_view written, bool side_alone_wins) {
  std::string spaced(written);
  std::ranges::replace(spaced, '_', ' ');  // Programs write "attackers_win_resign".
  ResultPhrase phrase(side_alone_wins);
  for (std::string_view text = spaced;;) {
    const char* const start = text.data();
    const Token token = take_token(text);
    if (token.kind == Token::Kind::End) return phrase.result();
    const bool is_number =
        token.kind == Token::Kind::Number || std::ranges::all_of(token.text, is_digit);
    if (is_number || token.kind == Token::Kind::Dots) continue;
    const ResultWord* const word = find_result_word(token.text);
    if (word == nullptr) return std::nullopt;
    const std::string_view gap(start, token.text.data());
    phrase.add(*word, gap.find_first_of(",;-") != kNotFound || token.text.starts_with('('));
  }
}

}  // namespace

std::optional<StatedResult> parse_result_phrase(std::string_view text) {
  return parse_result(text, /*side_alone_wins=*/false);
}

std::optional<StatedResult> parse_result_value(std::string_view text) {
  if (text == "1" || text == "+1") return StatedResult{{Winner::Attackers}};
  if (text == "-1") return StatedResult{{Winner::Defenders}};
  if (text == "0") return StatedResult{{Winner::Draw}};
  return parse_result(text, /*side_alone_wins=*/true);
}

Winner other_winner(Winner winner) {
  if (winner == Winner::Attackers) return Winner::Defenders;
  return winner == Winner::Defenders ? Winner::Attackers : winner;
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
