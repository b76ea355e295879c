#include "cli/net_options.hpp"

#include "cli/files.hpp"
#include "engine/built_in_nets.hpp"

namespace tafl::cli {

Option net_option() {
  return {"--net", "FILE",
          "Evaluate with this net, or with none: 'none' (default: the built-in nets)"};
}

NetLibrary chosen_nets(const Arguments& arguments) {
  if (!arguments.has("--net")) return built_in_nets();
  NetLibrary nets;
  const std::string path = arguments.text("--net");
  if (path == "none") return nets;
  const auto added = nets.add(read_file(path), NetLibrary::Use::WhereverItFits);
  if (!added) throw Failure(path + ": " + added.error().message);
  return nets;
}

}  // namespace tafl::cli
