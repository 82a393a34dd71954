# The study of GA* (Zhou and Zeng, AAAI 2015): one long query on large grids, by number of queues.
# Without a GPU, --emulate-gpu gives the counts, though slowly on the larger maps.
repetitions: 1
maps:
  - generate: {kind: [open, random, zigzag], size: [512x512, 2048x2048]}
    queries: {corners: true}
solvers:
  - {solver: [reference, astar], threads: 1}
  - {solver: gpu-queues, queues: [64, 256, 1024, 4096]}
  - {solver: gpu-tiles, queues: [16, 64, 256]}
