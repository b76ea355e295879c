#include "cli/solving/proof_run.hpp"

#include <fmt/core.h>

#include "cli/data_folder.hpp"
#include "cli/run_options.hpp"
#include "cli/solving/verification.hpp"
#include "cli/study/game_input.hpp"
#include "engine/built_in_nets.hpp"
#include "notation/rules_string.hpp"
#include "solver/proofs/strategy.hpp"
#include "solver/proofs/subject.hpp"

namespace tafl::cli {
namespace {

constexpr std::int64_t kLeastNodes = 1'000;
constexpr std::int64_t kMostNodes = 1'000'000'000;
/// A round ends with a pass over the whole graph, so the rounds grow with it.
constexpr std::size_t kLeastJobsARound = 8;
constexpr std::size_t kPositionsAJobOfRound = 1500;

int chosen_table_soldiers(const Arguments& arguments, const Rules& rules, const TreeFile& tree) {
  const std::optional<int> kept = tree.table_soldiers();
  if (!arguments.has("--tables")) return kept ? *kept : cheap_table_soldiers(rules);
  const int soldiers = arguments.integer("--tables", 0, 0, kMostMen - 1);
  // Its strategies end where the tables begin.
  if (kept && kept != soldiers)
    throw Failure(fmt::format(
        "the tree was begun with --tables {}: keep to that, or name a new --tree", *kept));
  return soldiers;
}

}  // namespace

std::uint64_t chosen_nodes_a_job(const Arguments& arguments) {
  return arguments.integer("--nodes", kDefaultNodesAJob, kLeastNodes, kMostNodes);
}

TableSet tables_for_proof(const std::shared_ptr<const Rules>& rules, int soldiers,
                          const Arguments& arguments, LongRun& run) {
  TableSet tables(rules, Material(Position(*rules)));
  TableCache(arguments, run).fill(tables, table_materials(*rules, soldiers));
  return tables;
}

std::string proof_path(const Arguments& arguments, const std::string& flag, const RuleSet& rules,
                       std::string_view suffix) {
  if (arguments.has(flag)) return arguments.text(flag);
  const std::string folder =
      fmt::format("{}/proofs-{}", chosen_cache_folder(arguments), kProofTreeVersion);
  make_folder(folder);
  return fmt::format("{}/{:016x}{}", folder, checksum(rules_string(rules)), suffix);
}

ProofRun::ProofRun(const Arguments& arguments, const std::shared_ptr<const Rules>& rules,
                   LongRun& run)
    : arguments_(arguments),
      run_(run),
      tree_path_(proof_path(arguments, "--tree", rules->set(), ".tree")),
      tree_(tree_path_, rules->set()),
      table_soldiers_(chosen_table_soldiers(arguments, *rules, tree_)),
      tables_(tables_for_proof(rules, table_soldiers_, arguments, run)),
      graph_(tables_) {
  tree_.resume(graph_, table_soldiers_);
}

void ProofRun::merge(const std::string& path) {
  for_each_json_line(path, [&](std::string_view line) {
    return parse_job_result(line).and_then([&](const JobResult& result) {
      // One false win would spoil the tree for good.
      return graph_.place_of(result)
          .and_then([&](ProofGraph::Id) {
            return replay_job(result, tables_, [](const Picture&, Move) {});
          })
          .and_then([&] { return tree_.add(graph_, result); });
    });
  });
}

void ProofRun::print_jobs(std::size_t most) {
  for (const std::vector<Move>& line : open_lines(cheapest_plan(graph_), most))
    run_.print(line_of(JobOrder{line, table_soldiers_}));
}

ProofPlan ProofRun::grow(const std::function<bool()>& should_stop) {
  const int threads = chosen_threads(arguments_);
  const std::uint64_t nodes = chosen_nodes_a_job(arguments_);
  while (true) {
    ProofPlan plan = cheapest_plan(graph_);
    const std::size_t round = std::max<std::size_t>(
        kLeastJobsARound + graph_.nodes().size() / kPositionsAJobOfRound, std::size_t{2} * threads);
    const std::vector<std::vector<Move>> lines = open_lines(plan, round);
    if (lines.empty() || should_stop()) return plan;
    run_.show(standing_text(plan));
    const auto make_worker = [&] {
      return [&, worker = JobWorker(tables_, built_in_nets(), nodes)](std::int64_t job) mutable {
        return worker.work_on(lines[job]);
      };
    };
    run_in_order(0, std::ssize(lines), threads, make_worker, [&](std::int64_t, JobResult result) {
      value_or_fail(tree_.add(graph_, std::move(result)));
      return !should_stop();
    });
  }
}

void ProofRun::report_unfinished(const ProofPlan& plan) {
  const std::string text =
      plan.result == Winner::None
          ? "Neither side can force an ending on the board. What follows under this repetition "
            "rule, no certificate can show."
          : fmt::format("Not proved yet: {}. The same command goes on from {}", standing_text(plan),
                        printable(tree_path_));
  report(
      {{"winner", nullptr}, {"pursued", plan.result}, {"open", plan.open().size()}, {"text", text}},
      text);
}

void ProofRun::certify(const ProofPlan& plan, OutputFile& file) {
  const auto on_line = [&](std::uint64_t count) {
    if (run_.is_cancelled())
      throw Failure("cancelled: the proof is found, and the same command writes its certificate");
    run_.show(fmt::format("Writing the certificate: {} positions", count));
  };
  const std::string text =
      line_of(CertificateHead{tables_.rules().set(), plan.result}) + '\n' +
      value_or_fail(certificate_lines(graph_, plan, on_line).map_error([&](const Error& error) {
        return Error{fmt::format("{} is damaged: {}", printable(tree_path_), error.message)};
      }));
  const Verified proof = verified(file.path(), text, run_);
  file.replace(text);
  Json json = verified_json(proof);
  json["certificate"] = file.path();
  report(std::move(json),
         fmt::format("{}\nThe certificate is {}", verified_text(proof), printable(file.path())));
}

std::vector<std::vector<Move>> ProofRun::open_lines(const ProofPlan& plan, std::size_t most) const {
  std::vector<std::vector<Move>> lines;
  for (const ProofGraph::Id id : plan.open()) {
    if (lines.size() < most) lines.push_back(graph_.line_to(id));
  }
  return lines;
}

std::string ProofRun::standing_text(const ProofPlan& plan) const {
  const std::string aim = plan.result == Winner::Draw
                              ? "a draw"
                              : fmt::format("a win for the {}", winner_name(plan.result));
  return fmt::format("{} jobs done, and {} open towards {}", graph_.jobs().size(),
                     plan.open().size(), aim);
}

void ProofRun::report(Json json, const std::string& text) {
  std::uint64_t nodes = 0;
  for (const JobResult& job : graph_.jobs()) nodes += job.nodes;
  json.update({{"jobs", graph_.jobs().size()}, {"nodes", nodes}, {"tree", tree_path_}});
  run_.print(arguments_.has("--json") ? json_text(json) : text);
}

}  // namespace tafl::cli
