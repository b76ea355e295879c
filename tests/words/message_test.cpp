#include "words/message.hpp"

#include <gtest/gtest.h>

#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

TEST(Message, IsAnIdWithNamedArguments) {
  const Message message = words::refusal::off_board({.size = 7, .square = "k9"});
  EXPECT_EQ(message.id, "refusal.off-board");
  EXPECT_EQ(message.arguments->at(0).name, "size");
  EXPECT_EQ(english(message), "k9 is off the 7x7 board.");
  EXPECT_EQ(english(Message{}), "");
}

TEST(Message, AClauseChangesOnlyTheCataloguesOwnLetters) {
  EXPECT_EQ(english_clause(words::refusal::blocked("d4")), "blocked at d4");
  const Message nested =
      words::move::illegal({.move = "D1-D9", .reason = words::refusal::blocked("d4")});
  EXPECT_EQ(english(nested), "D1-D9: blocked at d4.");
  EXPECT_EQ(english_clause(nested), "D1-D9: blocked at d4");
}

TEST(Message, AUsersTextIsNeverAPattern) {
  EXPECT_EQ(english(words::refusal::blocked("{square} <b> '' #")), "Blocked at {square} <b> '' #.");
}

TEST(Message, CountsAndOrders) {
  EXPECT_EQ(english(words::ending::moves_made(1)), "Each side has made 1 move.");
  EXPECT_EQ(english(words::ending::moves_made(0)), "Each side has made 0 moves.");
  for (const auto& [number, word] :
       {std::pair{3, "third"}, {6, "6th"}, {11, "11th"}, {22, "22nd"}, {101, "101st"}})
    EXPECT_EQ(english(words::ending::nth_time(number)), std::string("the ") + word + " time");
}

TEST(Message, AnUnknownNameGetsTheNearestOrAll) {
  const std::array<std::string_view, 3> known{"copenhagen", "tablut", "brandubh"};
  EXPECT_EQ(english(unknown_name("game", "tablot", known)),
            "Unknown game 'tablot'; did you mean 'tablut'?");
  EXPECT_EQ(english_clause(unknown_name("game", "go", known)),
            "unknown game 'go'; choose from copenhagen, tablut, brandubh");
  EXPECT_EQ(english_clause(unknown_name("game", "go", {})), "unknown game 'go'");
}

}  // namespace
}  // namespace tafl
