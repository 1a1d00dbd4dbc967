# .github/workflows/grade.yml, in a private copy of the course that has the download as submissions.zip.
# Set the secret FULCRUM_SECRET in the repository's settings.
name: Grade the class
on:
  workflow_dispatch:
    inputs:
      assignment:
        default: astar
env:
  ASSIGNMENT: ${{ inputs.assignment }}
  FULCRUM_SECRET: ${{ secrets.FULCRUM_SECRET }}
jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: ./run grade-class "$ASSIGNMENT" submissions.zip --out results --shard ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: results/shard-*.sqlite
  merge:
    needs: shard
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: results
      - run: ./run grade-class "$ASSIGNMENT" submissions.zip --out results --merge
      - uses: actions/upload-artifact@v4
        with:
          name: grades
          path: results
