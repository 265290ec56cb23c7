cmake_minimum_required(VERSION 4.4)
project(AttritionLab VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no C++ modules, and CMake leaves scanned sources out of unity builds.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Packaging.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
