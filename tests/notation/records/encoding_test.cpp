#include "notation/records/encoding.hpp"

#include "reading.hpp"

namespace tafl::test {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

TEST(Encoding, TextIsUtf8WithOrWithoutAMark) {
  EXPECT_EQ(utf8_text("\xEF\xBB\xBF\xC3\x85sa").value(), "Åsa");
  EXPECT_EQ(utf8_text("Åsa \U0001F451").value(), "Åsa \U0001F451");
  for (const std::string_view other : {"\xFF\xFE\xC5\0s\0a\0"sv, "s\0a\0\n"sv, "\xC5sa"sv,
                                       "\xC0\xAF"sv, "\xED\xA0\x80"sv, "\xE2\x82"sv}) {
    EXPECT_FALSE(utf8_text(other).has_value()) << other;
    EXPECT_THAT(readings(other), ElementsAre(testing::EndsWith("save it as UTF-8")));
  }
}

TEST(Encoding, NoGameIsGivenOutWithGarbledTextOrCutShort) {
  const std::string ivan = "[Black \"\xC8\xE2\xE0\xED\"]\n";
  EXPECT_THAT(readings("1. d1-d3\n\n" + ivan + "1. h1-h3"),
              ElementsAre("line 3: the text is not UTF-8: save it as UTF-8"));
  const std::vector<std::string> late = readings(repeated("1. d1-d3\n", 300) + "f4-c4 {\xE9}");
  EXPECT_EQ(late.size(), 300);
  EXPECT_EQ(late.back(), "line 301: the text is not UTF-8: save it as UTF-8");
}

}  // namespace
}  // namespace tafl::test
