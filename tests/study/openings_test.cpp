#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "notation/move_text.hpp"
#include "search/opening_book.hpp"
#include "search/player.hpp"
#include "study/lines.hpp"
#include "study/openings/book.hpp"
#include "study/position_key.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

OpeningLibrary library_of(std::string_view text, const char* preset) {
  OpeningLibrary library;
  RecordReader reader(text, {.rules = find_preset(preset)->rules});
  while (const auto next = reader.next()) library.add(next->value());
  return library;
}

OpeningPage page_after(const OpeningIndex& index, std::string_view moves) {
  return index.page(test::must(after_written_line(Game(index.rules()), moves)));
}

TEST(Openings, MergeMirrorImagesAndTranspositions) {
  const OpeningLibrary library = library_of(
      "d1-d3 f4-c4 h1-h3 f8-c8,0,0,White\n"
      "h1-h3 f4-c4 d1-d3 f8-i8,0,0,Black\n"
      "a4-c4 d6-d3,0,0,Draw\n"
      "f2-f3,0,0,Ongoing\n",
      "classic");
  ASSERT_EQ(library.indexes().size(), 1U);
  const OpeningIndex& index = library.indexes().front();

  const OpeningPage first = page_after(index, "");
  ASSERT_EQ(first.moves.size(), 2U);
  EXPECT_EQ(move_text(first.moves[0].move), "d1-d3");
  EXPECT_EQ(first.moves[0].results.games(), 3);
  EXPECT_EQ(first.moves[0].results.defenders_score(), 0.5);
  EXPECT_EQ(first.moves[1].results.defenders_score(), std::nullopt);

  EXPECT_EQ(page_after(index, "d1-d3 f4-c4 h1-h3").moves.size(), 2U);
  // Asked in another orientation, it answers in that one.
  const OpeningPage turned = page_after(index, "k8-i8");
  EXPECT_EQ(move_text(turned.moves.at(0).move), "h6-h9");
  EXPECT_EQ(turned.moves[0].examples, (std::vector{0, 2}));
}

TEST(Openings, TheKeyFollowsEveryKindOfMove) {
  Random random(9);
  for (int count = 0; count < 100; ++count) {
    Game game = test::must(Game::start(test::random_exotic_rules(random)));
    const std::vector<Symmetry> symmetries = symmetries_of(game.rule_set());
    PositionKey key(game.position(), symmetries);
    while (!game.is_over() && game.ply() < 40) {
      game.play(test::eventful_move(game, random));
      key.follow(game.moves().back(), game.position());
      ASSERT_EQ(key.value(), position_key(game));
    }
  }
}

TEST(Openings, MostRealCopenhagenGamesOpenAlike) {
  const std::string path = test::source_path("../shared/games/copenhagen.csv");
  if (!std::filesystem::exists(path)) GTEST_SKIP() << "the real games are absent";
  const OpeningLibrary library = library_of(test::file_text(path), "copenhagen");
  const OpeningPage page = page_after(library.indexes().front(), "");
  EXPECT_EQ(move_text(page.moves.front().move), "d1-d3");
  EXPECT_NEAR(100.0 * page.moves.front().results.games() / page.results.games(), 78, 1);
}

TEST(Book, EveryPresetHasOneOfLegalGames) {
  for (const Variant& preset : presets()) {
    const Game start = test::must(Game::start(preset.rules));
    const std::vector<BookGame> games = book_games(start.rules());
    EXPECT_GE(games.size(), 10U) << preset.rules.name;
    for (const BookGame& game : games) {
      EXPECT_EQ(line_of(after_line(start, game.moves)), game.moves) << preset.rules.name;
      EXPECT_NE(game.winner, Winner::None);
    }
  }
}

TEST(Book, VariesTheComputersOpenings) {
  ComputerPlayer player;
  const Game start = test::must(Game::start(classic_rules()));
  const OpeningIndex book = book_index(start.shared_rules()).value();
  std::set<Hash> openings;
  for (int seed = 0; seed < 20; ++seed) {
    Game game = start;
    while (game.ply() < 4) game.play(player.decide(game, kStrongestLevel, seed).move);
    EXPECT_GT(book.page(game).results.games(), 0);
    openings.insert(position_key(game));
  }
  EXPECT_GE(openings.size(), 8U);
}

}  // namespace
}  // namespace tafl
