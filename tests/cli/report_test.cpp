#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "notation/records/day.hpp"
#include "support/program.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;

std::string club_game(const std::string& tags, const std::string& moves = "1. d2-e2 d3-c3") {
  return tags + "\n[rules:dim:7 atkf:y start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n\n" + moves +
         "\n\n";
}

nlohmann::json report_of(const std::string& games, const char* player, const char* nodes = "0") {
  const ProgramRun run =
      run_tafl({"report", "-", "--player", player, "--nodes", nodes, "--json"}, games);
  EXPECT_EQ(run.status, 0) << run.err;
  return nlohmann::json::parse(run.out);
}

TEST(Report, CountsAPlayersGamesBySideInAnyLetterCase) {
  const std::string games =
      club_game("[attackers:Åsa]\n[defenders:Bo]\n[result:1]") +
      club_game("[attackers:ÅSA]\n[defenders:Bo]\n[result:0]", "1. b4-b5 d3-c3") +
      club_game("[attackers:Bo]\n[defenders:åsa]\n[result:1]") +
      club_game("[attackers:Bo]\n[defenders:Åsa]") +
      club_game("[attackers:Åsa B]\n[defenders:Bo]\n[result:1]");
  const nlohmann::json report = report_of(games, "åsA");
  EXPECT_EQ(report["attackers"],
            R"({"games":2,"wins":1,"draws":1,"losses":0,"unfinished":0,"score":0.75})"_json);
  EXPECT_EQ(report["defenders"],
            R"({"games":1,"wins":0,"draws":0,"losses":1,"unfinished":1,"score":0})"_json);
  // Her two first moves with the attackers mirror each other.
  EXPECT_EQ(report["openings"][0]["games"], 2);
  EXPECT_THAT(
      run_tafl({"report", "-", "--player", "Bo"}, games).out,
      testing::StartsWith("Bo scores 100% in 1 game with the attackers, and 17% in 3 games"));
  EXPECT_THAT(run_tafl({"report", "-", "--player", "Cy"}, games).err,
              HasSubstr("no game has a player named 'Cy'. The games name Bo, Åsa"));
}

TEST(Report, TheTrendFollowsTheDatesNotTheFile) {
  std::string games;
  for (int game = 0; game < 5; ++game)
    games += club_game("[attackers:Ann]\n[date:1.2.2026]\n[result:1]") +
             club_game("[attackers:Ann]\n[date:2025.12.31]\n[result:-1]");
  const nlohmann::json trend = report_of(games, "Ann")["trend"];
  ASSERT_EQ(trend.size(), 2U);
  EXPECT_EQ(trend[0]["losses"], 5);
  EXPECT_EQ(trend[1]["from"], "2026-02-01");
}

TEST(Report, CountsOnlyThePlayersOwnErrors) {
  const std::string game =
      "[attackers:Ann]\n[defenders:Bo]\n[rules:dim:7 atkf:y "
      "start:/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/]\n\n1. c4-c5 Kd4-a4\n\n2. c5-a5 Ka4-a1\n";
  EXPECT_EQ(report_of(game, "Ann", "5000")["errors"],
            R"([{"topic":"win-allowed","count":1,"attackers":1,"defenders":0}])"_json);
  EXPECT_TRUE(report_of(game, "Bo", "5000")["errors"].empty());
}

TEST(Report, ReadsDaysAsPeopleWriteThem) {
  for (const char* date : {"2025.12.31", "2025-12-31T18:00", "31.12.2025", "31/12/2025",
                           "12/31/2025 18:00", "31 Dec 2025", "December 31, 2025", "46022"})
    EXPECT_EQ(day_of(date), "2025-12-31") << date;
  EXPECT_EQ(day_of("2025.??.??"), "2025");
  for (const char* date : {"", "????.??.??", "3/4/2025", "spring", "1.2.25"})
    EXPECT_EQ(day_of(date), "") << date;
}

}  // namespace

}  // namespace tafl::test
