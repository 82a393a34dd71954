# 100 million costs. Pairs repeat, so that the reference can check every answer.
maps:
  - generate: {kind: rooms, size: 512x512, seed: 1}
    queries: {count: 20000, seed: 1, repeat: 5000}
solvers:
  - {solver: labels, paths: none}
  - {solver: gpu-labels, paths: none}
