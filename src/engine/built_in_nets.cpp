#include "engine/built_in_nets.hpp"

#include <stdexcept>

#include "embedded/nets.hpp"

namespace tafl {

const NetLibrary& built_in_nets() {
  static const NetLibrary library = [] {
    NetLibrary nets;
    for (const embedded::File& file : embedded::nets()) {
      if (const auto added = nets.add(file.bytes); !added) {
        throw std::runtime_error(std::string(file.path) + ": " + added.error().message);
      }
    }
    return nets;
  }();
  return library;
}

}  // namespace tafl
