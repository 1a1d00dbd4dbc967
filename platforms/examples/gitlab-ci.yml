# .gitlab-ci.yml, in a student's copy of the course with their working folder as work/.
# Each push runs the public tests, and the merge request lists them.
check:
  image: debian:12
  variables:
    ASSIGNMENT: astar
  script:
    - ./run grade "$ASSIGNMENT" work --format junit --out junit.xml
    - ./run check work
  artifacts:
    when: always
    paths:
      - work/report.html
    reports:
      junit: junit.xml
