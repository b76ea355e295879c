#include "checks.hpp"
#include "fuzzer.hpp"
#include "variants/presets.hpp"
#include "variants/rules_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  const auto find_parent = [](std::string_view name) { return resolve_rules(name); };
  const Result<Variant> variant =
      parse_rules_file(fuzz::text_of(data, size), "fuzzed", find_parent);
  if (variant) fuzz::check_rules(variant->rules);
  return 0;
}
