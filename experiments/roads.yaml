# The DIMACS graphs in the folder $ROADS, each with its queries in NAME.csv. The peers are programs
# of your own that call RoutingKit and speak the protocol in docs/experiments.md.
repetitions: 6
maps:
  - {file: "${ROADS}/*.gr", queries: "${ROADS}/{stem}.csv"}
solvers:
  - {name: dijkstra, solver: dijkstra, threads: 1}
  - {name: bidirectional, solver: bidirectional, threads: 1}
  - {name: landmarks, solver: astar, heuristic: landmarks, threads: 1}
  - {name: labels, solver: labels, threads: 1}
  - {name: RoutingKit Dijkstra, gppc: "${ROUTINGKIT_DIJKSTRA}"}
  - {name: RoutingKit CH, gppc: "${ROUTINGKIT_CH}"}
