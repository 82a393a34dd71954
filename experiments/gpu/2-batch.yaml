# A batch on the GPU beside all CPU cores.
maps:
  - generate: {kind: terrain, size: 1024x1024, seed: 1}
    queries: {count: 10000, seed: 1}
solvers:
  - tiles
  - gpu-tiles
  - {name: gpu-queues on a sample, solver: gpu-queues, sample: 2000}
  - {name: astar on a sample, solver: astar, sample: 500}
