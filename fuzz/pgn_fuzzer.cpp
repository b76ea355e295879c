#include "checks.hpp"
#include "fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  fuzz::check_records(fuzz::text_of(data, size), RecordFormat::Pgn);
  return 0;
}
