#include "notation/records/writer.hpp"
#include "reading.hpp"

// The shortest form of each input on which a fuzzer found a fault.

namespace tafl::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(FuzzFindings, ABracketClosesAVariationOfTheGameBefore) {
  EXPECT_THAT(readings("1. h1-h3 f8-i8 (1. d1-d3)"),
              ElementsAre(HasSubstr("is not closed"), "d1-d3"));
}

TEST(FuzzFindings, ALineOfACommentEndsInASpace) {
  const Record record = only_game("[start-comment:two \nlines]\n1. h1-h3").record;
  EXPECT_EQ(only_game(pgn_text(record)).record.comment, "two \nlines");
}

}  // namespace
}  // namespace tafl::test
