# A batch on the GPU beside all CPU cores.
maps:
  - generate: {kind: random, size: 1024x1024, seed: 1}
    queries: {count: 10000, seed: 1}
solvers:
  - {name: reference on a sample, solver: reference, threads: 1, sample: 200}
  - gpu-queues
  - {solver: gpu-queues, queues: 64}
  - astar
  - jps
