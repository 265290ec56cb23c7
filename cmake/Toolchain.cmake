option(ATTRITION_FUZZ "Build the fuzzer of the file readers, which needs Clang" OFF)

set(required_compiler_id GNU)
set(required_compiler_name GCC)
set(required_compiler_version 16)
if(ATTRITION_FUZZ)
    set(required_compiler_id Clang)
    set(required_compiler_name Clang)
    set(required_compiler_version 22)
endif()

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL required_compiler_id
   OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS required_compiler_version)
    message(FATAL_ERROR
        "Attrition Lab requires ${required_compiler_name} ${required_compiler_version} or later, but "
        "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to the required "
        "compiler, delete ${PROJECT_BINARY_DIR} and build again.")
endif()
