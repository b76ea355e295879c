#include "checks.hpp"
#include "fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  // With no format given, this covers detection too.
  fuzz::check_records(fuzz::text_of(data, size), std::nullopt);
  return 0;
}
