#include "support/damage.hpp"

#include <fstream>

#include "support/program.hpp"

namespace tafl::test {

void overwrite_bytes(const std::string& path, std::size_t offset, std::string_view bytes) {
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  file.seekp(static_cast<std::streamoff>(offset));
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

void ruin_page(const std::string& database, std::size_t number) {
  overwrite_bytes(database, (number - 1) * kDatabasePageBytes,
                  std::string(kDatabasePageBytes, 'Z'));
}

void ruin_page_with(const std::string& database, std::string_view text) {
  const std::size_t offset = file_text(database).rfind(text);
  if (offset == std::string::npos) throw std::runtime_error("no page holds " + std::string(text));
  ruin_page(database, offset / kDatabasePageBytes + 1);
}

}  // namespace tafl::test
