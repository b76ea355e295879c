#pragma once

#include "study/analysis.hpp"
#include "study/reasons/explanation.hpp"

namespace tafl {

/// What is wrong with `move` in `game`, beside the `better` line and with the `reply` that it
/// meets. A forced win that is not proved is put down to the engine. Nothing if the board shows
/// nothing.
std::optional<Explanation> explain_error(const Game& game, Move move, const Appraisal& better,
                                         const Appraisal& reply);

}  // namespace tafl
