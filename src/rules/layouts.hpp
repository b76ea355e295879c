#pragma once

#include <span>
#include <string_view>

#include "rules/result.hpp"
#include "rules/setup.hpp"

namespace tafl {

/// A named starting arrangement.
struct Layout {
  std::string_view name;
  int size;
  std::string_view position;
  bool is_ours = false;  // Designed for this project, since none of its size is known.
};

/// By size. The first of each size is its default.
std::span<const Layout> layouts();

Result<Setup> named_layout(std::string_view name);
Result<Setup> default_layout(int size);

}  // namespace tafl
