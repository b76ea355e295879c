// A build step: writes the named games, as a JSON list, to the file that is its argument.
#include <fstream>

#include "variants/presets.hpp"
#include "variants/variant_json.hpp"

int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::ofstream file(arguments[1]);
  file << tafl::json_text(tafl::presets()) << '\n';
  return file.flush() ? 0 : 1;
}
