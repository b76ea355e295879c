#pragma once

#include <functional>
#include <string_view>

#include "notation/json/fields.hpp"
#include "wasm/thinker.hpp"

// What the browser may ask. web/src/core/methods.ts is the other side, and contract.test.ts there
// holds the two together.

namespace tafl::wasm {

struct Request {
  /// A fault in reading them takes the place of whatever the method answers.
  Fields params;
  /// What came after the JSON, such as a file.
  std::string_view bytes;
  /// The search and its net, which last from one request to the next.
  Thinker& thinker;
  /// Sends a partial result to the page while the method goes on. The page keeps it if it cancels.
  std::function<void(const Json&)> report;
};

struct Method {
  std::string_view name;
  Result<Json> (*answer)(const Request&);
  Fields::Names fields;
};

using Methods = std::vector<Method>;

// Each is in the file of its name. These need no engine.
Methods rules_methods();
Methods game_methods();
Methods record_methods();
Methods tree_methods();
// And these do, or are not needed at a first visit.
Methods tournament_methods();
Methods search_methods();
Methods analysis_methods();
Methods puzzle_methods();
Methods opening_methods();
Methods balance_methods();
Methods report_methods();

/// The game that `rules` and `moves` describe, ended as `ending` says if the rules have not.
Result<Game> game_in(const Fields& params);

/// The same for each of the list `games`, whose items have the fields `known`.
Result<std::vector<Game>> games_in(const Fields& params, const Fields::Names& known);

/// Each of a list of rules strings.
std::vector<RuleSet> rule_sets_in(const Fields& params, std::string_view name);

/// The answer of a method that needs the net, until the thinker has it.
inline Json net_wanted() {
  return {{"netWanted", true}};
}

}  // namespace tafl::wasm
