#pragma once

#include "notation/records/reader.hpp"
#include "wasm/params.hpp"

namespace tafl::wasm {

/// A request's `presets`, and its `rules` for the records that name none.
ReadOptions read_options_of(const Params& params);

/// The record of `game` with the `date`, `names` and `source` of a GameRecord.
Record record_from(const Params& params, const Game& game);

}  // namespace tafl::wasm
