#!/bin/sh
# The grader brings its own libraries, so there is nothing to install. This fails the build if it cannot start.
exec /bin/sh /autograder/source/fulcrum/grade --help
