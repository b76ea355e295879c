#pragma once

#include "notation/records/reader.hpp"
#include "wasm/params.hpp"

namespace tafl::wasm {

/// Reads the games of a request's file, with its `presets`, and its `rules` for the records that
/// name none. It cannot wait for the user, so where it needs his word it stops with a question.
/// The page then asks again, with all his `answers` so far or with the text converted.
class AskingReader {
 public:
  /// `bytes` must outlive the reader.
  AskingReader(std::string_view bytes, const Params& params);
  AskingReader(const AskingReader&) = delete;
  AskingReader& operator=(const AskingReader&) = delete;

  /// Nothing at the end, or once there is a question.
  std::optional<GameOrProblem> next();

  /// What to answer the request with, in place of its games.
  [[nodiscard]] const std::optional<Json>& question() const { return question_; }
  [[nodiscard]] const std::vector<RuleSet>& presets() const { return presets_; }

 private:
  std::optional<RuleSet> answer(int game, const Record& record);

  std::vector<RuleSet> presets_;
  std::vector<RuleSet> answers_;  // Those not yet used. The same file brings the same questions.
  std::optional<Json> question_;
  std::optional<RecordReader> reader_;
};

void add_warnings(const LoadedGame& loaded, Json& list);

/// The record of `game` with the `date`, `names` and `source` of a GameRecord.
Record record_from(const Params& params, const Game& game);

}  // namespace tafl::wasm
