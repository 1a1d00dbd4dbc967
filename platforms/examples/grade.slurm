#!/bin/sh
#SBATCH --job-name=fulcrum
#SBATCH --array=1-4
# sbatch grade.slurm ASSIGNMENT DOWNLOAD --out DIR [OPTION...]
# Grades one shard in each task. DIR must be on a file system that the nodes share; FULCRUM names the program.
exec "${FULCRUM:-fulcrum}" grade-class "$@" --jobs "${SLURM_CPUS_ON_NODE:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT"
