#include "cli/solving/tree_file.hpp"

#include "cli/study/game_input.hpp"
#include "rules/rules_key.hpp"
#include "study/stored_lines.hpp"

namespace tafl::cli {

TreeFile::TreeFile(const std::string& path, const RuleSet& rules)
    : file_(path), text_(file_.read()) {
  const std::vector<JsonLine> lines = json_lines(text_);
  if (lines.empty()) return;
  const TreeHead head =
      value_of_line(parse_tree_head(lines.front().text), path, lines.front().number);
  if (RulesKey(head.rules) != RulesKey(rules))
    throw Failure(printable(path) +
                  " is the tree of another position or of other rules: name another --tree");
  table_soldiers_ = head.table_soldiers;
}

void TreeFile::resume(ProofGraph& graph, int table_soldiers) {
  if (!table_soldiers_)
    return file_.replace(line_of(TreeHead{graph.tables().rules().set(), table_soldiers}) + '\n');
  const std::string text = std::exchange(text_, {});
  std::vector<JsonLine> lines = json_lines(text);
  const bool is_torn = !text.ends_with('\n') && parse_json(lines.back().text).is_discarded();
  for (const auto& [number, line] : std::span(lines).subspan(1, lines.size() - (is_torn ? 2 : 1))) {
    const auto add_to_graph = [&](JobResult result) { return graph.add(std::move(result)); };
    value_of_line(parse_job_result(line).and_then(add_to_graph), file_.path(), number);
  }
  if (is_torn) {
    file_.cut_to(lines.back().text.data() - text.data());
  } else if (!text.ends_with('\n')) {
    file_.append("\n");
  }
}

Result<void> TreeFile::add(ProofGraph& graph, JobResult result) {
  const std::string line = line_of(result) + '\n';
  return graph.add(std::move(result)).map([&] { file_.append(line); });
}

}  // namespace tafl::cli
