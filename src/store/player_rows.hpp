#pragma once

#include "store/rows.hpp"

namespace tafl::store {

// What is stored of players and of what goes on between them. A plain number for a time is Unix
// time. A player's id may outlive the player.

struct PlayerRow {
  std::string id;
  std::string name;
  std::string name_key;    // Equal for names that count as the same.
  std::string former_key;  // Of the name that a moderator took away. It still signs in.
  std::string password_hash;
  std::string recovery_hash;
  std::int64_t created = 0;
  bool is_bot = false;
  bool is_banned = false;
  bool has_chat_off = false;
  Millis away_until{};
  int days_off_year = 0;
  int days_off_taken = 0;  // In that year.
};

struct SessionRow {
  std::string id;
  std::string token_hash;
  std::string player;
  std::int64_t created = 0;
  std::int64_t last_used = 0;
  std::string agent;  // What the browser called itself.
};

/// Finds a player's games. An index on the games themselves would be rewritten at every move.
struct SeatRow {
  std::string game;
  Side side = Side::Attackers;
  std::string player;
  std::int64_t created = 0;
  bool is_open = false;
  bool is_listed = false;
  bool is_live = false;
  bool has_rematch_offer = false;  // From the opponent, after a slow game.
};

/// An open offer of a game, or a challenge. The game that comes of it takes its id.
struct SeekRow {
  std::string id;
  std::string player;
  std::string opponent;  // Empty if anyone may accept.
  std::int64_t created = 0;
  Terms terms;
  std::optional<Side> side;  // Its maker's.
  bool is_match = false;
  bool is_rated = false;
  std::string preset;  // Empty if the rules are no named game's.
  std::optional<int> least_rating;
  std::optional<int> most_rating;
};

struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
};

struct RatingRow {
  std::string player;
  std::string preset;
  double rating = 0;
  double deviation = 0;
  double volatility = 0;
  std::int64_t updated = 0;
  int games = 0;
  std::array<Tally, 2> tallies;  // By index_of(Side).
};

struct RatingChangeRow {
  std::string game;  // Its id, or its place in a tournament.
  Side side = Side::Attackers;
  std::string player;
  std::string opponent;
  std::string preset;
  int number = 0;  // Among the player's games of that preset, from 1.
  std::int64_t created = 0;
  int old_rating = 0;
  int new_rating = 0;

  // What it was worked out from, so that it can be again when an earlier result is corrected.
  double score = 0;
  double points = 0;
  double deviation = 0;
  double volatility = 0;
  double opponent_points = 0;
  double opponent_deviation = 0;
  double advantage_points = 0;
  double advantage_deviation = 0;
};

/// What having the attackers is worth in a named game, in rating points.
struct AdvantageRow {
  std::string preset;
  double points = 0;
  double deviation = 0;
  int games = 0;
};

struct MessageRow {
  std::string id;
  std::string game;
  Side side = Side::Attackers;
  std::string player;
  std::int64_t created = 0;
  std::string text;  // Empty once a moderator has removed it.
  bool is_sealed =
      false;  // Written before a seat changed hands, and so no longer shown in the game.
};

struct BlockRow {
  std::string player;
  std::string blocked;
};

struct ReportRow {
  std::string id;
  std::string player;
  std::string reported;
  std::string game;
  std::int64_t created = 0;
  std::string reason;
};

/// Where Web Push reaches a session's browser. The keys are in base 64 for URLs.
struct SubscriptionRow {
  std::string session;
  std::string player;
  std::string endpoint;
  std::string public_key;
  std::string secret;
};

struct InvitationRow {
  std::string hash;
  std::int64_t created = 0;
};

/// A private key of the server's own.
struct KeyRow {
  std::string name;
  std::string secret;
};

}  // namespace tafl::store
