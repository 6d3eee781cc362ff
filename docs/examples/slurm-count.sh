#!/bin/sh
# Counts on a Slurm cluster: a job array with one task for each shard, and then a merge job.
#
#   slurm-count.sh QUEENS FOLDER SHARDS N [COUNT OPTIONS...]
#
# QUEENS is the launcher and FOLDER holds the parts. Every node must see both. The count ends up in
# FOLDER/count.txt. Slurm's own variables, such as SBATCH_PARTITION and SBATCH_TIMELIMIT, apply.
# Submitting again resumes whatever is unfinished.
set -eu

case ${1:-} in
  --task)
    queens=$2 folder=$3 shards=$4
    shift 4
    exec "$queens" count "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
      --shard "$SLURM_ARRAY_TASK_ID/$shards" --checkpoint "$folder/part-$SLURM_ARRAY_TASK_ID.json"
    ;;
  --merge)
    exec "$2" merge "$3"/part-*.json -o "$3/count.txt"
    ;;
esac

if [ $# -lt 4 ]; then
  echo "usage: $0 QUEENS FOLDER SHARDS N [COUNT OPTIONS...]" >&2
  exit 2
fi
queens=$1 folder=$2 shards=$3
shift 3
mkdir -p "$folder"
# In a checkout, this builds once here and not in every task.
"$queens" --version > /dev/null

array=$(sbatch --parsable --job-name=queens --array="1-$shards" --requeue --open-mode=append \
  --output="$folder/task-%a.log" "$0" --task "$queens" "$folder" "$shards" "$@")
array=${array%%;*}
# afterany: if a task fails, the merge still runs, and names the shards that are unfinished.
merge=$(sbatch --parsable --job-name=queens-merge --dependency="afterany:$array" \
  --output="$folder/merge.log" "$0" --merge "$queens" "$folder")
echo "Submitted array $array and merge job ${merge%%;*}."
