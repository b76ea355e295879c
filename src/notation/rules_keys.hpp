#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "rules/result.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// One "key:value" of a rules string, and the part of a rule set that it stands for.
struct RulesStringKey {
  std::string name;
  std::function<std::string(const RuleSet&)> write;
  std::function<Result<void>(std::string_view, RuleSet&)> read;

  [[nodiscard]] bool is_extension() const { return name.starts_with('x'); }
};

/// Every key but the size and the start, in the order in which they are read and written. The
/// extensions come last, so each refines what OpenTafl's own keys have said.
std::span<const RulesStringKey> rules_keys();

/// What a rules string means where it has no key.
RuleSet rules_string_defaults(const Setup& start);

}  // namespace tafl
