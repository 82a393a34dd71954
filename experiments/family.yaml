# The variants of A* side by side, on one thread.
repetitions: 3
per-query: true
maps:
  - generate: {kind: [rooms, maze, terrain], size: [128x128, 256x256, 512x512], seed: [1, 2]}
    queries: {count: 40}
solvers:
  - {solver: [reference, astar, dijkstra, bidirectional, bfs, greedy, jps, theta, hpa, dstar-lite, tiles], threads: 1}
  - {solver: ida, threads: 1, max-expansions: 20000}
  - {name: weighted astar, solver: astar, threads: 1, weight: [1, 1.1, 1.5, 2, 5]}
