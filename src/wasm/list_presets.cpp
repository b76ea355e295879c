// A build step: writes the named games, as a JSON list, to the file that is its argument.
#include <fstream>
#include <iostream>

#include "variants/presets.hpp"
#include "variants/variant_json.hpp"

int main(int count, char** arguments) try {
  if (count != 2) return 2;
  std::ofstream file(arguments[1]);
  file << tafl::json_text(tafl::presets()) << '\n';
  return file.flush() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "The named games: " << error.what() << '\n';
  return 1;
}
