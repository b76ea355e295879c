#include "tournament/plan_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "words/catalogue.hpp"

namespace tafl::tournament {

namespace {

std::vector<TieBreak> read_tie_breaks(const Fields& fields) {
  std::vector<TieBreak> chosen;
  for (const std::string& name : fields.get<std::vector<std::string>>("tie_breaks")) {
    const auto place = std::ranges::find(kTieBreakNames, name) - kTieBreakNames.begin();
    if (place == std::ssize(kTieBreakNames) ||
        std::ranges::count(chosen, static_cast<TieBreak>(place)) > 0) {
      fields.refuse(words::field::odd_tie_breaks(fmt::to_string(fmt::join(kTieBreakNames, ", "))));
      return {};
    }
    chosen.push_back(static_cast<TieBreak>(place));
  }
  return chosen;
}

}  // namespace

Fields::Names with_plan_fields(Fields::Names own) {
  own.insert(own.end(),
             {"format", "match", "tie_break", "rounds", "group_size", "advancing", "tie_breaks"});
  return own;
}

Plan read_plan(const Fields& fields, Plan plan) {
  if (fields.has("format")) {
    const auto format = static_cast<Format>(fields.choice("format", kFormatNames));
    if (format != plan.format) plan.tie_breaks = usual_tie_breaks(format);
    plan.format = format;
  }
  plan.is_match = fields.find<bool>("match").value_or(plan.is_match);
  plan.quicker_win_decides = fields.find<bool>("tie_break").value_or(plan.quicker_win_decides);
  if (fields.has("rounds")) plan.rounds = fields.integer("rounds", 1, kMostSwissRounds);
  if (fields.has("group_size"))
    plan.group_size = fields.integer("group_size", kSmallestGroup, kLargestGroup);
  if (fields.has("advancing")) plan.advancing = fields.integer("advancing", 1, kLargestGroup);
  if (plan.advancing >= plan.group_size) fields.refuse(words::tournament::all_go_on());
  if (fields.has("tie_breaks")) plan.tie_breaks = read_tie_breaks(fields);
  return plan;
}

Json plan_json(const Plan& plan) {
  Json tie_breaks = Json::array();
  for (const TieBreak tie_break : plan.tie_breaks) tie_breaks.push_back(tie_break_name(tie_break));
  return {{"format", format_name(plan.format)},
          {"match", plan.is_match},
          {"tie_break", plan.quicker_win_decides},
          {"rounds", plan.rounds > 0 ? Json(plan.rounds) : Json()},
          {"group_size", plan.group_size},
          {"advancing", plan.advancing},
          {"tie_breaks", std::move(tie_breaks)}};
}

}  // namespace tafl::tournament
