# Corner to corner and five random pairs on a huge map, one query at a time.
maps:
  - generate: {kind: random, size: 10000x10000, seed: 1}
    queries: {corners: true, count: 5, seed: 1}
  - generate: {kind: random, size: 10000x10000, seed: 2}
    queries: {corners: true, count: 5, seed: 2}
  - generate: {kind: random, size: 10000x10000, seed: 3}
    queries: {corners: true, count: 5, seed: 3}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - gpu-queues
  - {name: astar, solver: astar, threads: 1}
  - {name: jps, solver: jps, threads: 1}
