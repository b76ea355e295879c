#include "study/reasons/errors.hpp"

#include "notation/move_text.hpp"
#include "rules/names.hpp"
#include "study/lines.hpp"
#include "study/reasons/outcomes.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

/// From here on, a motif is a matter of position rather than of force.
constexpr Motif kFirstSoftMotif = Motif::CrowdsKing;

std::string_view ending_name(Reason reason) {
  switch (reason) {
    case Reason::KingEscaped: return "escape";
    case Reason::KingCaptured: return "capture";
    case Reason::ExitFort: return "fort";
    case Reason::Encircled: return "ring";
    case Reason::NoEscape: return "shut_in";
    case Reason::NoMoves: return "block";
    default: return "repetition";
  }
}

Message allowed_win(const Game& game, Side winner, std::span<const Move> line) {
  // A berserk run may come before the winner's first move.
  const Game end = after_line(game, line);
  const auto played = std::span(end.moves()).subspan(game.ply());
  const auto first = std::ranges::find(played, winner, &PlayedMove::mover);
  const Move reply = first == played.end() ? line.front() : first->move;
  const int ways = line.size() > 1 && game.turn() == winner
                       ? ways_to_win(after_line(game, line.first(1)).position(), winner)
                       : 0;
  if (reply.from == game.position().king() && winner == Side::Defenders && ways > 1) {
    return words::review::allows_fork({.on_edge = reply.to.on_edge(game.rules().size()),
                                       .square = square_name(reply.to),
                                       .ways = ways});
  }
  return words::review::allows_win({.deed = ending_name(end.outcome().reason),
                                    .moves = std::max(moves_by(winner, game, line), 1),
                                    .reply = move_text(reply),
                                    .winner = side_name(winner)});
}

/// The two ways in which the game might go on from one position.
struct Fork {
  const Game& game;
  std::vector<Move> played;
  std::vector<Move> better;

  [[nodiscard]] Side mover() const { return game.turn(); }
};

std::vector<Move> first_of(const std::vector<Move>& line, std::size_t plies) {
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(plies, line.size()))};
}

std::optional<Explanation> by_the_result(const Fork& fork, const Appraisal& better,
                                         const Appraisal& reply) {
  const Side enemy = opponent(fork.mover());
  std::vector<Move> line = first_of(fork.played, 1);
  const Game after = after_line(fork.game, line);
  if (after.outcome().winner == win_for(enemy))
    return {{Topic::Ending, words::review::repeats(), line}};
  if (const auto win = proved_win(after, enemy, reply); !win.empty()) {
    line.insert(line.end(), win.begin(), win.end());
    return {{Topic::WinAllowed, allowed_win(after, enemy, win), line}};
  }
  if (const auto win = proved_win(fork.game, fork.mover(), better); !win.empty())
    return {
        {Topic::WinMissed, words::review::misses_win(moves_by(fork.mover(), fork.game, win)), win}};
  if (reply.forced_win_for(enemy))
    return {{Topic::WinAllowed, words::review::allows_seen_win(side_name(enemy)), fork.played}};
  if (better.forced_win_for(fork.mover()))
    return {{Topic::WinMissed, words::review::misses_seen_win(), fork.better}};
  if (after.outcome().winner == Winner::Draw)
    return {{Topic::Ending, words::review::draws(), line}};
  return std::nullopt;
}

std::optional<Explanation> by_a_capture(const Fork& fork) {
  const Game after = after_line(fork.game, first_of(fork.played, 1));
  const std::size_t taken = after.moves().back().captured_soldiers().size();
  if (after.turn() != fork.mover()) {
    std::vector<Square> lost = men_won(after, std::span(fork.played).subspan(1));
    // A man whom the better move loses too is not this move's fault.
    const Game otherwise = after_line(fork.game, first_of(fork.better, 2));
    if (otherwise.moves().back().mover() != fork.mover() &&
        otherwise.moves().back().captured_soldiers().size() >= lost.size())
      lost.clear();
    if (lost.size() > taken)
      return {{Topic::MenLost,
               words::review::loses_men({.count = lost.size(),
                                         .reply = move_text(fork.played[1]),
                                         .squares = squares_phrase(lost)}),
               first_of(fork.played, 2), lost}};
  }
  const std::vector<Square> spared = men_won(fork.game, fork.better);
  if (spared.size() <= taken) return std::nullopt;
  return {{Topic::MenMissed,
           words::review::misses_men({.count = spared.size(), .squares = squares_phrase(spared)}),
           first_of(fork.better, 1), spared}};
}

/// The gap must be there on both of the last two plies, or it may be half of an exchange.
std::optional<Explanation> by_the_men_left(const Fork& fork) {
  const std::size_t plies = std::min(fork.played.size(), fork.better.size());
  const auto gained = [&](const std::vector<Move>& line, std::size_t length) {
    return men_gained(fork.game, first_of(line, length), fork.mover());
  };
  const auto gap = [&](std::size_t length) {
    return gained(fork.better, length) - gained(fork.played, length);
  };
  if (plies < 2 || gap(plies) <= 0 || gap(plies - 1) <= 0) return std::nullopt;
  const bool is_loss = gained(fork.played, plies) < 0;
  return {{is_loss ? Topic::MenLost : Topic::MenMissed, words::review::costs_men(gap(plies)),
           first_of(is_loss ? fork.played : fork.better, plies)}};
}

