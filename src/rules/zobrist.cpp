#include "rules/zobrist.hpp"

#include "rules/random.hpp"

namespace tafl {
namespace {

constexpr KeyTable make_piece_keys(Hash seed) {
  KeyTable keys{};
  Random random(seed);
  for (auto& piece_keys : keys) {
    for (Hash& key : piece_keys) key = random.next();
  }
  return keys;
}

}  // namespace

#if defined(__wasm__)
// Random numbers do not compress, so the browser works them out at start-up and downloads 78 KB
// less. The volatile keeps the compiler from doing it beforehand.
const KeyTable kPieceKeys = [] {
  const volatile Hash seed = kTurnKey;
  return make_piece_keys(seed);
}();
#else
constinit const KeyTable kPieceKeys = make_piece_keys(kTurnKey);
#endif

}  // namespace tafl
