add_executable(attrition-lab WIN32 main.cpp)
target_link_libraries(attrition-lab PRIVATE ui_shell)
