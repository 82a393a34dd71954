# Corner to corner and five random pairs on a huge map, one query at a time.
warm-up: 1
maps:
  - generate: {kind: random, size: 10000x10000, seed: 1}
    queries: {corners: true, count: 5, seed: 1}
  - generate: {kind: terrain, size: 10000x10000, seed: 1}
    queries: {corners: true, count: 5, seed: 1}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - gpu-tiles
  - gpu-queues
  - {name: astar, solver: astar, threads: 1}
  - tiles
