#include "cup.hpp"

namespace tafl::server {
namespace {

class Clubs : public Cup {
 protected:
  Json page(const std::string& query = "") { return accepted(get(club_ + query, ann_)); }
  Answer join(const std::string& session, const Json& invite) {
    return post_json(club_ + "/join", {{"invite", invite}}, session);
  }

  /// The players finish in the order in which they are named. Ann enters with her account.
  void hold(const std::vector<std::string>& names) {
    organise({}, {{"club", id_}}, ann_);
    for (const std::string& name : names) enter(name, name == "Annie" ? ann_ : "");
    begin();
    finish_round();
  }

  std::string ann_ = sign_up("Ann");
  std::string bo_ = sign_up("Bo");
  std::string id_ =
      post_json("/api/clubs", {{"name", "Birka"}, {"season_start", 9}}, ann_).at("id");
  std::string club_ = "/api/clubs/" + id_;
};

TEST_F(Clubs, ASeasonAddsUpThePlacesOfItsFinishedEvents) {
  hold({"Annie", "Cy", "Di"});
  hold({"di", "ANNIE"});
  organise({"Cy", "Ed"}, {{"club", id_}}, ann_);
  const auto line = [](const char* name, int rank, int points, int events, int wins) {
    return Json{
        {"name", name}, {"rank", rank}, {"points", points}, {"events", events}, {"wins", wins}};
  };
  const Json table{line("ANNIE", 1, 4, 2, 1), line("di", 2, 3, 2, 1), line("Cy", 3, 2, 1, 0)};
  EXPECT_EQ(page()["table"], table);
  EXPECT_EQ(page()["season"], 2026);
  EXPECT_EQ(page()["events"][2]["winners"], Json::array({"Annie"}));
  skipped_days_ = 243;  // To the first of September.
  ann_ = sign_in("Ann");
  EXPECT_TRUE(page()["events"].empty());
  EXPECT_EQ(page("?season=2026")["table"], table);
  EXPECT_EQ(get(club_ + "?season=soon").status, 400);
}

TEST_F(Clubs, ACorrectionReachesTheSeason) {
  hold({"Cy", "Di"});
  beats(1, 0);
  EXPECT_EQ(page()["table"][0]["name"], "Di");
  order("pairings/0/result");
  EXPECT_TRUE(page()["table"].empty());
}

TEST_F(Clubs, MembersMayEnterItsEventsAndManagersOrganiseThem) {
  organise({}, {{"club", id_}}, ann_);
  EXPECT_FALSE(get(path_, bo_).json().contains("invite"));
  const Json invite = page()["invite"];
  accepted(join(bo_, invite));
  EXPECT_FALSE(get(club_, bo_).json().contains("invite"));
  EXPECT_EQ(post_json("/api/tournaments", {{"name", "X"}, {"club", id_}}, bo_).status, 403);
  invite_ = get(path_, bo_).at("invite");
  EXPECT_EQ(enter("Bo", bo_).status, 200);
  EXPECT_EQ(post(club_ + "/members/Ann/remove", "", ann_).json()["code"], "club.last-manager");
  post_json(club_ + "/members/Bo/role", {{"manager", true}}, ann_);
  EXPECT_EQ(get(path_, bo_).at("you"), "organiser");
  post(club_ + "/members/Bo/remove", "", ann_);
  EXPECT_EQ(join(bo_, invite).status, 403);
}

TEST_F(Clubs, NeitherAFurtherOrganiserNorAPlayerCanHelpHimself) {
  organise({"Cy", "Di"});
  begin();
  const Json seat{{"id", shown()["id"]},
                  {"token", order("organisers", {{"name", "Ann"}}).at("token")}};
  post_json("/api/me/seats", {{"tournaments", Json::array({seat})}}, ann_);
  EXPECT_EQ(post_json(path_ + "/settings", {{"club", id_}}, ann_).json()["code"],
            "tournament.first-organiser-only");
  EXPECT_EQ(post_json(path_ + "/players/0/name", {{"name", "Zed"}}, tokens_[0]).status, 403);
}

TEST_F(Clubs, ItOutlivesItsFoundersAccount) {
  hold({"Annie", "Cy"});
  join(bo_, page()["invite"]);
  order("players/0/name", {{"name", "Ann Secret"}});
  accepted(post_json("/api/me/delete", {{"password", kPassword}}, ann_));
  EXPECT_EQ(get(path_, bo_).at("you"), "organiser");
  for (const std::string& path : {club_, path_, path_ + "/changes"})
    EXPECT_THAT(get(path, bo_).text, testing::Not(testing::HasSubstr("Ann")));
}

}  // namespace
}  // namespace tafl::server
