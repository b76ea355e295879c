#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What tafl has to say, as data. The functions of words/catalogue.hpp, which the build writes from
// the English catalogue, make every message. docs/words.md explains the catalogues.

namespace tafl {

struct MessageArgument;
struct Phrase;

/// A sentence, or a name within one, in no language yet. An empty one says nothing.
struct Message {
  std::string_view id;
  std::string_view english_pattern;
  std::shared_ptr<const std::vector<MessageArgument>> arguments;

  [[nodiscard]] bool empty() const { return id.empty(); }
};

struct PhraseList {
  enum class Joint : std::uint8_t { And, Or, Commas };

  Joint joint;
  std::vector<Phrase> items;
};

/// What stands for an argument: a number, text that is the same in every language, a message or a
/// list of these.
struct Phrase {
  Phrase(std::string text);
  Phrase(std::string_view text);
  Phrase(const char* text);
  Phrase(Message message);
  Phrase(PhraseList list);
  explicit Phrase(std::int64_t number);

  std::variant<std::int64_t, std::string, Message, PhraseList> value;
};

struct MessageArgument {
  std::string_view name;
  Phrase phrase;
};

/// "a, b and c", unless another joint is given.
template <typename Items>
PhraseList list_of(const Items& items, PhraseList::Joint joint = PhraseList::Joint::And) {
  return {joint, {std::begin(items), std::end(items)}};
}

namespace words {

/// An argument that a pattern counts or writes as a number.
struct Number {
  template <std::integral Whole>
  Number(Whole number) : phrase(static_cast<std::int64_t>(number)) {}

  Phrase phrase;
};

/// An argument by which a pattern selects one of its forms.
struct Choice {
  Choice(std::string_view name) : phrase(name) {}
  Choice(const char* name) : phrase(name) {}
  Choice(std::same_as<bool> auto truth) : phrase(truth ? "true" : "false") {}

  Phrase phrase;
};

Message make(std::string_view id, std::string_view english_pattern,
             std::initializer_list<std::pair<const char*, const Phrase*>> arguments);

}  // namespace words

/// "Blocked at d4."
std::string english(const Phrase& phrase);

/// The same to follow a colon, as the terminal's errors do: "blocked at d4".
std::string english_clause(const Message& message);

}  // namespace tafl
