file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fulcrum-bench ${sources})
target_link_libraries(fulcrum-bench PRIVATE fulcrum_online fulcrum_runner box2d::box2d)
add_dependencies(fulcrum-bench fulcrum)
