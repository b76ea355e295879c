// A build step: writes the named games, as a JSON list, to the file that is its argument.
#include <fstream>

#include "variants/presets.hpp"

int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::ofstream file(arguments[1]);
  char separator = '[';
  for (const tafl::Variant& variant : tafl::presets()) {
    file << separator << tafl::preset_json(variant) << '\n';
    separator = ',';
  }
  file << "]\n";
  return file.flush() ? 0 : 1;
}
