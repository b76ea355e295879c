#include <fmt/core.h>

#include <map>
#include <random>
#include <set>

#include "cup.hpp"

namespace tafl::server {
namespace {

constexpr int kPlayers = 5;

struct PlainResult {
  std::string source;  // Empty while there is none.
  int winner = -1;     // A player's number, or -1 for neither.
  bool operator==(const PlainResult&) const = default;
};

/// The round, who attacks first, his opponent, and which of their games.
using PlainGame = std::array<int, 4>;
using PlainResults = std::map<PlainGame, PlainResult>;

/// Acts at random, and keeps beside the server a bare map of what each game's result should be.
class Model : public Cup {
 protected:
  void run(const char* format, bool is_match, unsigned seed) {
    SCOPED_TRACE(fmt::format("{}, match {}, seed {}", format, is_match, seed));
    random_.seed(seed);
    organise({},
             {{"format", format},
              {"match", is_match},
              {"rated", true},
              {"group_size", 3},
              {"advancing", 1}},
             sessions_[0]);
    for (int player = 0; player < kPlayers; ++player) enter(name_of(player), sessions_[player]);
    tokens_ = sessions_;
    results_.clear();
    boards_.clear();
    withdrawn_.clear();
    begin();
    for (int step = 0; step < 40 && !HasFailure(); ++step) {
      look();
      const int choice = below(20);
      if (view_["round_due"] == true && choice < 15) {
        accepted(order("next-round"));
      } else if (choice < 8) {
        play_online();
      } else if (choice < 18) {
        correct();
      } else if (choice == 18) {
        withdraw();
      } else {
        restart();
      }
    }
    look();
    for (const auto& [game, result] : results_) count_for_ratings(game, result, earlier_games_);
  }

  std::set<std::string> codes_;  // Of the refusals that were met.

 private:
  static std::string name_of(int player) { return fmt::format("Player{}", player); }
  static int attacker_in(const PlainGame& game) { return game[1 + game[3]]; }
  static int defender_in(const PlainGame& game) { return game[2 - game[3]]; }
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  PlainGame any_game() { return std::next(results_.begin(), below(results_.size()))->first; }

  static Json winner_json(const PlainGame& game, const PlainResult& result) {
    if (result.winner >= 0) return result.winner == attacker_in(game) ? "attackers" : "defenders";
    return result.source == "entered" ? Json("draw") : Json();
  }

  void play_online() {
    const PlainGame game = any_game();
    const bool is_next = game[3] == 0 || !results_[{game[0], game[1], game[2], 0}].source.empty();
    if (!results_[game].source.empty() || !is_next) return;
    const std::string id =
        post(fmt::format("{}/pairings/{}/play", path_, numbers_[game]), "", tokens_[game[1]])
            .at("game");
    if (below(3) == 0) return;
    const bool attacker_wins = below(2) == 0;
    accepted(act({id}, tokens_[attacker_wins ? defender_in(game) : attacker_in(game)], "resign"));
    results_[game] =
        boards_[id] = {"played", attacker_wins ? attacker_in(game) : defender_in(game)};
  }

  void correct() {
    const PlainGame game = any_game();
    const std::array<PlainResult, 4> choices{
        {{}, {"entered", -1}, {"entered", game[1]}, {"entered", game[2]}}};
    PlainResult wanted = choices[below(choices.size())];
    const Json verdict = wanted.source.empty()
                             ? Json()
                             : Json{{"winner", winner_json(game, wanted)}, {"forfeit", false}};
    const Json& id = view_["pairings"][numbers_[game]]["games"][game[3]]["id"];
    if (id.is_string() && wanted.winner >= 0 && boards_[id].winner == wanted.winner)
      wanted = boards_[id];
    const bool is_stale = below(8) == 0 && wanted != results_[game];
    const Answer answer = order(fmt::format("pairings/{}/result", numbers_[game]),
                                {{game[3] == 0 ? "first" : "return", verdict},
                                 {"version", is_stale ? Json(0) : view_["version"]}});
    ASSERT_FALSE(is_stale && answer.status == 200);
    change_and_perhaps_undo(answer, [&] { results_[game] = wanted; });
  }

  void withdraw() {
    const int player = below(kPlayers);
    change_and_perhaps_undo(order(fmt::format("players/{}/withdraw", player)),
                            [&] { withdrawn_.insert(player); });
  }

  void change_and_perhaps_undo(const Answer& answer, const std::function<void()>& change) {
    if (answer.status != 200) {
      codes_.insert(answer.at("code"));
      return;
    }
    const std::pair before(results_, withdrawn_);
    change();
    look();
    if (before == std::pair(results_, withdrawn_) || below(3) > 0) return;
    accepted(undo());
    std::tie(results_, withdrawn_) = before;
  }

