#include "server/api/terms.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "server/http/responses.hpp"
#include "variants/presets.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

using std::chrono::days;
using std::chrono::seconds;

constexpr int kMostSeconds = 12 * 60 * 60;
constexpr int kMostIncrement = 10 * 60;
constexpr int kMostDays = 30;

TimeControl read_time_control(const Fields& fields) {
  if (!fields.has("clock")) return {};
  const Fields clock =
      fields.object("clock", {"seconds", "increment", "seconds_per_move", "days_per_move"});
  const bool has_total = clock.has("seconds") || clock.has("increment");
  if (int{has_total} + int{clock.has("seconds_per_move")} + int{clock.has("days_per_move")} != 1) {
    bad_request(words::field::one_clock());
  }
  if (has_total) {
    return {seconds(clock.integer("seconds", 1, kMostSeconds)),
            seconds(clock.has("increment") ? clock.integer("increment", 0, kMostIncrement) : 0)};
  }
  if (clock.has("days_per_move")) {
    return {.base = days(clock.integer("days_per_move", 1, kMostDays)), .per_move = true};
  }
  return {.base = seconds(clock.integer("seconds_per_move", 1, kMostSeconds)), .per_move = true};
}

/// A list of names and numbers, or one name.
std::vector<std::string> read_switches(const Fields& fields, std::string_view name) {
  if (!fields.has(name)) return {};
  const Json& given = fields.raw(name);
  if (!given.is_array()) return {fields.get<std::string>(name)};
  std::vector<std::string> names;
  for (const Json& one : given) {
    if (!one.is_string() && !one.is_number_integer())
      fields.refuse(words::field::no_switches(name));
    names.push_back(one.is_string() ? one.get<std::string>() : json_text(one));
  }
  return names;
}

RuleSet read_rules(const Fields& fields) {
  RuleChoices choices{.with = read_switches(fields, "with"),
                      .without = read_switches(fields, "without"),
                      .size = fields.find<int>("size"),
                      .layout = fields.find<std::string>("layout"),
                      .position = fields.find<std::string>("position"),
                      .move_limit = fields.find<int>("move_limit")};
  choices.turn = fields.find<Side>("turn");
  const std::string named = fields.find<std::string>("rules").value_or(std::string(kDefaultPreset));
  return value_or_reject(apply_choices(value_or_reject(resolve_rules(named)), choices));
}

}  // namespace

Fields::Names with_terms_fields(Fields::Names own) {
  own.insert(own.end(), {"rules", "with", "without", "size", "layout", "position", "turn",
                         "move_limit", "clock", "tie_break"});
  return own;
}

store::Terms read_terms(const Fields& fields) {
  const RuleSet rules = read_rules(fields);
  if (value_or_reject(Game::start(rules)).is_over()) {
    bad_request(words::server::no_first_move());
  }
  return {rules_string(rules), read_time_control(fields), fields.get_if_any<bool>("tie_break")};
}

std::optional<Side> read_side(const Fields& fields) {
  constexpr std::array<std::string_view, 3> kChoices{"attackers", "defenders", "random"};
  const std::size_t choice = fields.has("side") ? fields.choice("side", kChoices) : kSides.size();
  return choice < kSides.size() ? std::optional(kSides[choice]) : std::nullopt;
}

std::string preset_of(const store::Terms& terms) {
  const RuleSet rules = value_or_reject(parse_rules_string(terms.rules));
  const Variant* const preset = matching_preset(rules);
  return preset && preset->rules.move_limit == rules.move_limit ? preset->rules.name : "";
}

Json time_control_json(const TimeControl& control) {
  if (!control.is_timed()) return nullptr;
  if (!control.per_move) {
    return {{"seconds", control.base / seconds(1)}, {"increment", control.increment / seconds(1)}};
  }
  if (control.base >= days(1)) return {{"days_per_move", control.base / days(1)}};
  return {{"seconds_per_move", control.base / seconds(1)}};
}

}  // namespace tafl::server
