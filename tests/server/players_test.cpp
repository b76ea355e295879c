#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <filesystem>

#include "community.hpp"
#include "server/players/invitations.hpp"
#include "server/players/name_rules.hpp"
#include "store/backup.hpp"
#include "store/folder.hpp"
#include "store/host_orders.hpp"
#include "support/paths.hpp"

namespace tafl::server {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class Accounts : public Community {};

Json credentials(const std::string& name, const std::string& password = kPassword) {
  return {{"name", name}, {"password", password}};
}

TEST(PlayerNames, ThoseThatLookOrReadAlikeAreOne) {
  const std::vector<std::pair<std::string, std::string>> twins{
      {"Astrid", "aSTRID"}, {"Åsa", "A\u030Asa"}, {"Åsa", "\u212Bsa"}, {"Straße", "STRASSE"},
      {"ＡＢ", "ab"},       {"ΟΔΟΣ", "οδος"},     {"ﬁn", "Fin"},       {"O'Brien", "O\u2019Brien"},
      {"Ann", " Ann "},     {"𝐀nn", "ann"}};
  for (const auto& [one, other] : twins)
    EXPECT_EQ(name_key(player_name(one).value()), name_key(player_name(other).value())) << one;
  EXPECT_NE(name_key("Åsa"), name_key("Asa"));
}

TEST(PlayerNames, AllOfANameCanBeSeen) {
  for (const char* name : {"Þórr", "李", "محمد علي", "हिन्दी", "Nguyễn", "J. R. 2", "x_y-z"})
    EXPECT_TRUE(player_name(name)) << name;
  for (const char* name : {"",
                           " ",
                           "..",
                           "a  b",
                           "a\u200Bb",
                           "a\u200Db",
                           "a\u00ADb",
                           "a\u3164",
                           "\u115F",
                           "a\uFE0F",
                           "a\u034F",
                           "a\u202Eb\u202C",
                           "a\u00A0b",
                           "a\u2800",
                           "a\tb",
                           "\u0301a",
                           "q\u0301\u0301\u0301\u0301",
                           "a/b",
                           "<b>",
                           "\xFF"})
    EXPECT_FALSE(player_name(name)) << name;
  EXPECT_TRUE(player_name(std::string(30, 'a')));
  EXPECT_FALSE(player_name(std::string(31, 'a')));
}

TEST_F(Accounts, ANameIsTakenOnceAndFoundInAnyCase) {
  const auto first =
      submit(make_request("POST", "/api/players", json_text(credentials("Björn Ås"))));
  const auto second =
      submit(make_request("POST", "/api/players", json_text(credentials("BJÖRN ÅS"))));
  EXPECT_THAT((std::vector{await(first).status, await(second).status}),
              testing::UnorderedElementsAre(201, 409));
  EXPECT_EQ(get("/api/players/bj%C3%B6rn%20%C3%A5s").json()["ratings"], Json::object());
  EXPECT_EQ(get("/api/players/%zz").status, 404);
  EXPECT_EQ(post_json("/api/sessions", credentials("björn ås")).status, 201);
  EXPECT_EQ(post_json("/api/sessions", credentials("björn ås", "wrong")).status, 401);
  EXPECT_EQ(post_json("/api/sessions", credentials("nobody")).status, 401);
  EXPECT_THAT(refusal(post_json("/api/players", credentials("Short", "1234567"))),
              HasSubstr("400 a password must have from 8"));
}

TEST_F(Accounts, APasswordIsHashedBesideTheGamesAndNeverStored) {
  const Table table = start();
  const auto slow =
      submit(make_request("POST", "/api/players", json_text(credentials("Ann", "pa\u0308ssword"))));
  EXPECT_EQ(slow->status, 0);
  EXPECT_EQ(submit(make_request("GET", table.path()))->status, 200);
  const Answer made = await(slow);
  EXPECT_EQ(post_json("/api/sessions", credentials("Ann", "pässword")).status, 201);
  service_.reset();
  const std::string all = test::file_text(store::database_path(settings_.data_folder)) + log_;
  EXPECT_THAT(all, HasSubstr("$argon2id$"));
  for (const std::string& secret : {std::string("ssword\""), std::string("pässword"),
                                    made.at("token"), made.at("recovery_code")})
    EXPECT_EQ(all.find(secret), all.npos) << secret;
}

TEST_F(Accounts, SessionsAreListedAndEndedAndANewPasswordEndsTheOthers) {
  const std::string laptop = sign_up("Ann");
  const std::string phone = sign_in("Ann");
  const std::string tablet = sign_in("Ann");
  const Json sessions = get("/api/sessions", tablet).json()["sessions"];
  ASSERT_EQ(sessions.size(), 3U);
  ASSERT_EQ(sessions[0]["current"], true);
  const std::string end_tablet = "/api/sessions/" + sessions[0]["id"].get<std::string>() + "/end";
  post(end_tablet, "", sign_up("Stranger"));
  EXPECT_EQ(get("/api/me", tablet).status, 200);
  post(end_tablet, "", laptop);
  EXPECT_EQ(get("/api/me", tablet).status, 401);

  FakeSocket socket;
  follow(socket, "me", phone);
  EXPECT_EQ(post_json("/api/me/password", {{"password", "wrong"}, {"new_password", "another one"}},
                      laptop)
                .status,
            403);
  EXPECT_EQ(post_json("/api/me/password",
                      {{"password", kPassword}, {"new_password", "another one"}}, laptop)
                .status,
            200);
  EXPECT_EQ(get("/api/me", phone).status, 401);
  EXPECT_EQ(followed(socket, "me"), "account.session-ended");
  EXPECT_EQ(get("/api/me", laptop).status, 200);
  EXPECT_EQ(post_json("/api/sessions", credentials("Ann")).status, 401);
  EXPECT_EQ(post_json("/api/sessions", credentials("Ann", "another one")).status, 201);
}

TEST_F(Accounts, ASessionLapsesAYearAfterItsLastUse) {
  const std::string used = sign_up("Ann");
  const std::string idle = sign_in("Ann");
  skipped_days_ = 300;
  me(used);
  pass(11s);
  skipped_days_ = 400;
  EXPECT_EQ(get("/api/me", used).status, 200);
  EXPECT_EQ(get("/api/me", idle).status, 401);
}

TEST_F(Accounts, ASessionThatEndsDuringAHashGetsNothingFromIt) {
  const std::string token = sign_up("Ann");
  const auto slow =
      submit(make_request("POST", "/api/me/delete", json_text({{"password", kPassword}}), token));
  submit(make_request("POST", "/api/sessions/current/end", "", token));
  EXPECT_EQ(await(slow).status, 401);
  EXPECT_EQ(get("/api/players/Ann").status, 200);
}

TEST_F(Accounts, ARecoveryCodeServesOnceHoweverItIsTyped) {
  const Answer made = post_json("/api/players", credentials("Ann"));
  std::string code = made.at("recovery_code");
  for (char& c : code) c = c == '-' ? ' ' : static_cast<char>(std::toupper(c));
  const Json request{{"name", "ann"}, {"recovery_code", code}, {"password", "another one"}};
  const Answer recovered = post_json("/api/recovery", request);
  EXPECT_EQ(me(recovered.at("token"))["name"], "Ann");
  EXPECT_EQ(get("/api/me", made.at("token")).status, 401);
  EXPECT_EQ(post_json("/api/recovery", request).status, 401);
  EXPECT_EQ(post_json("/api/sessions", credentials("Ann", "another one")).status, 201);
}

TEST_F(Accounts, GuessingIsSlowedAndTheOwnerStillGetsIn) {
  const std::string device = post_json("/api/players", credentials("Ann")).at("device");
  const std::string club = "203.0.113.7";
  for (int guess = 0; guess < 10; ++guess)
    ASSERT_EQ(post_from(club, "/api/sessions", credentials("Ann", "guess")).status, 401);
  EXPECT_EQ(post_from(club, "/api/sessions", credentials("Ann")).status, 429);
  EXPECT_EQ(post_from("203.0.113.8", "/api/sessions", credentials("Ann")).status, 201);
  Json known = credentials("Ann");
  known["device"] = "made up";
  EXPECT_EQ(post_from(club, "/api/sessions", known).status, 429);
  known["device"] = device;
  EXPECT_EQ(post_from(club, "/api/sessions", known).status, 201);
  // Nor do guesses with one device's token count against another's.
  Json borrowed = credentials("Ann", "guess");
  borrowed["device"] = post_from(club, "/api/sessions", known).at("device");
  for (int guess = 0; guess < 10; ++guess)
    ASSERT_EQ(post_from(club, "/api/sessions", borrowed).status, 401);
  EXPECT_EQ(post_from(club, "/api/sessions", borrowed).status, 429);
  EXPECT_EQ(post_from(club, "/api/sessions", known).status, 201);
  pass(61s);
  EXPECT_EQ(post_from(club, "/api/sessions", credentials("Ann")).status, 201);
}

TEST(Guessing, ManyAddressesGetOneTryEachAndCannotKeepTheOwnerOut) {
  Guesses guesses;
  int tries = 0;
  for (int guess = 0; guess < 5000; ++guess) {
    try {
      guesses.take({"ann", std::to_string(guess / 10)}, 1s);
      ++tries;
    } catch (const Rejection&) {
      continue;
    }
  }
  EXPECT_EQ(tries, 100 + 490);
  EXPECT_NO_THROW(guesses.take({"ann", "home"}, 1s));
}

TEST_F(Accounts, TheHostChoosesWhoMayRegister) {
  const std::string moderator = sign_up_moderator("Mod");
  settings_.registration = Registration::Invitation;
  restart();
  const auto enter = [&](const std::string& name, const std::string& code) {
    return post_json("/api/players",
                     {{"name", name}, {"password", kPassword}, {"invitation", code}})
        .status;
  };
  const std::string code = post("/api/invitations", "", moderator).at("invitation");
  const Invitation hosts(kNewYear);
  store::HostOrders(settings_.data_folder).add({hosts.row});
  const std::string old = post("/api/invitations", "", moderator).at("invitation");
  EXPECT_EQ(enter("Ann", ""), 403);
  EXPECT_EQ(enter("Mod", code), 409);
  EXPECT_EQ(enter("Ann", code), 201);
  EXPECT_EQ(enter("Bo", code), 403);
  EXPECT_EQ(enter("Bo", hosts.code), 201);
  skipped_days_ = 31;
  EXPECT_EQ(enter("Cy", old), 403);
  settings_.registration = Registration::Closed;
  restart();
  EXPECT_EQ(enter("Cy", post("/api/invitations", "", moderator).at("invitation")), 403);
  EXPECT_EQ(post_json("/api/sessions", credentials("Ann")).status, 201);
}

TEST_F(Accounts, ADatabaseOfVersion1KeepsItsLinksAndItsSeatsCanBeTakenIn) {
  const std::string sql =
      test::file_text(test::source_path("tests/store/samples/version-1-links.sql"));
  const Json links = Json::parse(sql.substr(sql.rfind('{')));
  start_from(sql);

  const Table table{links["game"], links["attackers"], links["defenders"]};
  const std::string cup = "/api/tournaments/" + links["tournament"].get<std::string>();
  play(table, 1, 3);
  EXPECT_EQ(state(table)["defenders"]["name"], "Björn");
  EXPECT_EQ(post_json(Table{links["waiting"]}.path("/join"), {{"invite", links["invite"]}}).status,
            200);
  EXPECT_EQ(post_json(cup + "/join", {{"invite", links["entry"]}, {"name", "Bo"}}).status, 200);

  const auto seat = [&](const char* id, const char* token) {
    return Json{{"id", links[id]}, {"token", links[token]}};
  };
  const Json seats{
      {"games", {seat("game", "invite"), seat("game", "defenders"), seat("game", "attackers")}},
      {"tournaments", {seat("tournament", "organiser"), seat("tournament", "entrant")}}};
  EXPECT_EQ(post_json("/api/me/seats", seats, sign_up("Ann")).json(),
            (Json{{"games", {false, true, false}}, {"tournaments", {true, true}}}));
  EXPECT_EQ(post_json("/api/me/seats", seats, sign_up("Thief")).json()["tournaments"],
            (Json{false, false}));

  const std::string elsewhere = sign_in("Ann");
  EXPECT_EQ(me(elsewhere)["games"][table.id]["awaits"], true);
  play({table.id, table.attackers, elsewhere}, 3, 5);
  play(table, 5, 6);
  EXPECT_EQ(state(table)["defenders"]["name"], "Ann");
  EXPECT_EQ(get("/api/me/tournaments", elsewhere).json()["tournaments"][0]["entered_as"], "Astrid");
  EXPECT_EQ(post_json(cup + "/join", {{"invite", get(cup, elsewhere).at("invite")}, {"name", "Cy"}})
                .status,
            200);
  EXPECT_EQ(post(cup + "/start", "", elsewhere).status, 200);
  // Games by link stay unlisted.
  EXPECT_EQ(get("/api/players/Ann/games").json()["games"], Json::array());
  EXPECT_EQ(get("/api/lobby").json()["games"], Json::object());
}

TEST_F(Accounts, TakingInAGameBringsTheReturnGameThatHasBegunSince) {
  const Table first = start(R"("match": true)");
  const std::string second = act(first, first.attackers, "resign").at("next");
  const std::string ann = sign_up("Ann");
  post_json("/api/me/seats",
            {{"games", Json::array({{{"id", first.id}, {"token", first.defenders}}})}}, ann);
  EXPECT_EQ(me(ann)["games"][second]["side"], "attackers");
}

TEST_F(Accounts, TakingInAPlaceInATournamentBringsWhatWasWrittenInItsGames) {
  const Answer made = post("/api/tournaments", R"({"name": "Cup"})");
  const std::string cup = "/api/tournaments/" + made.at("id");
  const auto enter = [&](const char* name) {
    return post_json(cup + "/join", {{"invite", made.at("invite")}, {"name", name}}).at("token");
  };
  const std::string guest = enter("Ann");
  const std::string opponent = enter("Bo");
  post(cup + "/start", "", made.at("token"));
  const Table table{post(cup + "/pairings/0/play", "", guest).at("game")};
  post_json(table.path("/chat"), {{"text", "As a guest"}}, guest);

  const std::string ann = sign_up("Ann");
  post_json("/api/me/seats",
            {{"tournaments", Json::array({{{"id", made.at("id")}, {"token", guest}}})}}, ann);
  EXPECT_EQ(get("/api/me/messages", ann).json()["messages"].size(), 1U);
  post_json("/api/me/delete", {{"password", kPassword}}, ann);
  EXPECT_EQ(get(table.path("/chat"), opponent).json()["messages"], Json::array());
}

TEST_F(Accounts, TheSampleOfVersion4KeepsItsPlayers) {
  start_from(test::file_text(test::source_path("tests/store/samples/version-4.sql")));
  const std::string token = sign_in("Astrid");
  const Json exported = get("/api/me/export", token).json();
  EXPECT_EQ(exported["games"].size(), 2U);
  EXPECT_EQ(get("/api/me/messages", token).json()["messages"][0]["text"], "Skål");
  EXPECT_EQ(exported["account"]["ratings"]["brandubh"]["attackers"]["wins"], 1);
  EXPECT_EQ(get("/api/lobby").json()["seeks"].front()["min_rating"], 1400);
}

TEST_F(Accounts, ANewLinkFromTheOrganiserTakesAPlaceFromItsAccount) {
  const std::string ann = sign_up("Ann");
  const Answer made = post("/api/tournaments", R"({"name": "Cup"})");
  const std::string cup = "/api/tournaments/" + made.at("id");
  post_json(cup + "/join", {{"invite", made.at("invite")}, {"name", "Ann"}}, ann);
  EXPECT_EQ(
      post_json(cup + "/join", {{"invite", made.at("invite")}, {"name", "Twice"}}, ann).status,
      409);
  post_json(cup + "/join", {{"invite", made.at("invite")}, {"name", "Bo"}});
  post(cup + "/start", "", made.at("token"));
  const Table table{post(cup + "/pairings/0/play", "", ann).at("game")};
  EXPECT_EQ(me(ann)["games"].size(), 1U);
  post_json(table.path("/chat"), {{"text", "Between us"}}, ann);
  const std::string link = post(cup + "/players/0/token", "", made.at("token")).at("token");
  EXPECT_EQ(get(table.path("/chat"), link).json()["messages"], Json::array());
  EXPECT_EQ(act(table, ann, "resign").status, 403);
  EXPECT_EQ(me(ann)["games"].size(), 0U);
}

TEST_F(Accounts, AnExportHasEverythingInPagesAndABackupHasItToo) {
  const std::string ann = sign_up("Ann");
  const std::string bo = sign_up("Bo");
  std::set<std::string> played;
  for (int game = 0; game < 205; ++game) played.insert(decide(ann, bo, Side::Attackers).id);
  const Table open = meet(ann, bo);
  played.insert(open.id);
  post_json(open.path("/chat"), {{"text", "Hello"}}, ann);

  const Json first = get("/api/me/export", ann).json();
  const Json second = get("/api/me/export?before=" + first["more"].get<std::string>(), ann).json();
  std::multiset<std::string> exported;
  for (const Json& page : {first, second}) {
    for (const Json& game : page["games"]) exported.insert(game["id"].get<std::string>());
  }
  EXPECT_TRUE(std::ranges::equal(exported, played));
  EXPECT_EQ(second["more"], nullptr);
  EXPECT_EQ(second["games"][0]["line"], test::endless_move(0) + " " + test::endless_move(1));
  for (int message = 1; message < 500; ++message)
    post_json(open.path("/chat"), {{"text", "More"}}, ann);
  post_json(Table{second["games"][0]["id"]}.path("/chat"), {{"text", "Goodbye"}}, ann);
  const Json messages = get("/api/me/messages", ann).json();
  EXPECT_EQ(messages["messages"][0]["text"], "Hello");
  EXPECT_EQ(get("/api/me/messages?after=" + messages["more"].get<std::string>(), ann)
                .json()["messages"]
                .back()["text"],
            "Goodbye");
  EXPECT_EQ(first["account"]["ratings"]["classic"]["games"], 205);

  const test::TemporaryFolder copy;
  EXPECT_TRUE(
      store::back_up(settings_.data_folder, store::database_path(copy.path())).copy.is_whole());
  settings_.data_folder = copy.path();
  restart();
  EXPECT_EQ(get("/api/me/export", ann).json(), first);
  service_.reset();
}

TEST_F(Accounts, DeletionLeavesTheOpponentHisGamesAndNoTraceOfTheName) {
  const std::string gone = sign_up("Gudrun");
  const std::string bo = sign_up("Bo");
  const Table past = decide(gone, bo, Side::Attackers);
  const Table open = meet(gone, bo, {{"match", true}});
  play(open, 0, 2);
  post_json(open.path("/chat"), {{"text", "Gudrun was here"}}, gone);
  const Answer cup = post("/api/tournaments", R"({"name": "Cup"})");
  post_json("/api/tournaments/" + cup.at("id") + "/join",
            {{"invite", cup.at("invite")}, {"name", "Gudrun"}}, gone);
  post_json("/api/games", {{"name", "Gudrun"}}, gone);
  offer(gone);

  EXPECT_EQ(post_json("/api/me/delete", {{"password", "wrong"}}, gone).status, 403);
  ASSERT_EQ(post_json("/api/me/delete", {{"password", kPassword}}, gone).status, 200);
  EXPECT_EQ(get("/api/me", gone).status, 401);
  EXPECT_EQ(state(past)["attackers"]["name"], "");
  EXPECT_EQ(state(open)["reason"], "forfeit");
  EXPECT_EQ(state(open)["next"], nullptr);
  EXPECT_EQ(ratings("Bo")["classic"]["games"], 2);
  EXPECT_EQ(get("/api/me/games", bo).json()["games"].size(), 2U);
  EXPECT_EQ(get("/api/lobby").json()["seeks"], Json::object());
  EXPECT_EQ(act(past, bo, "offer", "rematch").status, 403);
  service_.reset();
  EXPECT_EQ(test::file_text(store::database_path(settings_.data_folder)).find("udrun"),
            std::string::npos);
  restart();
  EXPECT_EQ(get("/api/me/games", sign_up("Gudrun")).json()["games"], Json::array());
}

}  // namespace
}  // namespace tafl::server
