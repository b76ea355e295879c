#include "server/api/player_views.hpp"
#include "server/api/routes.hpp"
#include "server/players/invitations.hpp"
#include "server/players/name_rules.hpp"
#include "server/players/passwords.hpp"
#include "server/players/standing.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

void count_password(const Call& call) {
  call.world.quotas.take_password(call.client, call.world.settings.clock());
}

/// What a browser keeps to show that it has been signed in before. Each has its own, and so its own
/// count of wrong guesses. A new password ends them all.
std::string device_token(const PlayerRow& player, const std::string& id = new_id()) {
  return id + '.' + derived_secret(player.password_hash, id);
}

Json signed_in(const Call& call, const PlayerRow& player) {
  if (!player.is_banned) call.world.presence.see(player.id, call.world.settings.clock());
  return {{"token", call.world.sessions.begin(player.id, call.request.header("user-agent"))},
          {"name", player.name},
          {"device", device_token(player)}};
}

/// Saves the player with a new code, which is told this once.
std::string renew_code(World& world, PlayerRow player) {
  std::string code = new_code();
  player.recovery_hash = hash_of_code(code);
  world.players.save(player);
  return code;
}

/// Gets the player as he is now, and the hash of the new password if there is one.
using WithPassword = std::function<Response(const Call&, PlayerRow, const std::string& new_hash)>;

struct PasswordCheck {
  PlayerRow player;
  std::string typed;
  std::string proof;  // As for Guesses.
  Rejection if_wrong;
  std::string next_password;
};

SlowWork check_password(const Call& call, PasswordCheck check, WithPassword if_right) {
  count_password(call);
  Guesses::Guess guess{check.player.id, call.client, check.proof};
  call.world.guesses.take(guess, call.world.settings.clock());
  return [check = std::move(check), guess = std::move(guess),
          if_right = std::move(if_right)]() -> Conclusion {
    const bool is_right = is_password(check.player.password_hash, check.typed);
    const std::string new_hash =
        is_right && !check.next_password.empty() ? hash_password(check.next_password) : "";
    return [=](const Call& later) {
      const PlayerRow* const player = later.world.players.find(check.player.id);
      if (!is_right || !player || player->password_hash != check.player.password_hash)
        throw Rejection(check.if_wrong);
      later.world.guesses.forgive(guess);
      return if_right(later, *player, new_hash);
    };
  };
}

/// A device that was left signed in must not be enough to take an account or to destroy it.
SlowWork confirm_password(const Call& call, const Fields& fields, WithPassword if_right,
                          std::string next_password = "") {
  return check_password(call,
                        {call.account(),
                         fields.get<std::string>("password"),
                         call.caller.session,
                         {Status::Forbidden, words::account::wrong_password()},
                         std::move(next_password)},
                        std::move(if_right));
}

/// Returns the invitation that it would use up, if it needs one.
std::optional<store::InvitationRow> require_may_register(World& world, const std::string& name,
                                                         const std::string& code) {
  const Registration registration = world.settings.registration;
  if (registration == Registration::Closed) forbidden(words::account::closed());
  std::optional<store::InvitationRow> invitation;
  if (registration == Registration::Invitation) {
    invitation = world.store.row<store::InvitationRow>(hash_of_code(code));
    if (!invitation || !Invitation::is_valid(*invitation, world.settings.calendar()))
      forbidden(words::account::needs_invitation());
  }
  world.players.require_free(name);
  return invitation;
}

SlowWork register_player(const Call& call) {
  const Fields fields = call.fields({"name", "password", "bot", "invitation"});
  const std::string name = value_or_reject(player_name(fields.get<std::string>("name")));
  const std::string password = value_or_reject(new_password(fields.get<std::string>("password")));
  const auto code = fields.get_if_any<std::string>("invitation");
  const bool is_bot = fields.get_if_any<bool>("bot");
  require_may_register(call.world, name, code);
  count_password(call);
  call.world.quotas.take_player(call.client, call.world.settings.clock());
  return [=]() -> Conclusion {
    return [=, hash = hash_password(password)](const Call& later) {
      World& world = later.world;
      if (const auto invitation = require_may_register(world, name, code))
        world.store.erase(*invitation);
      const PlayerRow player{.id = new_id(),
                             .name = name,
                             .name_key = name_key(name),
                             .password_hash = hash,
                             .created = world.settings.calendar(),
                             .is_bot = is_bot};
      Json json = signed_in(later, player);
      json["recovery_code"] = renew_code(world, player);
      world.changes.events.push_back({"player-registered", player.id});
      return json_response(json, Status::Created);
    };
  };
}

