#pragma once

#include <vector>

#include "rules/game.hpp"
#include "words/message.hpp"

// What one move does, as the board shows it.

namespace tafl {

/// The more telling come first.
enum class Motif : std::uint8_t {
  Threatens,
  Parries,
  Captures,
  ClosesCordon,
  BreaksCordon,
  ShutsRoute,
  OpensRoute,
  SealsCorner,
  BuildsFort,
  ReachesEdge,
  Attacks,
  Rescues,
  NarrowsCordon,
  HoldsGap,
  CrowdsKing,
  CrampsKing,
  FreesKing,
  BreaksOut,
  GuardsLine,
  TakesRoom,
  WinsRoom,
  // What a move does for the other side.
  OpensCordon,
  LeavesRoute,
  OpensCorner,
  Exposes,
};

/// Something that is so after a move and was not before it.
struct Deed {
  Motif motif;
  Message words;  // Without its subject: "seals the corner a1".
  std::vector<Square> squares;
  /// The threat, or the king's route, that is made or met.
  std::vector<Move> path;
};

/// What a legal move does for its side, the most telling first. None for a move that ends the game,
/// and none within a berserk run, where the other side has no move to fear.
std::vector<Deed> deeds_of(const Game& game, Move move);

/// How well the defenders stand in the matter that a motif is about. It is only for comparing.
int footing(const Position& position, Motif motif);

/// The same as deeds_of for what a move does against its side.
std::vector<Deed> harms_of(const Game& game, Move move);

}  // namespace tafl
