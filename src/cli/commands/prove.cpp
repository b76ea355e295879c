#include <fmt/core.h>

#include <climits>

#include "cli/replacing.hpp"
#include "cli/solving/proof_run.hpp"
#include "cli/study/game_input.hpp"
#include "engine/built_in_nets.hpp"
#include "solver/proofs/subject.hpp"
#include "study/lines.hpp"

namespace tafl::cli::prove_command {
namespace {

constexpr double kMostSeconds = 1e9;

void do_jobs(const Arguments& arguments, const std::shared_ptr<const Rules>& rules, LongRun& run) {
  std::vector<JobOrder> orders;
  for (const std::string& text : arguments.list("--job")) {
    const JobOrder& order = orders.emplace_back(value_or_fail(parse_job_order(text)));
    value_or_fail(after_written_line(Game(rules), line_text(order.line)));
    if (order.table_soldiers != orders.front().table_soldiers)
      throw Failure("--job must be a line that --jobs has printed");
  }
  const TableSet tables = tables_for_proof(rules, orders.front().table_soldiers, arguments, run);
  JobWorker worker(tables, built_in_nets(), chosen_nodes_a_job(arguments));
  for (const JobOrder& order : orders) {
    if (!run.is_cancelled()) run.print(line_of(worker.work_on(order.line)));
  }
}

std::vector<Option> result_options() {
  return {{"--out", "FILE", "Where to write the certificate (default: in the cache folder)"},
          force_option(),
          {"--seconds", "N", "Stop after so long, if the proof is not found"},
          json_option()};
}

std::vector<Option> tree_options() {
  return {{"--tree", "FILE", "Where to keep the work so far (default: in the cache folder)"},
          {"--tables", "N",
           "Use tables for positions of up to N soldiers (default: those that take seconds)"},
          {"--jobs", "N", "Only print up to N open jobs, for other machines to do"},
          {"--merge", "FILE", "First add the results of jobs to the tree"}};
}

int run(const Arguments& arguments) {
  const std::shared_ptr<const Rules> rules =
      value_or_fail(rules_to_prove(chosen_position(arguments)));
  if (arguments.has("--job"))
    arguments.refuse(tree_options() + result_options(), "--job keeps no tree");
  if (arguments.has("--jobs")) arguments.refuse(result_options(), "--jobs only prints jobs");
  const double seconds = arguments.number("--seconds", kMostSeconds, 0, kMostSeconds);
  LongRun run;
  if (arguments.has("--job")) {
    do_jobs(arguments, rules, run);
    return run.finish(kExitDone);
  }

  std::optional<OutputFile> certificate;
  if (!arguments.has("--jobs")) {
    certificate.emplace(proof_path(arguments, "--out", rules->set(), ".cert"));
    if (certificate->is_at(arguments.text("--tree")))
      throw Failure("--tree and --out must be two files");
    require_replaceable(*certificate, OutputKind::Certificate, arguments, {});
  }
  ProofRun proof(arguments, rules, run);
  if (arguments.has("--merge")) proof.merge(arguments.text("--merge"));
  if (!certificate) {
    proof.print_jobs(arguments.integer("--jobs", 0, 1, INT_MAX));
    return kExitDone;
  }
  const auto start = std::chrono::steady_clock::now();
  const ProofPlan plan = proof.grow([&] {
    return run.is_cancelled() ||
           std::chrono::steady_clock::now() - start >= std::chrono::duration<double>(seconds);
  });
  if (plan.result != Winner::None && plan.open().empty()) {
    proof.certify(plan, *certificate);
  } else {
    proof.report_unfinished(plan);
  }
  return run.finish(kExitDone);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--nodes", "N", fmt::format("The size of a job (default: {})", kDefaultNodesAJob)},
      {"--job", "LINE", "Only do this job, and print its result", /*required=*/false,
       /*repeatable=*/true},
  };
  return {"prove", "Prove who wins, however long it takes, and write a certificate",
          "tafl prove --size 5 --with hostile-squares --out proof.cert",
          result_options() + tree_options() + options + table_options() + position_options(), run};
}

}  // namespace tafl::cli::prove_command
