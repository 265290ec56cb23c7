# Built and run manually; see docs/simulation.md.
add_executable(simulation EXCLUDE_FROM_ALL simulation.cpp)
target_link_libraries(simulation PRIVATE core_ml_model_selection core_ml_learners core_text)
set_target_properties(simulation PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Built and run by scripts/bench.
file(GLOB feature_sources CONFIGURE_DEPENDS features/*.cpp)
add_executable(feature_bench EXCLUDE_FROM_ALL ${feature_sources})
target_link_libraries(feature_bench PRIVATE tests_ui_support)
target_compile_definitions(feature_bench PRIVATE ATTRITION_CLI="$<TARGET_FILE:attrition-cli>"
                                                 ATTRITION_LAB="$<TARGET_FILE:attrition-lab>")
add_dependencies(feature_bench attrition-cli attrition-lab)
