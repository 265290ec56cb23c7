option(ATTRITION_WERROR "Treat compiler warnings as errors" OFF)
set(ATTRITION_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")
set(ATTRITION_VIEW_OPTIMISATION "-O1" CACHE STRING "Optimisation of ui, app and tests, which compute nothing")

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-math-errno
                        $<$<BOOL:${ATTRITION_WERROR}>:-Werror>)
endif()
if(ATTRITION_SANITIZE)
    add_compile_options(-fsanitize=${ATTRITION_SANITIZE} -fno-sanitize-recover=all -O1 -g1)
    add_link_options(-fsanitize=${ATTRITION_SANITIZE})
endif()
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

# Makes the directory `path` a static library named after it: core/ml/trees becomes core_ml_trees.
# EXCLUDE names a subdirectory that is a library of its own.
function(attrition_module path)
    cmake_parse_arguments(PARSE_ARGV 1 module "MOC" "EXCLUDE" "USES;PRIVATE")
    string(REPLACE "/" "_" target ${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path}/*.cpp ${PROJECT_SOURCE_DIR}/${path}/*.h)
    if(module_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "/${path}/${module_EXCLUDE}/")
    endif()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${module_USES} PRIVATE ${module_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${module_MOC})
endfunction()