SlowWork sign_in(const Call& call) {
  const Fields fields = call.fields({"name", "password", "device"});
  const Rejection wrong(Status::Unauthorized, words::account::wrong_name_or_password());
  const auto password = fields.get<std::string>("password");
  // Names are public, so it gives nothing away that an unknown one is refused sooner.
  const std::optional<PlayerRow> player =
      call.world.players.signing_in_as(fields.get<std::string>("name"));
  if (!player) throw Rejection(wrong);
  const auto device = fields.get_if_any<std::string>("device");
  return check_password(
      call,
      {*player, password,
       same_hash(device, device_token(*player, device.substr(0, device.find('.')))) ? device : "",
       wrong},
      [](const Call& later, const PlayerRow& owner, const std::string&) {
        return json_response(signed_in(later, owner), Status::Created);
      });
}

PlayerRow owner_of_code(World& world, const std::string& name, const std::string& code) {
  std::optional<PlayerRow> player = world.players.signing_in_as(name);
  if (!player || !same_hash(player->recovery_hash, hash_of_code(code)))
    throw Rejection(Status::Unauthorized, words::account::wrong_code());
  return std::move(*player);
}

/// A code is too long to guess, so no count of wrong tries can keep its owner out.
SlowWork recover_account(const Call& call) {
  const Fields fields = call.fields({"name", "recovery_code", "password"});
  const auto name = fields.get<std::string>("name");
  const auto code = fields.get<std::string>("recovery_code");
  const std::string password = value_or_reject(new_password(fields.get<std::string>("password")));
  owner_of_code(call.world, name, code);
  count_password(call);
  return [=]() -> Conclusion {
    return [=, hash = hash_password(password)](const Call& later) {
      PlayerRow player = owner_of_code(later.world, name, code);
      player.password_hash = hash;
      later.world.sessions.end_all(player.id);
      Json json = signed_in(later, player);
      json["recovery_code"] = renew_code(later.world, player);
      return json_response(json, Status::Created);
    };
  };
}

SlowWork change_password(const Call& call) {
  const Fields fields = call.fields({"password", "new_password"});
  const auto change = [](const Call& later, PlayerRow player, const std::string& new_hash) {
    player.password_hash = new_hash;
    later.world.players.save(player);
    later.world.sessions.end_all(player.id, later.caller.session);
    return json_response({{"device", device_token(player)}});
  };
  return confirm_password(call, fields, change,
                          value_or_reject(new_password(fields.get<std::string>("new_password"))));
}

SlowWork replace_code(const Call& call) {
  return confirm_password(
      call, call.fields({"password"}), [](const Call& later, PlayerRow player, const std::string&) {
        return json_response({{"recovery_code", renew_code(later.world, std::move(player))}});
      });
}

SlowWork delete_account(const Call& call) {
  return confirm_password(call, call.fields({"password"}),
                          [](const Call& later, const PlayerRow& player, const std::string&) {
                            delete_player(later.world, player, later.now);
                            return done();
                          });
}

Response list_sessions(const Call& call) {
  return json_response({{"sessions", sessions_json(call.world, call.caller)}});
}

Response end_session(const Call& call) {
  World& world = call.world;
  const std::string& id = call.parts[0] == "current" ? call.caller.session : call.parts[0];
  const std::optional<SessionRow> session = world.store.row<SessionRow>(id);
  // Another player's is as good as one that has ended already.
  if (session && session->player == call.caller.account) world.sessions.end(*session);
  if (id == call.caller.session) world.presence.forget(call.caller.account);
  return done();
}

}  // namespace

std::vector<Route> session_routes() {
  using enum Access;
  return {
      {"POST", "/api/players", Anyone, register_player},
      {"POST", "/api/sessions", Anyone, sign_in},
      {"POST", "/api/recovery", Anyone, recover_account},
      {"GET", "/api/sessions", Account, list_sessions},
      {"POST", "/api/sessions/*/end", Account, end_session},
      {"POST", "/api/me/password", Account, change_password},
      {"POST", "/api/me/recovery-code", Account, replace_code},
      {"POST", "/api/me/delete", Account, delete_account},
  };
}

}  // namespace tafl::server
