# More queues mean fewer rounds, and more work done too early.
warm-up: 1
maps:
  - generate: {kind: random, size: 4096x4096, seed: 1}
    queries: {corners: true}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - {solver: gpu-queues, queues: 1024}
  - {solver: gpu-queues, queues: 4096}
  - {solver: gpu-queues, queues: 16384}
  - {solver: gpu-tiles, queues: 128}
  - {solver: gpu-tiles, queues: 256}
  - {solver: gpu-tiles, queues: 512}