/// Any two moves differ in something. A difference is a reason only if it lasts: if the mover is
/// still worse off in that matter where the two lines end.
bool lasts(const Fork& fork, Motif motif) {
  const std::size_t plies = std::min(fork.played.size(), fork.better.size());
  const auto at_end = [&](const std::vector<Move>& line) {
    return footing(after_line(fork.game, first_of(line, plies)).position(), motif);
  };
  return (at_end(fork.better) - at_end(fork.played)) * (fork.mover() == Side::Defenders ? 1 : -1) >
         0;
}

/// The most telling deed of the move at `ply`: the mover's in the better line, or his opponent's in
/// the line played. It does not count if the other line does as much, with the same move or with
/// one of its own by then. Captures are judged by whole exchanges instead.
std::optional<Deed> deed_apart(const Fork& fork, std::size_t ply) {
  const bool is_reply = ply % 2 == 1;
  const Game& game = fork.game;
  const std::vector<Move>& line = is_reply ? fork.played : fork.better;
  const std::vector<Move>& other = is_reply ? fork.better : fork.played;
  if (ply >= line.size()) return std::nullopt;
  const Game before = after_line(game, first_of(line, ply));
  if ((before.turn() != fork.mover()) != is_reply) return std::nullopt;
  std::vector<Deed> deeds = deeds_of(before, line[ply]);
  const auto discount = [&](std::size_t at, Move move) {
    for (const Deed& like : deeds_of(after_line(game, first_of(other, at)), move))
      std::erase_if(deeds, [&](const Deed& deed) { return deed.motif == like.motif; });
  };
  if (ply > 0) discount(ply, line[ply]);
  for (std::size_t at = ply % 2; at <= ply && at < other.size(); at += 2) discount(at, other[at]);
  std::erase_if(deeds, [&](const Deed& deed) {
    // That the opponent can defend himself is no reproach.
    const bool only_defends = deed.motif == Motif::Parries || deed.motif == Motif::Rescues;
    return deed.motif == Motif::Captures || (is_reply && only_defends) || !lasts(fork, deed.motif);
  });
  return deeds.empty() ? std::nullopt : std::optional(deeds.front());
}

/// What the move itself gives away, where the better one does not. A man left open counts only if
/// the reply takes him.
std::optional<Explanation> by_its_harm(const Fork& fork) {
  const std::vector<Deed> shared = harms_of(fork.game, fork.better.front());
  for (Deed& harm : harms_of(fork.game, fork.played.front())) {
    if (std::ranges::count(shared, harm.motif, &Deed::motif) > 0) continue;
    if (!lasts(fork, harm.motif)) continue;
    if (harm.motif == Motif::Exposes &&
        men_gained(fork.game, first_of(fork.played, 2), fork.mover()) >= 0)
      continue;
    Message sentence = words::review::harms(harm.words);
    return about_deed(std::move(harm), std::move(sentence), first_of(fork.played, 1));
  }
  return std::nullopt;
}

/// The more telling of what the better line does at ply `own`, and what the opponent does just
/// after that ply in the line played.
std::optional<Explanation> by_a_deed(const Fork& fork, std::size_t own) {
  const bool later = own > 0;
  const auto allowed = deed_apart(fork, own + 1);
  const auto missed = deed_apart(fork, own);
  const bool is_answered = after_line(fork.game, first_of(fork.played, 1)).turn() != fork.mover();
  if (allowed && is_answered && (!missed || allowed->motif <= missed->motif)) {
    const std::string reply = move_text(fork.played[1]);
    return about_deed(*allowed,
                      later ? words::review::allows_later({.deed = allowed->words,
                                                           .later = move_text(fork.played[own + 1]),
                                                           .reply = reply})
                            : words::review::allows({.deed = allowed->words, .reply = reply}),
                      first_of(fork.played, own + 2));
  }
  if (!missed) return std::nullopt;
  return about_deed(*missed,
                    later ? words::review::misses_later({.best = move_text(fork.better[0]),
                                                         .deed = missed->words,
                                                         .later = move_text(fork.better[own])})
                          : words::review::misses(missed->words),
                    first_of(fork.better, own + 1));
}

}  // namespace

std::optional<Explanation> explain_error(const Game& game, Move move, const Appraisal& better,
                                         const Appraisal& reply) {
  Fork fork{game, {move}, better.line};
  fork.played.insert(fork.played.end(), reply.line.begin(), reply.line.end());
  if (auto found = by_the_result(fork, better, reply)) return found;
  if (auto found = by_a_capture(fork)) return found;
  if (auto found = by_its_harm(fork)) return found;
  auto deed = by_a_deed(fork, 0);
  if (deed && deed->motif < kFirstSoftMotif) return deed;
  if (auto found = by_the_men_left(fork)) return found;
  for (std::size_t ply = 2; !deed && ply < fork.better.size(); ply += 2)
    deed = by_a_deed(fork, ply);
  return deed;
}

}  // namespace tafl
