#pragma once

#include "notation/json/fields.hpp"
#include "notation/records/reader.hpp"

namespace tafl::wasm {

/// Reads the games of a request's file, with its `presets`, and its `rules` for the records that
/// name none. It cannot wait for the user, so where it needs his word it stops with a question.
/// The page then asks again, with all his `answers` so far or with the text converted.
class AskingReader {
 public:
  /// `bytes` must outlive the reader.
  AskingReader(std::string_view bytes, const Fields& params);
  AskingReader(const AskingReader&) = delete;
  AskingReader& operator=(const AskingReader&) = delete;

  /// The next game, or why it cannot be read. Nothing at the end, or once there is a question.
  std::optional<Result<LoadedGame>> next();

  /// What to answer the request with, in place of its games.
  [[nodiscard]] const std::optional<Json>& question() const { return question_; }
  /// Those of the games that have been read since the last call.
  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  std::optional<RuleSet> answer(int game, const Record& record);

  std::vector<RuleSet> answers_;  // Those not yet used. The same file brings the same questions.
  std::optional<Json> question_;
  std::vector<Message> warnings_;
  std::optional<RecordReader> reader_;
};

}  // namespace tafl::wasm
