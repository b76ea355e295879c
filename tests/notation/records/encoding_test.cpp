#include "notation/records/encoding.hpp"

#include <gtest/gtest.h>

namespace tafl {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, ReadsEachEncodingAsUtf8) {
  EXPECT_EQ(utf8_text("\xEF\xBB\xBF\xC3\x85sa"), "Åsa");
  EXPECT_EQ(utf8_text("\xFF\xFE\xC5\0s\0a\0"sv), "Åsa");
  EXPECT_EQ(utf8_text("\xFE\xFF\0\xC5\0s\0a"sv), "Åsa");
  EXPECT_EQ(utf8_text("\xC5\0s\0a\0"sv), "Åsa");
  EXPECT_EQ(utf8_text("\xFF\xFE\0\0\xC5\0\0\0"sv), "Å");
  EXPECT_EQ(utf8_text("\xC5sa \x96 \x80"), "Åsa – €");
}

TEST(Encoding, JoinsSurrogatesAndReplacesLoneOnes) {
  EXPECT_EQ(utf8_text("\xFF\xFE\x3D\xD8\x51\xDC"), "\U0001F451");
  EXPECT_EQ(utf8_text("\xFF\xFE\x3D\xD8z\0"sv), "\uFFFDz");
}

}  // namespace
}  // namespace tafl
