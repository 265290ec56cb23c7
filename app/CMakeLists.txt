add_compile_options(${ATTRITION_VIEW_OPTIMISATION})

add_subdirectory(cli)

add_subdirectory(lab)
