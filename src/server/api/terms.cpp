#include "server/api/terms.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "variants/presets.hpp"

namespace tafl::server {
namespace {

using std::chrono::days;
using std::chrono::seconds;

constexpr int kMostSeconds = 12 * 60 * 60;
constexpr int kMostIncrement = 10 * 60;
constexpr int kMostDays = 30;

store::TimeControl read_time_control(const Fields& fields) {
  if (!fields.has("clock")) return {};
  const Fields clock =
      fields.object("clock", {"seconds", "increment", "seconds_per_move", "days_per_move"});
  const bool has_total = clock.has("seconds") || clock.has("increment");
  if (int{has_total} + int{clock.has("seconds_per_move")} + int{clock.has("days_per_move")} != 1) {
    throw Rejection(Status::BadRequest,
                    "'clock' must have one of 'seconds' (with any 'increment'), "
                    "'seconds_per_move' and 'days_per_move'");
  }
  if (has_total) {
    return {seconds(clock.integer("seconds", 1, kMostSeconds)),
            seconds(clock.integer_if_any("increment", 0, kMostIncrement).value_or(0))};
  }
  if (clock.has("days_per_move")) {
    return {.base = days(clock.integer("days_per_move", 1, kMostDays)), .per_move = true};
  }
  return {.base = seconds(clock.integer("seconds_per_move", 1, kMostSeconds)), .per_move = true};
}

RuleSet read_rules(const Fields& fields) {
  constexpr int kAnyCount = std::numeric_limits<int>::max();  // The rules judge the value.
  RuleChoices choices{.with = fields.words("with"),
                      .without = fields.words("without"),
                      .size = fields.integer_if_any("size", 0, kAnyCount),
                      .layout = fields.text_if_any("layout"),
                      .position = fields.text_if_any("position"),
                      .move_limit = fields.integer_if_any("move_limit", 0, kAnyCount)};
  if (fields.has("turn")) choices.turn = kSides[fields.choice("turn", {"attackers", "defenders"})];
  const std::string named = fields.text_if_any("rules").value_or(std::string(kDefaultPreset));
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
    throw Rejection(Status::BadRequest, "the side to move has no move in this set-up");
  }
  return {rules_string(rules), read_time_control(fields), fields.flag("tie_break")};
}

Json time_control_json(const store::TimeControl& control) {
  if (!control.is_timed()) return nullptr;
  if (!control.per_move) {
    return {{"seconds", control.base / seconds(1)}, {"increment", control.increment / seconds(1)}};
  }
  if (control.base >= days(1)) return {{"days_per_move", control.base / days(1)}};
  return {{"seconds_per_move", control.base / seconds(1)}};
}

Json text_or_null(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace tafl::server
