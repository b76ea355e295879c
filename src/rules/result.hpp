#pragma once

#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

namespace tafl {

/// Why something could not be done, as a sentence for the user.
struct Error {
  std::string message;
};

/// A value or an error. The core throws nothing, because exceptions do not link in WebAssembly.
template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message) {
  return tl::unexpected<Error>(Error{std::move(message)});
}

/// `text` with a question mark for each control character and for whatever is not UTF-8.
std::string printable(std::string_view text);

/// A user's text as a message may quote it: printable, and cut short if it is long.
std::string excerpt(std::string_view text);

/// Fails with "unknown KIND 'NAME'; did you mean 'NEAREST'?", or lists the names if none is near.
tl::unexpected<Error> fail_unknown(std::string_view kind, std::string_view name,
                                   std::span<const std::string_view> known);

}  // namespace tafl
