#include "checks.hpp"
#include "fuzzer.hpp"
#include "notation/rules_string.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  if (const auto rules = parse_rules_string(fuzz::text_of(data, size))) fuzz::check_rules(*rules);
  return 0;
}
