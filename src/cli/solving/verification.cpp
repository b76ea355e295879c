#include "cli/solving/verification.hpp"

#include <fmt/core.h>

#include "checker/certificate.hpp"
#include "cli/study/game_input.hpp"
#include "notation/rules_string.hpp"
#include "study/stored_lines.hpp"

namespace tafl::cli {

Verified verified(const std::string& name, std::string_view text, LongRun& run) {
  const std::vector<JsonLine> lines = json_lines(text);
  if (lines.empty()) throw Failure(printable(name) + " is empty");
  const CertificateHead head =
      value_of_line(parse_certificate_head(lines.front().text), name, lines.front().number);
  const auto go_on = [&](std::uint64_t done, std::string_view things) {
    constexpr std::uint64_t kStepsALook = 1024;
    if (done % kStepsALook != 0) return;
    if (run.is_cancelled()) throw Failure("cancelled before the certificate was checked");
    run.show(static_cast<std::int64_t>(done), std::ssize(lines) - 1, things);
  };

  CertificateChecker checker(value_or_fail(Rules::compile(head.rules)), head.result);
  for (const auto& [number, line] : std::span(lines).subspan(1)) {
    value_of_line(checker.read_line(line), name, number);
    go_on(number, "lines read");
  }
  const Result<std::uint64_t> used =
      checker.check([&](std::uint64_t done) { go_on(done, "positions checked"); });
  if (!used)
    throw Failure(fmt::format("{} proves nothing: {}", printable(name), used.error().message));
  return {head, *used};
}

std::string verified_text(const Verified& proof) {
  const Winner result = proof.head.result;
  return fmt::format("Proved: {}. The checker passed {} {}.",
                     result == Winner::Draw ? "a draw, since neither side can force a win"
                                            : fmt::format("the {} win", winner_name(result)),
                     proof.positions, proof.positions == 1 ? "position" : "positions");
}

Json verified_json(const Verified& proof) {
  return {{"winner", proof.head.result},
          {"positions", proof.positions},
          {"rules", rules_string(proof.head.rules)},
          {"text", verified_text(proof)}};
}

}  // namespace tafl::cli
