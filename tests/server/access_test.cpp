#include <fmt/core.h>
#include <sqlite3.h>

#include "community.hpp"
#include "store/folder.hpp"

namespace tafl::server {
namespace {

/// Each route, with a request that succeeds for whoever has the right, and the status for: a guest
/// with no token, a stranger with an account, a banned player and an ended session. The last two
/// are those of the player who would have the right. In paths and bodies, $NAME is filled in.
struct RouteCase {
  const char* method;
  const char* path;
  const char* body;
  std::array<int, 4> statuses;
};

constexpr int kOk = 200;  // Or 201.
constexpr std::array kAnyone{kOk, kOk, kOk, kOk};
constexpr std::array kGuestOrPlayer{kOk, kOk, 403, 401};
constexpr std::array kAnyAccount{401, kOk, kOk, 401};
constexpr std::array kAnyPlayer{401, kOk, 403, 401};
constexpr std::array kOwnerAlone{401, 403, 403, 401};

const RouteCase kCases[] = {
    {"GET", "/api/health", "", kAnyone},
    {"POST", "/api/games", "", kGuestOrPlayer},
    {"GET", "/api/games/$GAME", "", kAnyone},
    {"GET", "/api/games/$GAME/record", "", kAnyone},
    {"POST", "/api/games/$OPEN/join", R"({"invite": "$LINK"})", kGuestOrPlayer},
    {"POST", "/api/games/$WAITING/withdraw", "", kOwnerAlone},
    {"POST", "/api/games/$GAME/moves", R"({"move": "d1-d2", "ply": 0})", kOwnerAlone},
    {"POST", "/api/games/$GAME/resign", "", kOwnerAlone},
    {"POST", "/api/games/$GAME/offer", R"({"kind": "draw"})", kOwnerAlone},
    {"POST", "/api/games/$GAME/accept", R"({"kind": "draw"})", kOwnerAlone},
    {"POST", "/api/games/$GAME/decline", "", kOwnerAlone},
    {"POST", "/api/summaries", "", kAnyone},
    {"GET", "/api/games/$GAME/chat", "", kOwnerAlone},
    {"POST", "/api/games/$GAME/chat", R"({"text": "Hello"})", kOwnerAlone},
    {"POST", "/api/games/$GAME/chat/switch", R"({"on": false})", kOwnerAlone},

    {"POST", "/api/tournaments", R"({"name": "Cup"})", kGuestOrPlayer},
    {"GET", "/api/tournaments/$CUP", "", kAnyone},
    {"GET", "/api/tournaments/$CUP/standings.csv", "", kAnyone},
    {"POST", "/api/tournaments/$ENTERING/join", R"({"invite": "$ENTRY", "name": "Di"})",
     kGuestOrPlayer},
    {"POST", "/api/tournaments/$CUP/start", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/players/0/token", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/players/0/withdraw", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/pairings/0/play", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/pairings/0/result", "", kOwnerAlone},

    {"GET", "/api/tournaments/$CUP/games.otg", "", kAnyone},
    {"POST", "/api/tournaments/$CUP/settings", R"({"name": "Mug"})", kOwnerAlone},
    {"POST", "/api/tournaments/$SWISS/players", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/players/0/name", R"({"name": "Di"})", kOwnerAlone},
    {"POST", "/api/tournaments/$SWISS/players/0/round-off", R"({"round": 2})", kOwnerAlone},
    {"POST", "/api/tournaments/$DUE/next-round", "", kOwnerAlone},
    {"POST", "/api/tournaments/$SWISS/pair", R"({"first": 1, "second": 0})", kOwnerAlone},
    {"POST",
     "/api/tournaments/$CUP/pairings/0/report",
     R"({"first": {"winner": "draw"}})",
     {403, 403, 403, 401}},
    {"GET", "/api/tournaments/$CUP/organisers", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/organisers", R"({"name": "Di"})", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/organisers/$HELPER/remove", "", kOwnerAlone},
    {"GET", "/api/tournaments/$CUP/changes", "", kOwnerAlone},
    {"POST", "/api/tournaments/$CUP/changes/3/undo", "", kOwnerAlone},
    {"POST", "/api/clubs", R"({"name": "Birka"})", kAnyPlayer},
    {"GET", "/api/clubs/$CLUB", "", kAnyone},
    {"POST", "/api/clubs/$CLUB/settings", "", kOwnerAlone},
    {"POST", "/api/clubs/$CLUB/join", R"({"invite": "$WELCOME"})", kAnyPlayer},
    {"POST", "/api/clubs/$CLUB/members/Bo/role", R"({"manager": true})", kOwnerAlone},
    {"POST", "/api/clubs/$CLUB/members/Bo/remove", "", kOwnerAlone},
    {"GET", "/api/me/clubs", "", kAnyAccount},
    {"GET", "/api/lobby", "", kAnyone},
    {"POST", "/api/seeks", "", kAnyPlayer},
    {"POST", "/api/seeks/$CHALLENGE/accept", "", kOwnerAlone},
    {"POST", "/api/seeks/$CHALLENGE/withdraw", "", kOwnerAlone},

    {"POST", "/api/players", R"({"name": "Di", "password": "$PASSWORD"})", kAnyone},
    {"POST", "/api/sessions", R"({"name": "Bo", "password": "$PASSWORD"})", kAnyone},
    {"POST", "/api/recovery",
     R"({"name": "Bo", "recovery_code": "$CODE", "password": "$PASSWORD"})", kAnyone},
    {"GET", "/api/sessions", "", kAnyAccount},
    {"POST", "/api/sessions/current/end", "", kAnyAccount},
    {"POST", "/api/me/password", R"({"password": "$PASSWORD", "new_password": "$PASSWORD"})",
     kAnyAccount},
    {"POST", "/api/me/recovery-code", R"({"password": "$PASSWORD"})", kAnyAccount},
    {"POST", "/api/me/delete", R"({"password": "$PASSWORD"})", kAnyAccount},
    {"GET", "/api/me", "", kAnyAccount},
    {"GET", "/api/me/games", "", kAnyAccount},
    {"GET", "/api/me/tournaments", "", kAnyAccount},
    {"GET", "/api/me/export", "", kAnyAccount},
    {"GET", "/api/me/messages", "", kAnyAccount},
    {"POST", "/api/me/seats", "", kAnyPlayer},
    {"POST", "/api/me/settings", R"({"chat": false})", kAnyPlayer},
    {"POST", "/api/me/days-off", R"({"days": 1})", kAnyPlayer},
    // The keys are those of the example in RFC 8291. Nothing is sent, since no alert follows.
    {"POST", "/api/me/push",
     R"({"endpoint": "https://push.invalid/a", "keys": {"auth": "BTBZMqHH6r4Tts7J_aSIgg", "p256dh":
         "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"}})",
     kAnyPlayer},
    {"POST", "/api/me/push/stop", "", kAnyAccount},

