#include "server/tournaments/swiss/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace tafl::server {

std::vector<int> cheapest_matching(int nodes, const std::vector<Link>& links) {
  using Graph = lemon::SmartGraph;
  Graph graph;
  for (int node = 0; node < nodes; ++node) graph.addNode();
  for (const Link& link : links)
    graph.addEdge(Graph::nodeFromId(link.one), Graph::nodeFromId(link.other));
  Graph::EdgeMap<std::int64_t> weights(graph);
  int edge = 0;
  for (const Link& link : links) weights[Graph::edgeFromId(edge++)] = -link.cost;

  lemon::MaxWeightedPerfectMatching<Graph, decltype(weights)> matching(graph, weights);
  if (!matching.run()) return {};
  std::vector<int> mates(nodes);
  for (int node = 0; node < nodes; ++node)
    mates[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  return mates;
}

}  // namespace tafl::server
