#include "rules/layouts.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

constexpr std::array kLayouts{
    Layout{"square5", 5, "/1t1t1/tT1Tt/2K2/tT1Tt/1t1t1/", true},
    Layout{"ring5", 5, "/1t1t1/t1T1t/1TKT1/t1T1t/1t1t1/"},
    Layout{"cross7", 7, "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/"},
    Layout{"cross9", 9, "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/"},
    Layout{"nielsen9", 9, "/4t4/1t2t2t1/2t3t2/3TTT3/tt1TKT1tt/3TTT3/2t3t2/1t2t2t1/4t4/"},
    Layout{"diamond", 11,
           "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/"},
    Layout{"berserk", 11,
           "/3ttttt3/5c5/11/t4T4t/t3NTT3t/tc1TTKTT1ct/t3TTT3t/t4T4t/11/5c5/3ttttt3/"},
    Layout{"bell", 11, "/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/"},
    Layout{"lewis", 11, "/4ttt4/4ttt4/5T5/5T5/tt3T3tt/ttTTTKTTTtt/tt3T3tt/5T5/5T5/4ttt4/4ttt4/"},
    Layout{"cross11", 11, "/3ttttt3/5t5/5T5/t4T4t/t4T4t/ttTTTKTTTtt/t4T4t/t4T4t/5T5/5t5/3ttttt3/"},
    Layout{"parlett", 13,
           "/4ttttt4/5t1t5/6t6/6T6/t3T3T3t/tt3TTT3tt/t1tT1TKT1Tt1t/tt3TTT3tt/t3T3T3t/6T6/6t6/5t1t5/"
           "4ttttt4/"},
    Layout{"org13", 13,
           "/3ttttttt3/6t6/13/t5T5t/t5T5t/t4TTT4t/tt1TTTKTTT1tt/t4TTT4t/t5T5t/t5T5t/13/6t6/"
           "3ttttttt3/"},
    Layout{"walker15", 15,
           "/5ttttt5/6ttt6/7t7/7t7/7T7/t5TTT5t/tt3T1T1T3tt/ttttTTTKTTTtttt/tt3T1T1T3tt/t5TTT5t/7T7/"
           "7t7/7t7/6ttt6/5ttttt5/"},
    Layout{"gates17", 17,
           "/2t3ttttt3t2/5t2t2t5/t7t7t/3t9t3/17/1t6T6t1/t6TTT6t/t5TTTTT5t/ttt2TTTKTTT2ttt/"
           "t5TTTTT5t/t6TTT6t/1t6T6t1/17/3t9t3/t7t7t/5t2t2t5/2t3ttttt3t2/",
           true},
    Layout{"cross17", 17,
           "/5ttttttt5/7ttt7/8t8/8t8/8T8/t7T7t/t6TTT6t/tt4T1T1T4tt/ttttTTTTKTTTTtttt/tt4T1T1T4tt/"
           "t6TTT6t/t7T7t/8T8/8t8/8t8/7ttt7/5ttttttt5/",
           true},
    Layout{"alea", 19,
           "/2t2t7t2t2/19/t4t7t4t/7t1t1t7/6t1T1T1t6/t1t2t7t2t1t/4t4T4t4/3t4T1T4t3/4T2T1T1T2T4/"
           "3t2T1TKT1T2t3/4T2T1T1T2T4/3t4T1T4t3/4t4T4t4/t1t2t7t2t1t/6t1T1T1t6/7t1t1t7/t4t7t4t/19/"
           "2t2t7t2t2/"},
};

}  // namespace

std::span<const Layout> layouts() {
  return kLayouts;
}

Result<Setup> named_layout(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Layout& layout : kLayouts) {
    if (layout.name == name) return parse_position(layout.position);
    names.push_back(layout.name);
  }
  return fail(unknown_name(words::name::layout(), name, names));
}

Result<Setup> default_layout(int size) {
  return check_board_size(size).and_then(
      [&] { return parse_position(std::ranges::find(kLayouts, size, &Layout::size)->position); });
}

}  // namespace tafl
