# Every kind of map, for single queries and for batches. It takes hours, and wants a GPU.
maps:
  - generate:
      kind: &kinds [open, random, rectangles, rooms, maze, zigzag, warehouse, terrain]
      size: [1024x1024, 4096x4096, 16384x16384]
    queries: {corners: true, count: 5}
  - generate: {kind: *kinds, size: 1024x1024}
    queries: {count: [100, 1000, 10000, 100000]}
solvers:
  - {name: reference, solver: reference, threads: 1, sample: 200}
  - astar
  - jps
  - tiles
  - gpu-queues
  - gpu-tiles
