#include "tournament/course.hpp"
#include "tournament/plan_json.hpp"
#include "tournament/sheet_json.hpp"
#include "tournament/view_json.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {

namespace {

Result<Json> tournament_method(const Request& request) {
  return tournament::read_sheet(request.params.raw("sheet")).map(tournament::view_json);
}

Result<Json> outline_method(const Request& request) {
  using namespace tournament;
  const Plan plan = read_plan(request.params.object("plan", with_plan_fields({})));
  const int players = request.params.get<int>("players");
  if (const auto read = request.params.checked(true); !read) return tl::unexpected(read.error());
  const int most = most_entrants(plan.format);
  const Outline outline = outline_of(plan, std::min(players, most));
  return Json{{"rounds", outline.rounds},
              {"games", outline.games},
              {"draws", outline.draws},
              {"mostPlayers", most},
              {"plan", plan_json(plan)}};
}

}  // namespace

Methods tournament_methods() {
  return {{"tournament", tournament_method, {"sheet"}},
          {"outline", outline_method, {"plan", "players"}}};
}

}  // namespace tafl::wasm
