#pragma once

#include <functional>
#include <string>

#include "solver/proofs/plan.hpp"

namespace tafl {

/// The lines of a certificate, for a plan with nothing open. It puts together the graph's moves,
/// the jobs' and the tables', so that a checker needs none of the three. `on_line` may throw.
Result<std::string> certificate_lines(const ProofGraph& graph, const ProofPlan& plan,
                                      const std::function<void(std::uint64_t)>& on_line);

}  // namespace tafl