    {"GET", "/api/players/Ann", "", kAnyone},
    {"GET", "/api/players/Ann/games", "", kAnyone},
    {"GET", "/api/players/Ann/ratings/classic", "", kAnyone},
    {"GET", "/api/leaderboards/classic", "", kAnyone},

    {"POST", "/api/players/Bo/block", R"({"blocked": true})", kAnyPlayer},
    {"POST", "/api/players/Bo/report", R"({"reason": "Rude"})", kAnyPlayer},
    {"GET", "/api/reports", "", kOwnerAlone},
    {"POST", "/api/reports/any/close", "", kOwnerAlone},
    {"POST", "/api/players/Bo/ban", R"({"banned": true})", kOwnerAlone},
    {"POST", "/api/players/Bo/rename", R"({"name": "Di"})", kOwnerAlone},
    {"POST", "/api/messages/any/remove", "", kOwnerAlone},
    {"POST", "/api/invitations", "", kOwnerAlone},
};

/// Ann is a moderator, and has a part in everything.
class Rights : public Community {
 protected:
  Rights() {
    const Json bo = accepted(post_json("/api/players", {{"name", "Bo"}, {"password", kPassword}}));
    const auto make = [&](const char* path, const Json& body, const std::string& token) {
      return accepted(post_json(path, body, token));
    };
    const Json game = make("/api/games", {{"side", "attackers"}}, ann_);
    const Table table{game["id"]};
    post_json(table.path("/join"), {{"invite", game["invite"]}}, bo["token"]);
    act(table, bo["token"], "offer", "draw");
    const Json open = make("/api/games", Json::object(), "");
    const Json entering = make("/api/tournaments", {{"name", "Later"}}, "");
    const Json cup = make("/api/tournaments", {{"name", "Cup"}}, ann_);
    const std::string path = "/api/tournaments/" + cup["id"].get<std::string>();
    post_json(path + "/join", {{"invite", cup["invite"]}, {"name", "Ann"}}, ann_);
    post_json(path + "/join", {{"invite", cup["invite"]}, {"name", "Bo"}});
    post(path + "/start", "", ann_);
    const auto swiss = [&](const char* action) {
      const std::string id =
          make("/api/tournaments", {{"name", "Open"}, {"format", "swiss"}}, ann_)["id"];
      post("/api/tournaments/" + id + "/players", R"({"players": [{"name": "A"}, {"name": "B"}]})",
           ann_);
      post("/api/tournaments/" + id + action, "", ann_);
      return id;
    };
    const std::string club = make("/api/clubs", {{"name", "Hedeby"}}, ann_)["id"];
    const std::string welcome = get("/api/clubs/" + club, ann_).at("invite");
    post_json("/api/clubs/" + club + "/join", {{"invite", welcome}}, bo["token"]);
    post("/api/sessions/current/end", "", ended_);
    names_ = {{"$GAME", game["id"]},
              {"$WAITING", make("/api/games", Json::object(), ann_)["id"]},
              {"$OPEN", open["id"]},
              {"$LINK", open["invite"]},
              {"$CUP", cup["id"]},
              {"$SWISS", swiss("/start")},
              {"$DUE", swiss("/settings")},
              {"$HELPER", post_json(path + "/organisers", {{"name", "Gro"}}, ann_).at("id")},
              {"$CLUB", club},
              {"$WELCOME", welcome},
              {"$ENTERING", entering["id"]},
              {"$ENTRY", entering["invite"]},
              {"$CHALLENGE", offer(bo["token"], {{"to", "Ann"}})},
              {"$CODE", bo["recovery_code"]},
              {"$PASSWORD", kPassword}};
    settings_.push_services = {"https://push.invalid"};
  }

