#!/bin/sh
# Counts on a Slurm cluster: a job array with one task for each shard, and then a merge job.
#
#   slurm-count.sh [--cores K] QUEENS FOLDER SHARDS N [COUNT OPTIONS...]
#
# QUEENS is the launcher and FOLDER holds the parts. Every node must see both. The count ends up in
# FOLDER/count.txt, and FOLDER/merge.log says why if it does not. Each task gets K cores, or one.
# SHARDS must be below the cluster's MaxArraySize. Slurm's own variables, such as SBATCH_PARTITION
# and SBATCH_TIMELIMIT, apply. Submitting again resumes whatever is unfinished.
set -eu

fail() {
  echo "slurm-count.sh: $1" >&2
  exit 2
}

# A task copies its part to its submission's own folder once queens has accepted and finished it.
# The merge reads nothing else, so what another job left in FOLDER can never become the count.
case ${1:-} in
  --task)
    queens=$2 folder=$3 finished=$4 shards=$5
    shift 5
    part=part-$SLURM_ARRAY_TASK_ID.json
    trap : TERM # Slurm signals queens too. Outlive it, so that it can save.
    "$queens" count "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
      --shard "$SLURM_ARRAY_TASK_ID/$shards" --checkpoint "$folder/$part"
    exec cp "$folder/$part" "$finished/$part"
    ;;
  --merge)
    queens=$2 folder=$3 finished=$4
    [ -d "$finished" ] || fail "a later submission has taken over $folder."
    set -- "$finished"/part-*.json
    [ -f "$1" ] || fail "no task finished. See $folder/task-1.log."
    exec "$queens" merge "$@" -o "$folder/count.txt"
    ;;
esac

cores=1
if [ "${1:-}" = --cores ] && [ $# -gt 1 ]; then
  cores=$2
  shift 2
fi
[ $# -ge 4 ] || fail "give [--cores K] QUEENS FOLDER SHARDS N [COUNT OPTIONS...]"
queens=$1 folder=$2 shards=$3
shift 3
for number in "$cores" "$shards"; do
  case $number in
    '' | 0* | *[!0-9]*) fail "K and SHARDS must be positive whole numbers, not '$number'." ;;
  esac
done
for option in "$@"; do
  case $option in
    --threads* | *:threads=*) fail "give each task its threads with --cores K, before QUEENS." ;;
    --shard* | --checkpoint*) fail "leave $option out: each task gets its own." ;;
  esac
done
limit=$(scontrol show config | sed -n 's/^MaxArraySize *= *//p')
if [ -n "$limit" ] && [ "$shards" -ge "$limit" ]; then
  fail "SHARDS must be below this cluster's MaxArraySize, $limit. Take fewer, with more --cores."
fi
# In a checkout, this builds once here and not in every task.
"$queens" --version > /dev/null

mkdir -p "$folder"
# The tasks would refuse another job's parts, but only after their wait in the queue.
job="$1 in $shards shards"
if [ -f "$folder/part-1.json" ] && [ -f "$folder/job.txt" ] && [ "$(cat "$folder/job.txt")" != "$job" ]; then
  fail "$folder holds the count of $(cat "$folder/job.txt"). Name another folder."
fi
echo "$job" > "$folder/job.txt"
rm -rf "$folder"/.finished-*
[ ! -f "$folder/count.txt" ] || mv "$folder/count.txt" "$folder/earlier-count.txt"
finished=$(mktemp -d "$folder/.finished-XXXXXX")
logs=$(printf '%s\n' "$folder" | sed 's/%/%%/g')

array=$(sbatch --parsable --job-name=queens --array="1-$shards" --cpus-per-task="$cores" --requeue \
  --open-mode=append --output="$logs/task-%a.log" \
  "$0" --task "$queens" "$folder" "$finished" "$shards" "$@")
array=${array%%;*}
# afterany: if a task fails, the merge still runs, and names the shards that are missing.
merge=$(sbatch --parsable --job-name=queens-merge --dependency="afterany:$array" \
  --output="$logs/merge.log" "$0" --merge "$queens" "$folder" "$finished")
echo "Submitted array $array and merge job ${merge%%;*}."
