# The Moving AI maps in the folder $MOVING_AI, each with its NAME.map.scen beside it. The peers are
# built entries of the Grid-based Path Planning Competition 2023, in the folder $GPPC, and a program
# of your own that calls warthog-jps by the same protocol. Without them, their rows say so.
repetitions: 6
time-limit: 30
maps:
  - file: ${MOVING_AI}/*.map
    queries: "{map}.scen"
    sample: 400
solvers:
  - {name: reference, solver: reference, threads: 1, paths: cells}
  - {name: astar, solver: astar, threads: 1, paths: cells}
  - {name: jps, solver: jps, threads: 1, paths: cells}
  - {name: hpa, solver: hpa, threads: 1, paths: cells}
  - {name: labels, solver: labels, threads: 1, paths: cells}
  - {name: labels (costs only), solver: labels, threads: 1, paths: none}
  - {name: Warthog A*, gppc: "${GPPC}/Warthog-Astar/run"}
  - {name: Warthog JPS2, gppc: "${GPPC}/Warthog-JPS2/run"}
  - {name: Warthog JPS+, gppc: "${GPPC}/Warthog-JPSplus/run"}
  - {name: Warthog JPS2+, gppc: "${JPS2_PLUS}"}
  - {name: Subgoal graph, gppc: "${GPPC}/2013-subgoal-fast/run"}
  - {name: SGCH-JPD, gppc: "${GPPC}/2019-SGCH-JPD/run"}
