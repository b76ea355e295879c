#include "checks.hpp"
#include "fuzzer.hpp"
#include "rules/validation.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  const Result<Setup> setup = parse_position(fuzz::text_of(data, size));
  if (!setup) return 0;
  fuzz::require(parse_position(position_text(*setup)).value_or(Setup{}) == *setup,
                "a position survives its text");
  RuleSet rules = classic_rules();
  rules.set_start(*setup);
  if (validate(rules)) fuzz::check_rules(rules);
  return 0;
}