  /// The draw is taken on trust, and nothing else.
  void look() {
    view_ = shown();
    PlainResults drawn;
    for (int number = 0; number < std::ssize(view_["pairings"]); ++number) {
      const Json& pairing = view_["pairings"][number];
      for (int leg = 0; !pairing["second"].is_null() && leg < std::ssize(pairing["games"]); ++leg) {
        const PlainGame game{pairing["round"], pairing["first"], pairing["second"], leg};
        PlainResult& result = drawn[game] = results_[game];
        const bool first_left = withdrawn_.contains(game[1]);
        const bool second_left = withdrawn_.contains(game[2]);
        if (result.source.empty() && (first_left || second_left))
          result = {"forfeit", first_left && second_left ? -1 : game[first_left ? 2 : 1]};
        numbers_[game] = number;
        EXPECT_EQ(pairing["games"][leg]["source"], text_or_null(result.source));
        EXPECT_EQ(pairing["games"][leg]["winner"], winner_json(game, result));
      }
    }
    results_ = drawn;
    check_table();
    check_boards();
    check_ratings();
  }

  void check_table() {
    if (view_["format"] == "groups") return;
    std::map<int, double> points;
    for (const Json& pairing : view_["pairings"]) {
      if (pairing["second"].is_null()) points[pairing["first"]] += 1;
    }
    for (const auto& [game, result] : results_) {
      const PlainResult& other = is_match_ ? results_.at({game[0], game[1], game[2], 1}) : result;
      const PlainResult nobody_came{"forfeit", -1};
      if (game[3] == 1 || result.source.empty() || other.source.empty() ||
          (result == nobody_came && other == nobody_came))
        continue;
      const bool is_won = result.winner >= 0 && result.winner == other.winner;
      for (const int player : {game[1], game[2]})
        points[player] += !is_won ? 0.5 : player == result.winner ? 1 : 0;
    }
    for (const Json& line : view_["standings"]) EXPECT_EQ(line["points"], points[line["player"]]);
  }

  /// Each online game shows its slot's result, any other is void, and only those in play are open.
  void check_boards() {
    std::map<std::string, Json> expected;
    for (const auto& [game, result] : results_) {
      const Json& id = view_["pairings"][numbers_[game]]["games"][game[3]]["id"];
      const Json winner = winner_json(game, result);
      if (!id.is_string()) continue;
      boards_[id];
      expected[id] = Json::array({result.source.empty() ? "playing"
                                  : winner.is_null()    ? "aborted"
                                                        : "over",
                                  winner});
    }
    std::array<Json, kPlayers> open_games;
    for (int player = 0; player < kPlayers; ++player)
      open_games[player] = me(tokens_[player])["games"];
    for (const auto& [id, own] : boards_) {
      const Json game = state({id});
      EXPECT_EQ(Json::array({game["stage"], game["winner"]}),
                expected.contains(id) ? expected[id] : Json::array({"aborted", nullptr}));
      const auto listings =
          std::ranges::count_if(open_games, [&](const Json& games) { return games.contains(id); });
      EXPECT_EQ(listings, game["stage"] == "playing" ? 2 : 0);
    }
  }

  /// For each player, his games and his wins.
  using Counts = std::array<std::array<int, 2>, kPlayers>;

  static void count_for_ratings(const PlainGame& game, const PlainResult& result, Counts& counts) {
    if (result.source != "played" && result.source != "entered") return;
    for (const int player : {game[1], game[2]}) ++counts[player][0];
    if (result.winner >= 0) ++counts[result.winner][1];
  }

  void check_ratings() {
    Counts counts = earlier_games_;
    for (const auto& [game, result] : results_) count_for_ratings(game, result, counts);
    for (int player = 0; player < kPlayers; ++player) {
      const Json all = ratings(name_of(player));
      const auto count = [&](const char* path) { return all.value(Json::json_pointer(path), 0); };
      EXPECT_EQ(count("/classic/games"), counts[player][0]);
      EXPECT_EQ(count("/classic/attackers/wins") + count("/classic/defenders/wins"),
                counts[player][1]);
    }
  }

  std::vector<std::string> sessions_{sign_up(name_of(0)), sign_up(name_of(1)), sign_up(name_of(2)),
                                     sign_up(name_of(3)), sign_up(name_of(4))};
  std::mt19937 random_{std::random_device()()};  // Each run seeds it.
  Json view_;
  PlainResults results_;
  std::map<PlainGame, int> numbers_;
  std::map<std::string, PlainResult> boards_;  // How each online game has ended, if it has.
  std::set<int> withdrawn_;
  Counts earlier_games_{};
};

TEST_F(Model, TheTableTheGamesAndTheRatingsAgreeWithIt) {
  unsigned seed = 0;
  for (int repeat = 0; repeat < 2; ++repeat) {
    for (const char* format : {"round-robin", "swiss", "groups", "knockout"}) {
      for (const bool is_match : {true, false}) run(format, is_match, ++seed);
    }
  }
  EXPECT_THAT(codes_, testing::UnorderedElementsAre("tournament.stale", "tournament.begun",
                                                    "server.no-first-result"));
}

}  // namespace
}  // namespace tafl::server
