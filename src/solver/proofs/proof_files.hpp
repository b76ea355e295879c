#pragma once

#include <string>
#include <string_view>

#include "solver/proofs/job.hpp"

// The lines of JSON in a proof's two files. docs/solving.md lists the fields.

namespace tafl {

inline constexpr int kProofTreeVersion = 1;
inline constexpr int kCertificateVersion = 1;

/// A tree's first line. Each further line is a job's result.
struct TreeHead {
  RuleSet rules;  // They start from the position to be proved.
  int table_soldiers = 0;
};

/// A certificate's first line. The rest are CertificateChecker's.
struct CertificateHead {
  RuleSet rules;
  Winner result = Winner::None;
};

/// A job that is to be done elsewhere.
struct JobOrder {
  std::vector<Move> line;
  int table_soldiers = 0;
};

std::string line_of(const JobOrder& order);
std::string line_of(const TreeHead& head);
std::string line_of(const CertificateHead& head);
std::string line_of(const JobResult& result);

Result<JobOrder> parse_job_order(std::string_view line);
Result<TreeHead> parse_tree_head(std::string_view line);
Result<CertificateHead> parse_certificate_head(std::string_view line);
Result<JobResult> parse_job_result(std::string_view line);

/// Whether a file that starts so is a certificate, of any version.
bool starts_like_certificate(std::string_view start);

}  // namespace tafl
