#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "words/message.hpp"
#include "words/user_text.hpp"

namespace tafl {

/// Why something could not be done.
struct Error {
  std::string message;  // For the user, in English.
  Message words;        // The same for any language. Empty for what only a terminal can meet.
};

/// A value or an error. The core throws nothing, because exceptions do not link in WebAssembly.
template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(const Message& why) {
  return tl::unexpected<Error>(Error{english_clause(why), why});
}

// Code that the browser runs cannot fail in English alone.
#if !defined(__wasm__)
inline tl::unexpected<Error> fail(std::string message) {
  return tl::unexpected<Error>(Error{std::move(message), {}});
}
#endif

}  // namespace tafl
