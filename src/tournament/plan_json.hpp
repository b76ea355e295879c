#pragma once

#include "notation/json/fields.hpp"
#include "tournament/plan.hpp"

namespace tafl::tournament {

/// Other fields, and those that read_plan reads.
Fields::Names with_plan_fields(Fields::Names own);

/// `plan`, changed by whichever of them are there. A new format brings its usual tie-breaks.
Plan read_plan(const Fields& fields,
               Plan plan = {.tie_breaks = usual_tie_breaks(Format::RoundRobin)});

Json plan_json(const Plan& plan);

}  // namespace tafl::tournament
