file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(attrition-cli ${sources})
target_link_libraries(attrition-cli PRIVATE ui_report core_storage core_storage)
