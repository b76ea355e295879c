#include "notation/records/spelling.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/text.hpp"
#include "notation/records/tokens.hpp"
#include "notation/records/writer.hpp"

namespace tafl {

std::string list_text(const Record& record, bool is_followed) {
  using namespace records;
  std::string text(record.moves.empty() ? kNoMoves : "");
  for (const SpelledMove& move : spell(record, MoveStyle::Plain).moves) {
    (text += text.empty() ? "" : " ") += move.text;
  }
  if (record.result.is_over())
    return text + " " + in_small_letters(result_phrase(record.result)) + "\n";
  return text + (is_followed ? " *\n" : "\n");
}

}  // namespace tafl
