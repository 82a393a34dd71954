# Open ground, a single corridor, and a small batch of short queries.
warm-up: 1
maps:
  - generate: {kind: open, size: 4096x4096}
    queries: {corners: true, count: 5}
  - generate: {kind: maze, size: 2048x2048}
    queries: {corners: true, count: 5}
  - generate: {kind: rooms, size: 128x128}
    queries: {count: 100}
solvers: [astar, jps, tiles, gpu-tiles, gpu-queues]
