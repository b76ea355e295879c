#include "notation/diagram.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace tafl::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Game game_with_a_capture() {
  Game game = game_from("/3t1/tT3/5/1K3/5/", Side::Attackers);
  play_moves(game, "d1-c1 b4-b5 c1-c2");
  return game;
}

TEST(Diagram, TextShowsSquaresTheLastMoveAndAKey) {
  const Game game = game_with_a_capture();
  EXPECT_EQ(diagram_text(game.position(), marks_of(game)),
            " 5  #  K  .  .  #\n"
            " 4  .  .  .  .  .\n"
            " 3  .  .  +  .  .\n"
            " 2  A  x [A] .  .\n"
            " 1  #  . [.] .  #\n"
            "    a  b  c  d  e\n"
            "\n"
            "# corner  + throne  A attacker  K king  x captured  [ ] last move\n");
}

TEST(Diagram, SvgHasRankOneAtTheBottom) {
  const std::string svg = diagram_svg(game_with_a_capture().position(), {.coordinates = false});
  EXPECT_THAT(svg, HasSubstr(R"(viewBox="0 0 216 216")"));
  EXPECT_THAT(svg, HasSubstr(R"svg(<g transform="translate(28 148)"><circle)svg"));  // a2.
  EXPECT_THAT(svg, HasSubstr(R"svg(<g transform="translate(68 28)"><path)svg"));     // b5.
  EXPECT_THAT(svg, Not(HasSubstr("<text")));
}

TEST(Diagram, ACaptionStaysText) {
  const std::string svg = diagram_svg(game_with_a_capture().position(), {.caption = "<b>Å&\x01"});
  EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;Å&#38;?</text>"));
  EXPECT_THAT(svg, Not(HasSubstr("<b>")));
}

TEST(Diagram, ACaptionIsTextWhateverItsBytes) {
  const Game game = Game::start(classic_rules()).value();
  for (const auto draw : {diagram_text, diagram_svg}) {
    const std::string drawn = draw(game.position(), {.caption = "é\uFFFE\x1B[2J\xFF\u009B."});
    EXPECT_NE(drawn.find("é??[2J??."), std::string::npos) << drawn;
    EXPECT_TRUE(is_diagram(drawn));
    EXPECT_FALSE(is_diagram("My notes\n" + drawn));
  }
}

}  // namespace
}  // namespace tafl::test
