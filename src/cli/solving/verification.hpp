#pragma once

#include <string>
#include <string_view>

#include "cli/long_run.hpp"
#include "notation/json/json.hpp"
#include "solver/proofs/proof_files.hpp"

namespace tafl::cli {

/// What a certificate that has passed the checker shows.
struct Verified {
  CertificateHead head;
  std::uint64_t positions;
};

/// Runs the checker on a certificate's text, and throws unless it passes.
Verified verified(const std::string& name, std::string_view text, LongRun& run);

/// "Proved: the defenders win. The checker passed 7708 positions."
std::string verified_text(const Verified& proof);
Json verified_json(const Verified& proof);

}  // namespace tafl::cli
