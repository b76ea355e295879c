#include "server/players/sessions.hpp"

#include <utility>

#include "server/http/responses.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

/// Tells a session that has ended from a guest's token, which is hexadecimal.
constexpr std::string_view kSessionPrefix = "session_";
constexpr std::int64_t kSessionLife = 365 * kSecondsInDay;  // Since its last use.
constexpr std::int64_t kUseNotedEvery = 60 * 60;
constexpr int kMostSessions = 1000;
constexpr std::size_t kLongestAgent = 200;
/// So that a crowd that comes at once cannot hold up the moves. The others wait for their next use.
constexpr std::size_t kMostUsesAtOnce = 200;

}  // namespace

bool Sessions::has_lapsed(const SessionRow& session) const {
  return calendar_() - session.last_used > kSessionLife;
}

Caller Sessions::caller_with(std::string_view token) {
  if (token.empty()) return {};
  if (!token.starts_with(kSessionPrefix)) return Caller::guest(token);
  const std::optional<SessionRow> session = store_.one(store::kSessionByHash, {hash_of(token)});
  const PlayerRow* const player = session ? players_.find(session->player) : nullptr;
  if (player == nullptr || has_lapsed(*session)) return {Caller::Kind::EndedSession};
  if (calendar_() - session->last_used > kUseNotedEvery && used_.size() < kMostUsesAtOnce)
    used_.insert(session->id);
  return {.kind = player->is_banned ? Caller::Kind::Banned : Caller::Kind::Player,
          .session = session->id,
          .account = player->id};
}

std::string Sessions::begin(const std::string& player, std::string_view agent) {
  for (const SessionRow& old : store_.all(store::kOldestSessionsOf, {player, kMostSessions - 1}))
    end(old);
  std::string token = std::string(kSessionPrefix) + new_secret();
  store_.save(SessionRow{new_id(), hash_of(token), player, calendar_(), calendar_(),
                         std::string(agent.substr(0, kLongestAgent))});
  return token;
}

std::vector<SessionRow> Sessions::of(const std::string& player) {
  std::vector<SessionRow> all = store_.all(store::kSessionsOf, {player});
  std::erase_if(all, [this](const SessionRow& one) { return has_lapsed(one); });
  return all;
}

void Sessions::end(const SessionRow& session) {
  store_.erase(session);
  store_.erase(store::SubscriptionRow{.session = session.id});
  changes_.touch_player(session.player);
}

void Sessions::end_all(const std::string& player, const std::string& except) {
  for (const SessionRow& session : store_.all(store::kSessionsOf, {player})) {
    if (session.id != except) end(session);
  }
}

void Sessions::note_uses() {
  for (const std::string& id : std::exchange(used_, {})) {
    std::optional<SessionRow> session = store_.row<SessionRow>(id);
    if (!session) continue;
    session->last_used = calendar_();
    store_.save(*session);
  }
}

void require_session(const Caller& caller, bool may_be_banned) {
  if (caller.kind == Caller::Kind::EndedSession)
    throw Rejection(Status::Unauthorized, words::account::session_ended());
  if (caller.session.empty()) throw Rejection(Status::Unauthorized, words::account::sign_in());
  if (caller.kind == Caller::Kind::Banned && !may_be_banned) forbidden(words::account::banned());
}

}  // namespace tafl::server
