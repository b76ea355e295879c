#pragma once

#include <string>
#include <string_view>

namespace tafl::test {

inline constexpr std::size_t kDatabasePageBytes = 4096;

void overwrite_bytes(const std::string& path, std::size_t offset, std::string_view bytes);

/// Fills a page of an SQLite file with rubbish: the one with this number, counted from 1, or the
/// last that holds this text.
void ruin_page(const std::string& database, std::size_t number);
void ruin_page_with(const std::string& database, std::string_view text);

}  // namespace tafl::test
