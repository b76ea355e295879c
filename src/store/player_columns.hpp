#pragma once

#include "store/columns.hpp"
#include "store/player_rows.hpp"

namespace tafl::store {

template <>
struct Table<PlayerRow> {
  static constexpr std::string_view kName = "players";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("name", row.name);
    visit("name_key", row.name_key);
    visit("former_key", row.former_key);
    visit("password_hash", row.password_hash);
    visit("recovery_hash", row.recovery_hash);
    visit("created", row.created);
    visit("is_bot", row.is_bot);
    visit("is_banned", row.is_banned);
    visit("has_chat_off", row.has_chat_off);
    visit("away_until", row.away_until);
    visit("days_off_year", row.days_off_year);
    visit("days_off_taken", row.days_off_taken);
  }
};

template <>
struct Table<SessionRow> {
  static constexpr std::string_view kName = "sessions";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("token_hash", row.token_hash);
    visit("player", row.player);
    visit("created", row.created);
    visit("last_used", row.last_used);
    visit("agent", row.agent);
  }
};

template <>
struct Table<SeatRow> {
  static constexpr std::string_view kName = "seats";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("game", row.game);
    visit("side", row.side);
    visit("player", row.player);
    visit("created", row.created);
    visit("is_open", row.is_open);
    visit("is_listed", row.is_listed);
    visit("is_live", row.is_live);
    visit("has_rematch_offer", row.has_rematch_offer);
  }
};

template <>
struct Table<SeekRow> {
  static constexpr std::string_view kName = "seeks";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("player", row.player);
    visit("opponent", row.opponent);
    visit("created", row.created);
    terms_columns(row.terms, visit);
    visit("side", row.side);
    visit("is_match", row.is_match);
    visit("is_rated", row.is_rated);
    visit("preset", row.preset);
    visit("least_rating", row.least_rating);
    visit("most_rating", row.most_rating);
  }
};

template <>
struct Table<RatingRow> {
  static constexpr std::string_view kName = "ratings";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("player", row.player);
    visit("preset", row.preset);
    visit("rating", row.rating);
    visit("deviation", row.deviation);
    visit("volatility", row.volatility);
    visit("updated", row.updated);
    visit("games", row.games);
    visit("attackers_wins", row.tallies[0].wins);
    visit("attackers_draws", row.tallies[0].draws);
    visit("attackers_losses", row.tallies[0].losses);
    visit("defenders_wins", row.tallies[1].wins);
    visit("defenders_draws", row.tallies[1].draws);
    visit("defenders_losses", row.tallies[1].losses);
  }
};

template <>
struct Table<RatingChangeRow> {
  static constexpr std::string_view kName = "rating_changes";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("game", row.game);
    visit("side", row.side);
    visit("player", row.player);
    visit("opponent", row.opponent);
    visit("preset", row.preset);
    visit("number", row.number);
    visit("created", row.created);
    visit("old_rating", row.old_rating);
    visit("new_rating", row.new_rating);
    visit("score", row.score);
    visit("points", row.points);
    visit("deviation", row.deviation);
    visit("volatility", row.volatility);
    visit("opponent_points", row.opponent_points);
    visit("opponent_deviation", row.opponent_deviation);
    visit("advantage_points", row.advantage_points);
    visit("advantage_deviation", row.advantage_deviation);
  }
};

template <>
struct Table<AdvantageRow> {
  static constexpr std::string_view kName = "advantages";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("preset", row.preset);
    visit("points", row.points);
    visit("deviation", row.deviation);
    visit("games", row.games);
  }
};

template <>
struct Table<MessageRow> {
  static constexpr std::string_view kName = "messages";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("game", row.game);
    visit("side", row.side);
    visit("player", row.player);
    visit("created", row.created);
    visit("text", row.text);
    visit("is_sealed", row.is_sealed);
  }
};

template <>
struct Table<BlockRow> {
  static constexpr std::string_view kName = "blocks";
  static constexpr int kKeyColumns = 2;

  static void columns(auto& row, auto visit) {
    visit("player", row.player);
    visit("blocked", row.blocked);
  }
};

template <>
struct Table<ReportRow> {
  static constexpr std::string_view kName = "reports";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("id", row.id);
    visit("player", row.player);
    visit("reported", row.reported);
    visit("game", row.game);
    visit("created", row.created);
    visit("reason", row.reason);
  }
};

template <>
struct Table<SubscriptionRow> {
  static constexpr std::string_view kName = "subscriptions";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("session", row.session);
    visit("player", row.player);
    visit("endpoint", row.endpoint);
    visit("public_key", row.public_key);
    visit("secret", row.secret);
  }
};

template <>
struct Table<InvitationRow> {
  static constexpr std::string_view kName = "invitations";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("hash", row.hash);
    visit("created", row.created);
  }
};

template <>
struct Table<KeyRow> {
  static constexpr std::string_view kName = "keys";
  static constexpr int kKeyColumns = 1;

  static void columns(auto& row, auto visit) {
    visit("name", row.name);
    visit("secret", row.secret);
  }
};

}  // namespace tafl::store
