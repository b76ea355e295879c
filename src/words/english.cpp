#include <algorithm>
#include <array>
#include <cctype>

#include "words/message.hpp"
#include "words/pattern.hpp"

namespace tafl {
namespace {

using words::Part;

std::string_view plural_category(std::int64_t number, bool is_ordinal) {
  if (!is_ordinal) return number == 1 ? "one" : "other";
  constexpr std::array kByLastDigit{"other", "one", "two", "few"};
  const std::int64_t digit = number % 100 / 10 == 1 ? 0 : number % 10;
  return kByLastDigit[digit > 0 && digit < std::ssize(kByLastDigit) ? digit : 0];
}

/// The last branch is `other`.
const Part& chosen_branch(const Part& choice, const Phrase& phrase) {
  const auto* number = std::get_if<std::int64_t>(&phrase.value);
  const std::string exact = number != nullptr ? "=" + std::to_string(*number) : english(phrase);
  const auto fits = [&](const Part& branch) {
    return branch.text == exact ||
           (number != nullptr &&
            branch.text == plural_category(*number, choice.kind == Part::Kind::Ordinal));
  };
  return *std::find_if(choice.parts.begin(), choice.parts.end() - 1, fits);
}

class EnglishWriter {
 public:
  enum class Letter : std::uint8_t { AsWritten, Small, Capital };

  explicit EnglishWriter(Letter first) : next_(first) {}

  void write(const Phrase& phrase) {
    std::visit([this](const auto& value) { write_value(value); }, phrase.value);
  }

  std::string text;

 private:
  void write_value(std::int64_t number) { write_value(std::to_string(number)); }

  /// A square or a user's text keeps its letters.
  void write_value(const std::string& plain) {
    text += plain;
    next_ = Letter::AsWritten;
  }

  void write_value(const Message& message) {
    if (text.ends_with(": ")) next_ = Letter::Small;
    write_parts(words::parse_pattern(message.english_pattern), message);
  }

  void write_value(const PhraseList& list) {
    constexpr std::array kLastJoints{" and ", " or ", ", "};
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      const bool is_last = i + 1 == list.items.size();
      if (i > 0) text += is_last ? kLastJoints[static_cast<std::size_t>(list.joint)] : ", ";
      write(list.items[i]);
    }
  }

  void write_words(std::string_view some) {
    char& first = text.append(some)[text.size() - some.size()];
    const auto letter = static_cast<unsigned char>(first);
    if (next_ == Letter::Small) first = static_cast<char>(std::tolower(letter));
    if (next_ == Letter::Capital) first = static_cast<char>(std::toupper(letter));
    next_ = Letter::AsWritten;
  }

  void write_parts(const std::vector<Part>& parts, const Message& message) {
    for (const Part& part : parts) {
      if (part.kind == Part::Kind::Text) {
        write_words(part.text);
      } else if (part.kind == Part::Kind::Tag) {
        if (part.text == "capital" && next_ == Letter::AsWritten) next_ = Letter::Capital;
        write_parts(part.parts, message);
      } else {
        const Phrase& phrase =
            std::ranges::find(*message.arguments, part.text, &MessageArgument::name)->phrase;
        part.parts.empty() ? write(phrase)
                           : write_parts(chosen_branch(part, phrase).parts, message);
      }
    }
  }

  Letter next_;
};

}  // namespace

std::string english(const Phrase& phrase) {
  EnglishWriter writer(EnglishWriter::Letter::AsWritten);
  writer.write(phrase);
  return std::move(writer.text);
}

std::string english_clause(const Message& message) {
  EnglishWriter writer(EnglishWriter::Letter::Small);
  writer.write(message);
  if (writer.text.ends_with('.')) writer.text.pop_back();
  return std::move(writer.text);
}

}  // namespace tafl
