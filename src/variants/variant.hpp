#pragma once

#include <string>

#include "rules/rule_set.hpp"

namespace tafl {

/// A rule set, and what its rules file says about it.
struct Variant {
  RuleSet rules;  // Its name is the file's, without ".toml".
  std::string title;
  std::string summary;
  std::string source;    // Whose rules these are.
  bool checked = false;  // Whether real games were replayed under them.
  int order = 0;         // Its place in a list of presets.
};

}  // namespace tafl
