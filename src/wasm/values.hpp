#pragma once

#include <span>

#include "wasm/params.hpp"

// The core's values as web/src/core/protocol.ts declares them.

namespace tafl::wasm {

/// The core words its errors as clauses; a page shows them on their own.
std::string as_sentence(const std::string& clause);

Json squares_json(std::span<const Square> squares);

/// {side, role}
Json piece_json(Piece piece);

/// {from, to}
Json step_json(Move move);

/// {move, step}, with no step for a pass.
Json move_json(Move move);

/// {winner, reason}
Json ending_json(Outcome outcome);

}  // namespace tafl::wasm
