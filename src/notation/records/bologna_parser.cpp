#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "notation/records/parsers.hpp"
#include "notation/records/text.hpp"
#include "words/catalogue.hpp"

// The logs of the referee of the University of Bologna's Tablut contest. Each message follows the
// name of its level, which is in the language of the referee's machine.

namespace tafl::records {
namespace {

constexpr std::string_view kMoveSign = " Pawn from ";

/// What follows `sign` in a line.
std::optional<std::string_view> after(std::string_view sign, std::string_view line) {
  const std::size_t found = line.find(sign);
  if (found == kNotFound) return std::nullopt;
  return trimmed(line.substr(found + sign.size()));
}

class BolognaParser final : public Parser {
 public:
  void finish() override { close_game(); }

 private:
  void read_line(std::string_view line) override {
    if (const auto players = after("Players:", line)) return begin_game(*players);
    if (const auto squares = after(kMoveSign, line)) return propose(*squares);
    if (proposed_ && is_refusal(line)) {
      drafts_.warn({.text = excerpt(*std::exchange(proposed_, {})),
                    .reason = words::record::refused_move()});
      was_refused_ = true;
    } else if (const auto square = after(" rimossa in:", line); square && proposed_) {
      proposed_->append("x").append(square->substr(0, 2));
    } else if (const auto ended = ending_in(trimmed(line))) {
      play_proposed();
      drafts_.end_game({*ended}, line);
    }
  }

  static bool is_refusal(std::string_view line) {
    constexpr std::array<std::string_view, 4> kSigns{": Mossa ", ": Formato mossa errato",
                                                     ": Nessuna mossa", " cerca di muovere "};
    return std::ranges::any_of(kSigns, [&](auto sign) { return after(sign, line).has_value(); });
  }

  /// The last line of each state says who is to move, or who has won.
  [[nodiscard]] std::optional<Outcome> ending_in(std::string_view line) const {
    const Reason reason = was_refused_ ? Reason::Forfeit : Reason::None;
    if (line == "WW" || after("Bianco vince", line)) return Outcome{Winner::Defenders, reason};
    if (line == "BW" || after("Nero vince", line)) return Outcome{Winner::Attackers, reason};
    if (line == "D" || after("terminata in pareggio", line)) return Outcome{Winner::Draw};
    if (after("Timeout! Player W", line)) return Outcome{Winner::Attackers, Reason::Timeout};
    if (after("Timeout! Player B", line)) return Outcome{Winner::Defenders, Reason::Timeout};
    return std::nullopt;
  }

  /// White, the defenders, comes first in "Ann<tab>vs<tab>Bob".
  void begin_game(std::string_view players) {
    close_game();
    drafts_.add_tag("variant", "ashton");
    const std::string_view joint = players.find("\tvs\t") == kNotFound ? " vs " : "\tvs\t";
    drafts_.add_tag("white", players.substr(0, players.find(joint)));
    drafts_.add_tag("black", after(joint, players).value_or(""));
    drafts_.begin_moves();
  }

  /// A move is logged before it is judged, and its captures after.
  void propose(std::string_view squares) {
    play_proposed();
    if (!drafts_.has_tags()) begin_game("");
    proposed_ = fmt::format("{}-{}", squares.substr(0, squares.find(' ')),
                            after(" to ", squares).value_or(""));
    proposed_line_ = drafts_.line();
    was_refused_ = false;
  }

  void play_proposed() {
    if (!proposed_) return;
    const int line = drafts_.line();
    drafts_.set_line(proposed_line_);
    std::string_view text = *proposed_;
    MoveLine& moves = drafts_.record().moves;
    drafts_.add_move(moves, take_token(text), static_cast<int>(moves.size()));
    drafts_.set_line(line);
    proposed_.reset();
  }

  void close_game() {
    play_proposed();
    drafts_.close();
    was_refused_ = false;
  }

  std::optional<std::string> proposed_;
  int proposed_line_ = 0;
  bool was_refused_ = false;
};

}  // namespace

bool is_bologna_log(std::span<const TextLine> sample) {
  return std::ranges::any_of(sample, [](const TextLine& line) {
    const bool is_move = after("Turn: W Pawn from ", line.text).has_value();
    const bool is_logged = !line.text.empty() && is_letter(line.text[0]);
    return is_logged && (is_move || line.text.ends_with(": Inizio partita"));
  });
}

std::unique_ptr<Parser> make_bologna_parser() {
  return std::make_unique<BolognaParser>();
}

}  // namespace tafl::records