  [[nodiscard]] std::string filled(std::string text) const {
    for (const auto& [name, value] : names_.items()) {
      for (std::size_t at = 0; (at = text.find(name)) != text.npos;)
        text.replace(at, name.size(), value.get<std::string>());
    }
    return text;
  }

  /// Each try starts from the same database.
  int status_of(const RouteCase& route, const std::string& token, bool is_banned = false) {
    const std::string path = store::database_path(settings_.data_folder);
    if (is_changed_ || is_banned) {
      service_.reset();
      if (saved_.empty()) saved_ = test::file_text(path);
      folder_.write("data/tafl.db", saved_);
      restart();
    }
    if (is_banned) execute("UPDATE players SET is_banned = 1 WHERE name = 'Ann'");
    const std::int64_t before = sqlite3_total_changes64(database_);
    const int status =
        send(make_request(route.method, filled(route.path), filled(route.body), token)).status;
    const bool has_written = sqlite3_total_changes64(database_) != before;
    EXPECT_FALSE(has_written && status >= 400);
    is_changed_ = has_written || is_banned;
    return status == 201 ? kOk : status;
  }

  std::string ann_ = sign_up_moderator("Ann");
  std::string ended_ = sign_in("Ann");
  std::string stranger_ = sign_up("Cy");
  Json names_;
  std::string saved_;
  bool is_changed_ = true;
};

TEST_F(Rights, TheTableHasEveryRoute) {
  for (const Route& route : service_->routes()) {
    const auto tries = [&](const RouteCase& one) {
      return one.method == route.method && match_path(route.pattern, one.path);
    };
    EXPECT_EQ(std::ranges::count_if(kCases, tries), 1) << route.method << ' ' << route.pattern;
  }
}

TEST_F(Rights, EachRouteLetsInWhomItShouldAndNobodyElse) {
  for (const RouteCase& route : kCases) {
    SCOPED_TRACE(fmt::format("{} {}", route.method, route.path));
    EXPECT_EQ(status_of(route, ann_), kOk);
    const std::array statuses{status_of(route, ""), status_of(route, stranger_),
                              status_of(route, ann_, true), status_of(route, ended_)};
    EXPECT_EQ(statuses, route.statuses);
    // Nor does a guest get further with a token of no worth, or with what is stored for no token.
    if (route.statuses[0] != kOk) {
      EXPECT_THAT(status_of(route, store::kNoToken), testing::AnyOf(401, 403));
    }
  }
}

}  // namespace
}  // namespace tafl::server
