#pragma once

#include "store/player_rows.hpp"
#include "store/query.hpp"
#include "store/tournament_rows.hpp"

namespace tafl::store {

// Every question that the server asks of the database, but for a row by its key. Each that a
// request can ask often is served by an index of schema.cpp.

// Players and sessions. ?1 is a player's id, unless the name says otherwise.
inline constexpr Select<PlayerRow> kPlayerByNameKey{"WHERE name_key = ?1 OR former_key = ?1"};
inline constexpr Count kIsModerator{"SELECT count(*) FROM moderators WHERE player = ?1"};
inline constexpr Select<SessionRow> kSessionByHash{"WHERE token_hash = ?1"};
inline constexpr Select<SessionRow> kSessionsOf{
    "WHERE player = ?1 ORDER BY last_used DESC, rowid DESC"};
/// All but the ?2 that were last used.
inline constexpr Select<SessionRow> kOldestSessionsOf{
    "WHERE player = ?1 ORDER BY last_used DESC, rowid DESC LIMIT -1 OFFSET ?2"};
inline constexpr Select<SubscriptionRow> kSubscriptionsOf{"WHERE player = ?1"};
/// All but his latest ?2.
inline constexpr Select<SubscriptionRow> kOldestSubscriptionsOf{
    "WHERE player = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2"};
inline constexpr Change kDropEndpoint{"DELETE FROM subscriptions WHERE endpoint = ?1"};

/// All that is a player's alone, but for sessions, offers and entries, of which others must hear.
inline constexpr std::array<Change, 9> kForgetPlayer{{
    {"DELETE FROM moderators WHERE player = ?1"},
    {"DELETE FROM seats WHERE player = ?1"},
    {"DELETE FROM further_organisers WHERE player = ?1"},
    {"DELETE FROM members WHERE player = ?1"},
    {"DELETE FROM ratings WHERE player = ?1"},
    {"DELETE FROM rating_changes WHERE player = ?1"},
    {"DELETE FROM messages WHERE player = ?1"},
    {"DELETE FROM blocks WHERE player = ?1 OR blocked = ?1"},
    {"DELETE FROM reports WHERE player = ?1 OR reported = ?1"},
}};

// Games and tournaments.
inline constexpr Select<SeatRow> kOpenSeatsOf{
    "WHERE player = ?1 AND is_open = 1 ORDER BY created DESC, rowid DESC"};
inline constexpr Select<SeatRow> kRematchSeatsOf{
    "WHERE player = ?1 AND has_rematch_offer ORDER BY rowid DESC LIMIT 100"};
inline constexpr Count kOpenSeatCount{
    "SELECT count(*) FROM seats WHERE player = ?1 AND is_open = 1"};
/// The latest ?4 before the game ?3, or of all if he has no such game. Listed ones alone if ?2.
inline constexpr Select<SeatRow> kPastSeatsOf{R"sql(
    WHERE player = ?1 AND is_open = 0 AND is_listed >= ?2 AND (created, rowid) < (
      coalesce((SELECT created FROM seats WHERE game = ?3 AND +player = ?1), 1 << 62),
      (SELECT rowid FROM seats WHERE game = ?3 AND +player = ?1))
    ORDER BY created DESC, rowid DESC LIMIT ?4)sql"};
inline constexpr SelectTexts kGamesToWatch{R"sql(
    SELECT game FROM seats WHERE is_open AND is_listed AND side = 'attackers'
    ORDER BY is_live DESC, created DESC LIMIT ?1)sql"};
/// At most ?2 of those with an absence or a warning that is due at ?1.
inline constexpr SelectTexts kGamesDue{R"sql(
    SELECT id FROM games WHERE absent_at <= ?1
    UNION ALL SELECT id FROM games WHERE warn_at <= ?1 LIMIT ?2)sql"};
inline constexpr SelectTexts kTournamentsOf{R"sql(
    SELECT id FROM tournaments WHERE organiser = ?1
    UNION SELECT tournament FROM further_organisers WHERE player = ?1
    UNION SELECT tournament FROM entrants WHERE player = ?1)sql"};
inline constexpr SelectTexts kTournamentsDue{"SELECT id FROM tournaments WHERE deadline <= ?1"};

// A tournament's log. ?1 is the tournament.

/// The latest ?3 before the number ?2.
inline constexpr Select<EditRow> kEditsBefore{
    "WHERE tournament = ?1 AND number < ?2 ORDER BY number DESC LIMIT ?3"};
inline constexpr Select<EditRow> kEditByNumber{"WHERE tournament = ?1 AND number = ?2"};
inline constexpr Select<EditedGameRow> kGamesOfEdit{
    "WHERE tournament = ?1 AND edit = ?2 ORDER BY pairing, leg"};
inline constexpr Change kForgetFormerNames{
    "UPDATE edits SET text_before = '', text_after = '' WHERE tournament = ?1 AND entrant = ?2"};

// Clubs. ?1 is a club, but for the memberships.

inline constexpr Select<MemberRow> kMembersOf{"WHERE club = ?1 ORDER BY rowid"};
inline constexpr Select<MemberRow> kMembershipsOf{"WHERE player = ?1 ORDER BY rowid"};
/// Those made from ?2 and before ?3, latest first.
inline constexpr SelectTexts kEventsOf{R"sql(
    SELECT id FROM tournaments WHERE club = ?1 AND created >= ?2 AND created < ?3
    ORDER BY created DESC, rowid DESC)sql"};
inline constexpr Count kFirstEventTime{
    "SELECT coalesce(min(created), 1 << 62) FROM tournaments WHERE club = ?1"};

// The lobby.
inline constexpr Select<SeekRow> kOpenSeeks{"WHERE opponent = '' ORDER BY rowid DESC LIMIT ?1"};
inline constexpr Select<SeekRow> kSeeksByOrTo{"WHERE player = ?1 OR opponent = ?1 ORDER BY rowid"};
/// Those made before ?1, and those with a clock that starts below ?2 milliseconds.
inline constexpr Select<SeekRow> kOldOrLiveSeeks{
    "WHERE created < ?1 OR base_ms BETWEEN 1 AND ?2 - 1"};

// Ratings. ?2 is a preset, but for the leaders.
inline constexpr Select<RatingRow> kRatingOf{"WHERE player = ?1 AND preset = ?2"};
inline constexpr Select<RatingChangeRow> kRatingChangeByNumber{
    "WHERE player = ?1 AND preset = ?2 AND number = ?3"};
/// Those of the player ?1 from the number ?3 on and of the player ?4 from ?5 on, in order of time.
inline constexpr Select<RatingChangeRow> kRatingChangesFrom{R"sql(
    WHERE (player = ?1 AND preset = ?2 AND number >= ?3) OR (player = ?4 AND preset = ?2 AND number >= ?5)
    ORDER BY rowid)sql"};
/// With the opponent ?3, counted up to ?4.
inline constexpr Count kMeetings{R"sql(
    SELECT count(*) FROM (
      SELECT 1 FROM rating_changes WHERE player = ?1 AND preset = ?2 AND opponent = ?3 LIMIT ?4))sql"};
/// The best ?4 in the preset ?1 whose deviation is above ?2, if ?3, or else is not.
inline constexpr Select<RatingRow> kLeaders{R"sql(
    WHERE preset = ?1 AND (deviation > ?2) = ?3
      AND (SELECT NOT is_banned FROM players WHERE id = player)
    ORDER BY rating DESC LIMIT ?4)sql"};

// Talk and order.
/// The latest ?2 of a game, latest first.
inline constexpr Select<MessageRow> kOpenMessages{
    "WHERE game = ?1 AND NOT is_sealed ORDER BY rowid DESC LIMIT ?2"};
/// The same, sealed or not, up to the time ?3.
inline constexpr Select<MessageRow> kMessagesUntil{
    "WHERE game = ?1 AND created <= ?3 ORDER BY rowid DESC LIMIT ?2"};
inline constexpr Change kSealMessages{"UPDATE messages SET is_sealed = 1 WHERE game = ?1"};
/// A player's first ?3 after the message ?2, or of all if he has no such message.
inline constexpr Select<MessageRow> kMessagesBy{R"sql(
    WHERE player = ?1 AND rowid > coalesce((SELECT rowid FROM messages WHERE id = ?2), 0)
    ORDER BY rowid LIMIT ?3)sql"};
inline constexpr Count kMessagesBySide{
    "SELECT count(*) FROM messages WHERE game = ?1 AND side = ?2"};
inline constexpr Change kTakeInMessages{
    "UPDATE messages SET player = ?1 WHERE game = ?2 AND side = ?3"};
inline constexpr Count kBlocksBetween{R"sql(
    SELECT count(*) FROM blocks
    WHERE (player = ?1 AND blocked = ?2) OR (player = ?2 AND blocked = ?1))sql"};
inline constexpr Select<ReportRow> kOldestReports{"ORDER BY rowid LIMIT ?1"};
inline constexpr Select<ReportRow> kReportsBy{"WHERE player = ?1"};

}  // namespace tafl::store
