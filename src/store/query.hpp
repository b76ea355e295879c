#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

namespace tafl::store {

// The kinds of question that Store answers. queries.hpp has the questions.

/// What stands for a query's ?1, ?2 and so on.
using Values = std::initializer_list<std::variant<std::int64_t, std::string_view>>;

/// Whole rows of one table.
template <typename Row>
struct Select {
  const char* clause;  // All that follows FROM and the table's name.
};

/// The first column of each row, as text.
struct SelectTexts {
  const char* sql;
};

struct Count {
  const char* sql;
};

struct Change {
  const char* sql;
};

}  // namespace tafl::store
