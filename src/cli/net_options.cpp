#include "cli/net_options.hpp"

#include "cli/files.hpp"
#include "engine/built_in_nets.hpp"

namespace tafl::cli {

Option net_option() {
  return {"--net", "FILE",
          "Evaluate with this net, or with none: 'none' (default: the built-in net)"};
}

NetLibrary chosen_nets(const Arguments& arguments, const std::string& flag) {
  const std::string path = arguments.text(flag);
  if (path == "none") return {};
  // Where a net of one board does not fit, the built-in net plays, and not the weaker heuristic.
  NetLibrary nets = built_in_nets();
  if (arguments.has(flag)) nets.add(read_net_file(path));
  return nets;
}

Net read_net_file(const std::string& path) {
  Result<Net> net = Net::read(read_file(path));
  if (!net) throw Failure(path + ": " + net.error().message);
  return std::move(*net);
}

}  // namespace tafl::cli
