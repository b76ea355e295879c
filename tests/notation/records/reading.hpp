#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "notation/records/reader.hpp"

namespace tafl::test {

/// The bytes of a file in tests/notation/samples.
std::string sample(const std::string& name);

ReadOptions with_presets();

/// The one game of a text. Throws if it is faulty or not alone.
LoadedGame only_game(std::string_view text, ReadOptions options = with_presets());

/// For each game, its plain list of moves or the message of its fault. Its warnings follow it.
std::vector<std::string> readings(std::string_view text, ReadOptions options = with_presets());

std::string repeated(std::string_view text, int times);

}  // namespace tafl::test
