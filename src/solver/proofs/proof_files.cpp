#include "solver/proofs/proof_files.hpp"

#include <fmt/core.h>

#include "notation/json/fields.hpp"
#include "notation/rules_string.hpp"

namespace tafl {
namespace {

constexpr std::string_view kTreeFormat = "tafl-proof-tree";
constexpr std::string_view kCertificateFormat = "tafl-certificate";

bool has_format(const Json& json, std::string_view format) {
  return json.is_object() && json.value("format", Json()) == format;
}

/// The rules of a first line, whose one further field is `own`.
template <typename Head, typename ReadOwn>
Result<Head> parse_head(std::string_view line, std::string_view format, int version,
                        std::string_view own, ReadOwn read_own) {
  const Json json = parse_json(line);
  if (!has_format(json, format)) return fail(fmt::format("this is no {}", format));
  if (json.value("version", Json()) != version)
    return fail(fmt::format("this tafl reads only version {} of a {}", version, format));
  const Fields fields(json, {"format", "version", "rules", own});
  const auto own_value = read_own(fields);
  return fields.checked(fields.get<std::string>("rules"))
      .and_then(parse_rules_string)
      .map([&](RuleSet rules) { return Head{std::move(rules), own_value}; });
}

}  // namespace

std::string line_of(const JobOrder& order) {
  return json_text({{"line", order.line}, {"tables", order.table_soldiers}});
}

std::string line_of(const TreeHead& head) {
  return json_text({{"format", kTreeFormat},
                    {"version", kProofTreeVersion},
                    {"rules", rules_string(head.rules)},
                    {"tables", head.table_soldiers}});
}

std::string line_of(const CertificateHead& head) {
  return json_text({{"format", kCertificateFormat},
                    {"version", kCertificateVersion},
                    {"rules", rules_string(head.rules)},
                    {"winner", head.result}});
}

std::string line_of(const JobResult& result) {
  Json scores = Json::array();
  for (const auto& [move, score] : result.scores)
    scores.push_back({{"move", move}, {"score", score}});
  return json_text({{"line", result.line},
                    {"scores", scores},
                    {"winner", result.winner},
                    {"won", result.won},
                    {"strategy", result.strategy},
                    {"nodes", result.nodes}});
}

Result<JobOrder> parse_job_order(std::string_view line) {
  const Fields fields(parse_json(line), {"line", "tables"});
  return fields.checked(
      JobOrder{fields.get<std::vector<Move>>("line"), fields.integer("tables", 0, kMostMen - 1)});
}

Result<TreeHead> parse_tree_head(std::string_view line) {
  return parse_head<TreeHead>(
      line, kTreeFormat, kProofTreeVersion, "tables",
      [](const Fields& fields) { return fields.integer("tables", 0, kMostMen - 1); });
}

Result<CertificateHead> parse_certificate_head(std::string_view line) {
  return parse_head<CertificateHead>(
      line, kCertificateFormat, kCertificateVersion, "winner",
      [](const Fields& fields) { return fields.get<Winner>("winner"); });
}

bool starts_like_certificate(std::string_view start) {
  return has_format(parse_json(start.substr(0, start.find('\n'))), kCertificateFormat);
}

Result<JobResult> parse_job_result(std::string_view line) {
  const Fields fields(parse_json(line), {"line", "scores", "winner", "won", "strategy", "nodes"});
  JobResult result{.line = fields.get<std::vector<Move>>("line"),
                   .winner = fields.get<Side>("winner"),
                   .won = fields.get<std::vector<Move>>("won"),
                   .strategy = fields.get<std::vector<Move>>("strategy"),
                   .nodes = fields.get<std::uint64_t>("nodes")};
  for (const Fields& scored : fields.objects("scores", {"move", "score"}))
    result.scores.emplace_back(scored.get<Move>("move"), scored.integer("score", -kWin, kWin));
  return fields.checked(std::move(result));
}

}  // namespace tafl
