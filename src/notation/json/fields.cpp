#include "notation/json/fields.hpp"

#include <algorithm>

#include "notation/move_text.hpp"
#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {

Fields::Fields(Json object, const Names& known, OnFault on_fault)
    : Fields(std::make_shared<Document>(Document{std::move(object), on_fault, {}}), nullptr, "",
             known) {}

Fields::Fields(std::shared_ptr<Document> document, const Json* object, std::string_view name,
               const Names& known)
    : document_(std::move(document)), object_(object != nullptr ? object : &document_->root) {
  if (name.empty() && !object_->is_object())
    refuse(object_->is_discarded() ? words::field::not_json() : words::field::no_object());
  if (!require(object_->is_object(), name, "object")) return;
  for (const auto& [key, value] : object_->get_ref<const Json::object_t&>()) {
    if (std::ranges::count(known, key) == 0)
      refuse(words::field::unknown(unknown_name("field", key, known)));
  }
}

void Fields::refuse(const Message& why) const {
  if (document_->on_fault != nullptr) document_->on_fault(why);
  if (document_->fault.empty()) document_->fault = why;
}

bool Fields::require(bool fits, std::string_view name, std::string_view kind) const {
  if (!fits) refuse(words::field::wrong_type({.field = name, .kind = kind}));
  return fits;
}

bool Fields::has(std::string_view name) const {
  const auto found = object_->find(name);
  return found != object_->end() && !found->is_null();
}

const Json& Fields::raw(std::string_view name) const {
  static const Json kAbsent;
  if (has(name)) return *object_->find(name);
  refuse(words::field::missing(name));
  return kAbsent;
}

Fields Fields::object(std::string_view name, const Names& known) const {
  return {document_, &raw(name), name, known};
}

std::vector<Fields> Fields::objects(std::string_view name, const Names& known) const {
  std::vector<Fields> all;
  if (!has(name) || !require(raw(name).is_array(), name, "list")) return all;
  for (const Json& item : raw(name)) all.push_back({document_, &item, name, known});
  return all;
}

double Fields::number(std::string_view name, int least, int most) const {
  const Json& json = raw(name);
  if (json.is_number() && json.get<double>() >= least && json.get<double>() <= most)
    return json.get<double>();
  refuse(words::field::no_number({.field = name, .least = least, .most = most}));
  return least;
}

std::int64_t Fields::whole_number(const Json& json, std::string_view name, std::int64_t least,
                                  std::int64_t most) const {
  const bool fits = json.is_number_integer() && json.get<double>() >= static_cast<double>(least) &&
                    json.get<double>() <= static_cast<double>(most);
  if (fits) return json.get<std::int64_t>();
  refuse(words::field::out_of_range({.field = name, .least = least, .most = most}));
  return least;
}

int Fields::place_among(const Json& json, std::string_view name,
                        std::span<const std::string_view> choices) const {
  std::string text;
  read(json, name, text);
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  // An empty name stands for none, which is said by leaving the field out.
  const PhraseList offered =
      list_of(choices.subspan(choices[0].empty() ? 1 : 0), PhraseList::Joint::Commas);
  refuse(words::field::no_choice({.choices = offered, .field = name}));
  return 0;
}

void Fields::read(const Json& json, std::string_view name, std::string& value) const {
  if (require(json.is_string(), name, "text")) json.get_to(value);
}

void Fields::read(const Json& json, std::string_view name, bool& value) const {
  if (require(json.is_boolean(), name, "flag")) json.get_to(value);
}

void Fields::read(const Json& json, std::string_view name, int& value) const {
  value = static_cast<int>(whole_number(json, name, 0, std::numeric_limits<int>::max()));
}

void Fields::read(const Json& json, std::string_view name, std::int64_t& value) const {
  constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;  // In JavaScript.
  value = whole_number(json, name, 0, kLargestExact);
}

void Fields::read(const Json& json, std::string_view name, std::uint64_t& value) const {
  value = json.is_number_unsigned() ? json.get<std::uint64_t>()
                                    : whole_number(json, name, 0, INT64_MAX);
}

void Fields::read(const Json& json, std::string_view name, Side& value) const {
  value = kSides[place_among(json, name, Names{side_name(kSides[0]), side_name(kSides[1])})];
}

void Fields::read(const Json& json, std::string_view name, Winner& value) const {
  constexpr std::array kWinners{Winner::Attackers, Winner::Defenders, Winner::Draw};
  constexpr std::array kNames{winner_name(kWinners[0]), winner_name(kWinners[1]),
                              winner_name(kWinners[2])};
  value = kWinners[place_among(json, name, kNames)];
}

void Fields::read(const Json& json, std::string_view name, Reason& value) const {
  value = static_cast<Reason>(place_among(json, name, kReasonNames));
}

void Fields::read(const Json& json, std::string_view name, Move& value) const {
  std::string text;
  read(json, name, text);
  const Result<Move> move = parse_move(text);
  if (!move) refuse(move.error().words);
  value = move.value_or(Move::pass());
}

}  // namespace tafl
