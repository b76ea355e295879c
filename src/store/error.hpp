#pragma once

#include <stdexcept>

namespace tafl::store {

/// The database could not be opened, read or written.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tafl::store
