// The course secret, from which hidden cases come. These throw InputError.
#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::runner {

/// FULCRUM_SECRET, else the one that is kept, else empty. It is kept in the course folder: the one above the
/// assignment's if that has a course.toml, else the assignment's own. For an installed Fulcrum's own assignments, it is
/// kept in the user's data folder.
std::string findSecret(const assignment::Assignment& assignment);

struct Secret {
    std::string text;
    std::string remark{}; ///< For the instructor, if it is new.
};

/// Makes and keeps one if there is none. Programs that start together all get the same. Refuses an assignment
/// that lacks its hidden tests.
Secret requireSecret(const assignment::Assignment& assignment);

} // namespace fulcrum::runner
