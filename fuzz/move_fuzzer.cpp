#include "fuzzer.hpp"
#include "notation/game_words.hpp"
#include "notation/move_text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tafl;
  static const Game kStart = *Game::start(classic_rules());
  const Result<Move> move = parse_move(fuzz::text_of(data, size));
  if (!move) return 0;
  const Result<Move> again = parse_move(move_text(*move));
  fuzz::require(again && *again == *move, "a move survives its text");
  const std::optional<Refusal> refusal = kStart.refusal(*move);
  fuzz::require(refusal.has_value() != kStart.legal_moves().contains(*move),
                "a move is legal or refused");
  fuzz::require(!refusal || !refusal_text(kStart, *refusal).empty(), "a refusal has words");
  return 0;
}
