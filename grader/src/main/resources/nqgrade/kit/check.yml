# Runs ./check on each push, and shows its feedback in the summary of the job.
# The score is only advice: the course's own grading decides.
name: Check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '@JAVA@'
      - name: Install the tools
        run: |
          packages=(make@APT_TOOLS@)
          dpkg -s "${packages[@]}" >/dev/null 2>&1 ||
            { sudo apt-get update -q && sudo apt-get install -qy "${packages[@]}"; }
      - name: Check the work
        run: |
          status=0
          sh ./check >"$RUNNER_TEMP/feedback.txt" 2>&1 || status=$?
          # Indented text is a block of code, so nothing in it is read as Markdown.
          head -c 200000 "$RUNNER_TEMP/feedback.txt" | sed 's/^/    /' >"$RUNNER_TEMP/indented.txt"
          {
            printf '## Feedback\n\nThis score is advice. Your grade comes from the course staff.\n\n'
            cat "$RUNNER_TEMP/indented.txt"
          } >>"$GITHUB_STEP_SUMMARY"
          echo "The feedback is in the summary of this job."
          exit "$status"
