#pragma once

#include "eval/net.hpp"
#include "rules/random.hpp"
#include "support/games.hpp"

namespace tafl::test {

/// With weights of up to `largest`, as the kernels count them.
inline NetWeights::Row random_weights(Random& random, int largest) {
  NetWeights::Row row{.scale = NetWeights::kFineness};
  for (std::int8_t& value : row.values)
    value = static_cast<std::int8_t>(random.below(2 * largest + 1) - largest);
  return row;
}

inline const Net& random_net() {
  static const Net net = [] {
    Random random(1);
    NetWeights weights;
    for (std::size_t row = 0; row < weights.rows.size(); ++row) {
      const bool is_input = row % NetWeights::kRowsPerBank < NetInputs::kCount;
      weights.rows[row] = random_weights(random, is_input ? 10 : 30);
    }
    return must(Net::read(write_net(weights)));
  }();
  return net;
}

}  // namespace tafl::test
