#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "rules/outcome.hpp"
#include "rules/piece.hpp"
#include "rules/setup.hpp"
#include "rules/square_set.hpp"

namespace tafl {

/// Squares with rules of their own. With no squares, the zone does not exist.
struct Zone {
  SquareSet squares;
  PieceSet may_stop = PieceSet::all();
  PieceSet may_cross = PieceSet::all();
  /// Who may stop or cross when his move starts outside the zone.
  PieceSet may_enter = PieceSet::all();
  /// Against whom a square stands in for the opposite piece, while a piece is on it and while not.
  PieceSet hostile_occupied;
  PieceSet hostile_empty;
  /// Whether a move from one connected part of the zone to another counts as entering.
  bool parts_are_separate = false;

  bool operator==(const Zone&) const = default;
};

enum class ZoneKind : std::uint8_t { Corners, Throne, AttackerCamps, DefenderCamps };

inline constexpr std::array kZoneKinds{ZoneKind::Corners, ZoneKind::Throne, ZoneKind::AttackerCamps,
                                       ZoneKind::DefenderCamps};

enum class Escape : std::uint8_t { Corner, Edge };

enum class KingStrength : std::uint8_t {
  Strong,           // Falls to enemies or hostile squares on four sides, so is safe on the edge.
  Middleweight,     // As Strong, but on the edge he falls to the sides that he has.
  GuardedByThrone,  // Strong on the throne and beside it, weak elsewhere.
  SparedByThrone,   // Strong on the throne only, which never stands in against him.
  Weak,             // Falls like a soldier.
};

struct KingRules {
  KingStrength strength = KingStrength::Strong;
  bool is_hammer = true;  // Captures as the piece that moves.
  bool is_anvil = true;   // Captures as the piece opposite.

  bool operator==(const KingRules&) const = default;
};

/// Whether a piece may hop over an adjacent enemy who is no king, knight or commander.
enum class Hop : std::uint8_t {
  Never,
  Restricted,  // Only from or to the throne, a corner or a camp of his own side.
  Free,
  Capturing,
};

enum class Shieldwall : std::uint8_t { Off, BetweenPieces, AlsoAgainstCorners };

/// What follows a capture.
enum class Berserk : std::uint8_t {
  Off,
  MayCapture,   // The piece may go on for as long as each move captures, or pass.
  MustCapture,  // He must go on if he can capture.
  MustMove,     // He must make another move, of any kind.
};

/// Where two attacking commanders or knights, or one and a hostile square, take a strong king.
enum class OfficerCapture : std::uint8_t {
  Anywhere,
  AwayFromThrone,  // Not on the throne, against no square but a corner, and no middleweight king.
};

enum class RepetitionRule : std::uint8_t {
  Ignore,
  Draw,
  Vary,
  DefendersLose,
  MoverLoses,
  MoverWins,
  /// The defenders may not bring back a board, whoever was to move on it. A move is judged before
  /// its captures are made.
  DefendersVary,
};

struct Repetition {
  RepetitionRule rule = RepetitionRule::Ignore;
  int occurrence = 3;  // The occurrence of a position at which the rule applies.
  bool counts_start = true;

  /// Whether the rule forbids moves, where the others end the game.
  [[nodiscard]] bool bars_moves() const {
    return rule == RepetitionRule::Vary || rule == RepetitionRule::DefendersVary;
  }
  /// Who has won a game that neither side can end on the board. Winner::None under the rules by
  /// which that depends on the order of the moves.
  [[nodiscard]] Winner winner_of_endless_play() const {
    if (rule == RepetitionRule::Ignore || rule == RepetitionRule::Draw) return Winner::Draw;
    return rule == RepetitionRule::DefendersLose ? Winner::Attackers : Winner::None;
  }
  bool operator==(const Repetition&) const = default;
};

inline constexpr int kNoSpeedLimit = 0;
inline constexpr int kNoMoveLimit = 0;
/// The move limit of games that nobody watches.
inline constexpr int kUnattendedMoveLimit = 200;

/// A game's rules and starting position, as a plain value. Switches, presets, rules files and rules
/// strings all edit one; Rules::compile checks it. Start from classic_rules().
struct RuleSet {
  /// A label for people. Nothing may decide a rule by it.
  std::string name;
  Setup start;

  Zone corners;
  Zone throne;
  Zone attacker_camps;
  Zone defender_camps;
  /// Squares that are never hostile to attackers, whatever zone they lie in.
  SquareSet harmless_to_attackers;

  Escape escape = Escape::Corner;
  KingRules king;
  PieceMap<int> speed_limit;  // In squares a move.
  PieceMap<Hop> hop;

  Shieldwall shieldwall = Shieldwall::Off;
  /// If false, filling the last square in front of a wall closes it too.
  bool shieldwall_needs_flank = true;
  bool linnaean_capture = false;
  Berserk berserk = Berserk::Off;
  /// Whether a king who has captured keeps the turn when he can escape but not capture again.
  bool escape_prolongs_run = true;
  OfficerCapture officer_capture = OfficerCapture::Anywhere;

  bool exit_fort = false;
  bool encirclement = false;
  bool no_escape = false;  // See rules/no_escape.hpp.
  Repetition repetition;
  int move_limit = kNoMoveLimit;  // Moves by each side.

  [[nodiscard]] int size() const { return start.size; }
  [[nodiscard]] const Zone& zone(ZoneKind kind) const;
  Zone& zone(ZoneKind kind);

  /// Replaces the start, side to move included. On a board of another size, each special square
  /// keeps its distance from the nearest edge or centre line.
  void set_start(const Setup& setup);

  bool operator==(const RuleSet&) const = default;
};

/// The game of the wooden set's leaflet.
RuleSet classic_rules();

inline constexpr PieceSet kPlainPieces{Piece::Attacker, Piece::Defender, Piece::King};

/// The plain pieces, and all others that can ever be on the board after this start.
PieceSet pieces_in_play(const Setup& start);

inline constexpr PieceSet kAttackingOfficers{make_piece(Side::Attackers, PieceKind::Commander),
                                             make_piece(Side::Attackers, PieceKind::Knight)};

inline bool has_attacking_officers(const Setup& start) {
  return !(pieces_in_play(start) & kAttackingOfficers).empty();
}

}  // namespace tafl
