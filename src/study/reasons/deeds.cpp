#include "study/reasons/deeds.hpp"

#include "notation/move_text.hpp"
#include "rules/names.hpp"
#include "search/tactics.hpp"
#include "study/lines.hpp"
#include "study/reasons/features.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

namespace say = words::deed;

/// A smaller change in the number of squares is not worth a sentence.
constexpr int kNotableKingRoom = 3;
constexpr int kNotableRoom = 4;
constexpr int kFewestFortMen = 2;

int length_of(const std::vector<Move>& route) {
  return route.empty() ? kLongestRoute + 1 : static_cast<int>(route.size());
}

auto named(const SquareSet& squares) {
  return squares_phrase(squares.squares());
}

/// Looks at the board before a move and after it.
class Observer {
 public:
  Observer(const Position& before, Move move, const Position& after)
      : before_(before), after_(after), move_(move), side_(before.turn()) {}

  std::vector<Deed> deeds(const PlayedMove& played) && {
    note_threats();
    note_men(played);
    note_cordon();
    side_ == Side::Attackers ? note_siege() : note_flight();
    note_room();
    std::ranges::sort(found_, {}, &Deed::motif);
    return std::move(found_);
  }

  std::vector<Deed> harms() && {
    if (side_ == Side::Attackers) {
      if (!cordon_of(before_).empty() && !is_walled_in(after_))
        add(Motif::OpensCordon, say::opens_cordon(square_name(move_.from)), {move_.from});
      if (const auto route = king_route(after_); length_of(route) < length_of(king_route(before_)))
        add_route(Motif::LeavesRoute, say::opens_route, route);
      if (const SquareSet open = sealed_corners(before_) - sealed_corners(after_); !open.empty())
        add(Motif::OpensCorner, say::opens_corner({.count = open.count(), .squares = named(open)}),
            open);
    }
    const SquareSet prey = prey_of(after_, opponent(side_)) - prey_of(before_, opponent(side_));
    if (!prey.empty())
      add(Motif::Exposes, say::exposes({.count = prey.count(), .squares = named(prey)}), prey);
    return std::move(found_);
  }

 private:
  void add(Motif motif, Message words, const SquareSet& squares, std::vector<Move> path = {}) {
    found_.push_back({motif, std::move(words), squares.squares(), std::move(path)});
  }

  template <typename Arguments>
  void add_route(Motif motif, Message (*words)(const Arguments&), const std::vector<Move>& route) {
    add(motif, words({.exit = square_name(route.back().to), .moves = route.size()}), {}, route);
  }

  void note_threats() {
    if (const Threat made = threat_of(after_, side_); made && !threat_of(before_, side_))
      add(Motif::Threatens, say::threatens(move_text(made.move)), {}, {made.move});
    const Side enemy = opponent(side_);
    if (const Threat met = threat_of(before_, enemy); met && !threat_of(after_, enemy))
      add(Motif::Parries, say::parries(move_text(met.move)), {}, {met.move});
  }

  void note_men(const PlayedMove& played) {
    SquareSet taken;
    for (const Square square : played.captured_soldiers()) taken.insert(square);
    if (!taken.empty())
      add(Motif::Captures, say::captures({.count = taken.count(), .squares = named(taken)}), taken);
    if (const SquareSet prey = prey_of(after_, side_) - prey_of(before_, side_); !prey.empty())
      add(Motif::Attacks, say::attacks({.count = prey.count(), .squares = named(prey)}), prey);
    const SquareSet hunted = prey_of(before_, opponent(side_));
    if (!hunted.empty() && prey_of(after_, opponent(side_)).empty())
      add(Motif::Rescues, say::rescues({.count = hunted.count(), .squares = named(hunted)}),
          hunted);
  }

  /// The attackers' deed is the defenders' run backwards.
  void note_cordon() {
    const bool attacks = side_ == Side::Attackers;
    const Position& looser = attacks ? before_ : after_;
    const Position& tighter = attacks ? after_ : before_;
    if (is_walled_in(looser)) return;
    if (const SquareSet cordon = cordon_of(tighter); !cordon.empty()) {
      add(attacks ? Motif::ClosesCordon : Motif::BreaksCordon,
          attacks ? say::closes_cordon() : say::breaks_cordon(), cordon);
    } else if (const SquareSet gaps = cordon_gaps(tighter);
               !gaps.empty() && cordon_gaps(looser).empty()) {
      const Square gap = gaps.squares().front();
      const std::string name = square_name(gap);
      add(attacks ? Motif::NarrowsCordon : Motif::HoldsGap,
          attacks ? say::narrows_cordon(name) : say::holds_gap(name), {gap});
    }
  }

