#include "notation/records/problem.hpp"

#include <fmt/core.h>

namespace tafl {

std::string Problem::message() const {
  std::string place;
  const auto add = [&](std::string_view unit, int number) {
    if (number != 0) place += fmt::format("{}{} {}", place.empty() ? "" : ", ", unit, number);
  };
  add("game", game);
  add("line", line);
  add("move", move);
  if (!text.empty()) place += fmt::format(" ({})", text);
  return place.empty() ? reason : place + ": " + reason;
}

}  // namespace tafl
