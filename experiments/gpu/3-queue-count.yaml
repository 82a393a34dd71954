# More queues mean fewer rounds, and more nodes expanded too early.
maps:
  - generate: {kind: random, size: 4096x4096, seed: 1}
    queries: {corners: true}
solvers:
  - {name: reference, solver: reference, threads: 1}
  - gpu-queues
  - {solver: gpu-queues, queues: 1024}
  - {solver: gpu-queues, queues: 4096}
  - {solver: gpu-queues, queues: 16384}
  - {solver: gpu-queues, queues: 32768}