  void note_siege() {
    if (const auto route = king_route(before_); length_of(route) < length_of(king_route(after_)))
      add_route(Motif::ShutsRoute, say::shuts_route, route);
    if (const SquareSet sealed = sealed_corners(after_) - sealed_corners(before_); !sealed.empty())
      add(Motif::SealsCorner, say::seals({.count = sealed.count(), .squares = named(sealed)}),
          sealed);
    if (const SquareSet crowd = king_crowders(after_);
        crowd.count() > king_crowders(before_).count())
      add(Motif::CrowdsKing, say::crowds_king(crowd.count()), crowd);
    if (const SquareSet lines = unguarded_lines(before_, move_.to);
        !lines.empty() && unguarded_lines(after_, move_.from).empty())
      add(Motif::GuardsLine, say::guards_line(square_name(move_.to)), lines);
  }

  void note_flight() {
    if (const auto route = king_route(after_); length_of(route) < length_of(king_route(before_)))
      add_route(Motif::OpensRoute, say::opens_route, route);
    const SquareSet fort = fort_men(after_);
    if (fort.count() >= kFewestFortMen && fort.count() > fort_men(before_).count())
      add(Motif::BuildsFort,
          say::builds_fort({.men = fort.count(), .square = square_name(after_.king())}), fort);

    const SquareSet& edge = before_.rules().edge();
    if (edge.contains(move_.from) || !edge.contains(move_.to)) return;
    if (move_.from == before_.king()) {
      add(Motif::ReachesEdge, say::reaches_edge(square_name(move_.to)), {move_.to});
    } else {
      add(Motif::BreaksOut, say::breaks_out(square_name(move_.to)), {move_.to});
    }
  }

  void note_room() {
    const bool attacks = side_ == Side::Attackers;
    const auto note = [&](Motif motif, auto say_change, const SquareSet& from, const SquareSet& to,
                          int least) {
      if ((to.count() - from.count()) * (attacks ? -1 : 1) < least) return;
      add(motif, say_change({.from = from.count(), .grows = !attacks, .to = to.count()}),
          attacks ? from - to : to - from);
    };
    note(attacks ? Motif::CrampsKing : Motif::FreesKing, say::king_room, king_room(before_),
         king_room(after_), kNotableKingRoom);
    note(attacks ? Motif::TakesRoom : Motif::WinsRoom, say::room, defenders_room(before_),
         defenders_room(after_), kNotableRoom);
  }

  const Position& before_;
  const Position& after_;
  Move move_;
  Side side_;
  std::vector<Deed> found_;
};

bool is_plain_turn(const Game& before, const Game& after) {
  return after.ply() > before.ply() && !after.is_over() && !before.position().in_run() &&
         !after.position().in_run();
}

}  // namespace

std::vector<Deed> deeds_of(const Game& game, Move move) {
  const Game after = after_line(game, {&move, 1});
  if (!is_plain_turn(game, after)) return {};
  return Observer(game.position(), move, after.position()).deeds(after.moves().back());
}

int footing(const Position& position, Motif motif) {
  // The first of two measures counts for more than any difference in the second.
  const auto ranked = [](int first, int second) { return first * kSquareIndexCount + second; };
  const int room = defenders_room(position).count();
  using enum Motif;
  switch (motif) {
    case Captures:
    case Attacks:
    case Rescues:
    case Exposes:
      return ranked(
          position.count(Side::Defenders) - position.count(Side::Attackers),
          prey_of(position, Side::Defenders).count() - prey_of(position, Side::Attackers).count());
    case Threatens:
    case Parries:
    case ShutsRoute:
    case OpensRoute:
    case LeavesRoute:
    case ReachesEdge:
    case GuardsLine: return ranked(-length_of(king_route(position)), king_room(position).count());
    case CrowdsKing:
    case CrampsKing:
    case FreesKing: return ranked(-king_crowders(position).count(), king_room(position).count());
    case SealsCorner:
    case OpensCorner: return -sealed_corners(position).count();
    case ClosesCordon:
    case BreaksCordon:
    case NarrowsCordon:
    case HoldsGap:
    case OpensCordon:
    case BreaksOut: return ranked(cordon_of(position).empty() ? 1 : 0, room);
    case BuildsFort: return fort_men(position).count();
    case TakesRoom:
    case WinsRoom: break;
  }
  return room;
}

std::vector<Deed> harms_of(const Game& game, Move move) {
  const Game after = after_line(game, {&move, 1});
  if (!is_plain_turn(game, after)) return {};
  return Observer(game.position(), move, after.position()).harms();
}

}  // namespace tafl
