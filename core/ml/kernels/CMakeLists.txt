# One library for each x86-64 level. The dynamic loader picks the best that the processor runs from the
# glibc-hwcaps directories, so the program itself holds no dispatch code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(kernels_directory ${CMAKE_INSTALL_LIBDIR}/attrition-lab)

function(attrition_kernels target subdirectory)
    add_library(${target} SHARED ${sources})
    target_compile_options(${target} PRIVATE ${ARGN})
    target_compile_definitions(${target} PRIVATE ATTRITION_BUILDING_KERNELS)
    target_link_libraries(${target} PRIVATE Eigen3::Eigen)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME attrition-kernels
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/${subdirectory}
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # Standard-library templates built for a wide level must not interpose on the program's own copies.
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
    install(TARGETS ${target} LIBRARY DESTINATION ${kernels_directory}/${subdirectory})
endfunction()

attrition_kernels(core_ml_kernels "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(ATTRITION_KERNEL_LEVELS "v3;v4" CACHE STRING "x86-64 levels built beside the baseline")
    foreach(level IN LISTS ATTRITION_KERNEL_LEVELS)
        attrition_kernels(core_ml_kernels_${level} glibc-hwcaps/x86-64-${level}
                          -march=x86-64-${level} -ffp-contract=fast)
        add_dependencies(core_ml_kernels core_ml_kernels_${level})
    endforeach()
endif()
