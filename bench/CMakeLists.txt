file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fulcrum-bench ${sources})
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)
target_link_libraries(fulcrum-bench PRIVATE fulcrum_online fulcrum_runner box2d::box2d Boost::headers
    ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
add_dependencies(fulcrum-bench fulcrum)
