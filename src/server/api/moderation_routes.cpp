#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/players/invitations.hpp"
#include "server/players/name_rules.hpp"
#include "server/players/standing.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr std::size_t kMostBlocks = 1000;
constexpr std::size_t kMostOpenReports = 20;  // Of one player.
constexpr int kMostReportsShown = 20;
constexpr int kMessagesInReport = 50;

PlayerRow other_player(const Call& call) {
  PlayerRow other = call.world.players.named(call.parts[0]);
  if (other.id == call.caller.account) conflict(words::account::not_oneself());
  return other;
}

PlayerRow moderated_player(const Call& call) {
  PlayerRow other = other_player(call);
  if (call.world.players.is_moderator(other.id)) forbidden(words::account::is_moderator());
  return other;
}

Response block_player(const Call& call) {
  World& world = call.world;
  const store::BlockRow block{call.caller.account, other_player(call).id};
  if (call.fields({"blocked"}).get<bool>("blocked")) {
    if (world.store.rows<store::BlockRow>(block.player).size() >= kMostBlocks)
      conflict(words::account::too_many_blocks(kMostBlocks));
    world.store.save(block);
    world.lobby.withdraw_all(block.player, block.blocked);
  } else {
    world.store.erase(block);
  }
  world.changes.touch_player(block.player);
  return done();
}

/// To name a game is to show its chat to the moderators, which only one of its players may do.
Response report_player(const Call& call) {
  World& world = call.world;
  const Fields fields = call.fields({"reason", "game"});
  store::ReportRow report{.player = call.caller.account,
                          .reported = other_player(call).id,
                          .game = fields.get_if_any<std::string>("game"),
                          .created = world.settings.calendar(),
                          .reason = read_text(fields, "reason")};
  report.id = hash_of(report.player + report.reported + report.game + report.reason);
  if (!report.game.empty()) {
    const GameRow& game = world.rooms.find(report.game, call.now).row();
    const std::optional<Side> side = seat_of(game, call.caller);
    if (!side || game.seat(opponent(*side)).player != report.reported)
      forbidden(words::account::not_their_game());
  }
  if (world.store.all(store::kReportsBy, {report.player}).size() >= kMostOpenReports)
    conflict(words::account::too_many_reports(kMostOpenReports));
  world.store.save(report);
  world.changes.events.push_back({"player-reported", report.reported});
  return done();
}

Response list_reports(const Call& call) {
  World& world = call.world;
  Json reports = Json::array();
  for (const store::ReportRow& report :
       world.store.all(store::kOldestReports, {kMostReportsShown})) {
    Json messages = Json::array();
    // Up to the report, so that nobody can push the evidence out by writing more.
    auto chat =
        world.store.all(store::kMessagesUntil, {report.game, kMessagesInReport, report.created});
    std::ranges::reverse(chat);
    for (const store::MessageRow& message : chat)
      messages.push_back({{"id", message.id},
                          {"name", world.players.name_of(message.player)},
                          {"text", text_or_null(message.text)}});
    reports.push_back({{"id", report.id},
                       {"created", report.created},
                       {"by", world.players.name_of(report.player)},
                       {"player", world.players.name_of(report.reported)},
                       {"reason", report.reason},
                       {"game", text_or_null(report.game)},
                       {"messages", std::move(messages)}});
  }
  return json_response({{"reports", std::move(reports)}});
}

Response close_report(const Call& call) {
  call.world.store.erase(store::ReportRow{.id = call.parts[0]});
  return done();
}

Response ban_player(const Call& call) {
  set_banned(call.world, moderated_player(call), call.fields({"banned"}).get<bool>("banned"),
             call.now);
  return done();
}

Response give_name(const Call& call) {
  const std::string name =
      value_or_reject(player_name(call.fields({"name"}).get<std::string>("name")));
  rename_player(call.world, moderated_player(call), name, call.now);
  return json_response({{"name", name}});
}

Response remove_message(const Call& call) {
  if (auto message = call.world.store.row<store::MessageRow>(call.parts[0])) {
    message->text.clear();
    call.world.store.save(*message);
    call.world.changes.topics.insert({Topic::Kind::Chat, message->game});
    call.world.changes.events.push_back({"message-removed", message->id});
  }
  return done();
}

Response invite_player(const Call& call) {
  const Invitation invitation(call.world.settings.calendar());
  call.world.store.save(invitation.row);
  return json_response({{"invitation", invitation.code}}, Status::Created);
}

}  // namespace

std::vector<Route> moderation_routes() {
  using enum Access;
  return {
      {"POST", "/api/players/*/block", Player, block_player},
      {"POST", "/api/players/*/report", Player, report_player},
      {"GET", "/api/reports", Moderator, list_reports},
      {"POST", "/api/reports/*/close", Moderator, close_report},
      {"POST", "/api/players/*/ban", Moderator, ban_player},
      {"POST", "/api/players/*/rename", Moderator, give_name},
      {"POST", "/api/messages/*/remove", Moderator, remove_message},
      {"POST", "/api/invitations", Moderator, invite_player},
  };
}

}  // namespace tafl::server
