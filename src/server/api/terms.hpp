#pragma once

#include "notation/json/fields.hpp"
#include "store/rows.hpp"

// The rules and the clock, which games and tournaments take and show alike.

namespace tafl::server {

/// A route's own fields and those that read_terms reads.
Fields::Names with_terms_fields(Fields::Names own);

/// Never reads a rules file: a path is an unknown preset here.
store::Terms read_terms(const Fields& fields);

/// The field `side`. Nothing for either.
std::optional<Side> read_side(const Fields& fields);

/// The named game whose ratings these terms could count for, or nothing.
std::string preset_of(const store::Terms& terms);

/// The `clock` field as it was given, or null.
Json time_control_json(const TimeControl& control);

}  // namespace tafl::server
