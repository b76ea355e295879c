#include "cli/replacing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/files.hpp"
#include "eval/net.hpp"
#include "notation/diagram.hpp"
#include "solver/proofs/proof_files.hpp"

namespace tafl::cli {
namespace {

/// What the file is, if it is not of the kind.
std::optional<std::string_view> other_content(const std::string& path, OutputKind kind) {
  InputFile file(path);
  const std::string_view start = file.read_chunk();
  switch (kind) {
    case OutputKind::Diagram:
      return is_diagram(start) ? std::nullopt : std::optional("something other than a diagram");
    case OutputKind::Net:
      return starts_like_net(start) ? std::nullopt : std::optional("something other than a net");
    case OutputKind::Certificate:
      return starts_like_certificate(start) ? std::nullopt
                                            : std::optional("something other than a certificate");
    default: return "something already";
  }
}

}  // namespace

Option force_option() {
  return {"--force", "", "Replace the output file, whatever it holds"};
}

void require_replaceable(const OutputFile& file, OutputKind kind, const Arguments& arguments,
                         const std::vector<std::string>& inputs) {
  if (arguments.has("--force") || file.is_empty()) return;
  const auto refuse = [&](std::string_view why) {
    throw Failure(fmt::format("{} {}: write to another file, or replace it with --force",
                              printable(file.path()), why));
  };
  if (std::ranges::any_of(inputs, [&](const std::string& input) { return file.is_at(input); }))
    refuse("is also the input");
  if (const auto content = other_content(file.path(), kind))
    refuse(fmt::format("holds {}", *content));
}

}  // namespace tafl::cli
