#include "words/message.hpp"

namespace tafl {

Phrase::Phrase(std::string text) : value(std::move(text)) {}
Phrase::Phrase(std::string_view text) : value(std::string(text)) {}
Phrase::Phrase(const char* text) : value(std::string(text)) {}
Phrase::Phrase(Message message) : value(std::move(message)) {}
Phrase::Phrase(PhraseList list) : value(std::move(list)) {}
Phrase::Phrase(std::int64_t number) : value(number) {}

Message words::make(std::string_view id, std::string_view english_pattern,
                    std::initializer_list<std::pair<const char*, const Phrase*>> arguments) {
  auto kept = std::make_shared<std::vector<MessageArgument>>();
  for (const auto& [name, phrase] : arguments) kept->push_back({name, *phrase});
  return {id, english_pattern, std::move(kept)};
}

}  // namespace tafl
