#!/usr/bin/env bash
# Installs the project in an empty folder and uses it. `git` installs the last commit from its git URL, which builds it.
# `archive` packs the site that is in dist/.
# Run it directly and not through npm, so that it is the machine's own Node that runs the package.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT

use() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  echo '{}' >package.json
  npm install --prefer-offline --loglevel=error --no-audit --no-fund "$2"
  local lab=node_modules/.bin/agent-loop-lab
  test ! -e node_modules/astro
  test "$($lab --version)" = "$(node -p "require('$project/package.json').version")"
  $lab --help | grep inspect >/dev/null

  local scenario="$project/src/content/scenarios/fix-total.yaml"
  $lab scenario check "$scenario" "$project/tests/fixtures/studio/shell.yaml"
  $lab scenario export "$scenario" --format claude-code --out run.jsonl
  $lab inspect run.jsonl | grep -E 'Model requests +3$'
  $lab inspect "$project/public/samples" | grep -E "^$(ls "$project/public/samples" | wc -l) sessions"
  # A folder of this size is read on more than one thread. Its writer needs the project's Node.
  PATH="$project/node_modules/.bin:$PATH" node -e 'import(process.argv[1]).then((logs) => logs.writeFolder("logs", 100, 50))' \
    "$project/tests/bench/logs.js"
  $lab inspect logs | grep -E '^100 sessions'

  $lab --port 0 >served.txt &
  for _ in $(seq 100); do grep -q http served.txt && break || sleep 0.2; done
  node -e 'fetch(process.argv[1]).then((page) => page.text()).then((html) => process.exit(html.includes("What is sent") ? 0 : 1))' \
    "$(grep -o 'http.*' served.txt)en/lessons/the-loop/"
  echo "Installed from $1 on Node $(node --version): ok"
}

cd "$project"
case "${1-}" in
git) use git "git+file://$project" ;;
archive)
  npm run -s build:cli
  use archive "$scratch/$(npm pack --ignore-scripts --silent --pack-destination "$scratch")"
  ;;
*) echo 'Usage: scripts/check-install.sh git|archive' >&2 && exit 2 ;;
esac
