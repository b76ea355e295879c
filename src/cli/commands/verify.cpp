#include "cli/files.hpp"
#include "cli/solving/verification.hpp"
#include "cli/study/game_input.hpp"
#include "notation/rules_string.hpp"

namespace tafl::cli::verify_command {
namespace {

constexpr std::size_t kLargestCertificate = std::size_t{16} << 30;

int run(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  const std::string text = read_text_file(path, kLargestCertificate);
  LongRun run;
  const Verified proof = verified(path, text, run);
  if (arguments.has("--json")) {
    run.print(json_text(verified_json(proof)));
  } else {
    run.print(verified_text(proof));
    run.print(fmt::format("The {} move first under {}", side_name(proof.head.rules.start.turn),
                          rules_string(proof.head.rules)));
  }
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"FILE", "", "A certificate from tafl prove, or - for standard input", /*required=*/true},
      json_option()};
  return {"verify", "Check a proof's certificate by the rules alone", "tafl verify proof.cert",
          options, run};
}

}  // namespace tafl::cli::verify_command
