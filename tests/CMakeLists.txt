find_package(GTest REQUIRED)
add_compile_options(${ATTRITION_VIEW_OPTIMISATION})
add_compile_definitions(ATTRITION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One test program from several directories: GoogleTest's and Qt's headers cost more to compile than most tests do.
function(attrition_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "DIRECTORIES;USES")
    list(TRANSFORM test_DIRECTORIES APPEND /*_test.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${test_DIRECTORIES})
    list(FILTER sources EXCLUDE REGEX "/support/")
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE GTest::gmock ${test_USES})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endfunction()

# Runs a test program a second time, in another environment.
function(attrition_test_again name variant)
    add_test(NAME ${name}_${variant} COMMAND test_${name} --gtest_brief=1)
    set_tests_properties(${name}_${variant} PROPERTIES ENVIRONMENT "${ARGN}")
endfunction()

# Two libraries, so that the tests of core/ml link neither Qt nor the HR modules.
add_library(tests_support STATIC support/reference.cpp support/synthetic.cpp)
target_link_libraries(tests_support PUBLIC core_ml_preprocessing core_ml_metrics GTest::gmock)
add_library(tests_staff_tables STATIC support/simulated_company.cpp support/staff_table_builder.cpp)
target_link_libraries(tests_staff_tables PUBLIC core_study)
attrition_module(tests/workbooks USES Qt6::Core PRIVATE PkgConfig::Zip)
attrition_module(tests/ui/support USES tests_staff_tables ui_shell Qt6::Test GTest::gmock)

attrition_test(window DIRECTORIES ui USES tests_ui_support tests_support tests_workbooks)
attrition_test(learners DIRECTORIES core/ml/kernels core/ml/trees core/ml/learners
               USES tests_support core_ml_learners GTest::gtest_main)
attrition_test(search
               DIRECTORIES core/base core/ml/model core/ml/metrics core/ml/preprocessing core/ml/model_selection
               USES tests_support core_ml_learners core_ml_model_selection GTest::gtest_main)
attrition_test(tables DIRECTORIES core/text core/data core/workforce
               USES tests_staff_tables tests_workbooks core_workforce GTest::gtest_main)
attrition_test(study DIRECTORIES core/study core/risk core/analysis core/evaluation core/storage app/cli
               USES tests_support tests_staff_tables core_storage GTest::gtest_main)
target_compile_definitions(test_study PRIVATE ATTRITION_CLI="$<TARGET_FILE:attrition-cli>")
add_dependencies(test_study attrition-cli)
attrition_test(project DIRECTORIES project USES Qt6::Core GTest::gtest_main)

attrition_test_again(learners no_avx512 GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512F)
attrition_test_again(learners baseline GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2)

# The Turkish locale is built here, so that the tests need not change the system's.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
file(MAKE_DIRECTORY ${locales})
add_test(NAME turkish_locale COMMAND localedef -i tr_TR -f UTF-8 ${locales}/tr_TR.UTF-8)
set_tests_properties(turkish_locale PROPERTIES FIXTURES_SETUP turkish)
foreach(name window tables study)
    attrition_test_again(${name} turkish LOCPATH=${locales} LC_ALL=tr_TR.UTF-8)
    set_tests_properties(${name}_turkish PROPERTIES FIXTURES_REQUIRED turkish)
endforeach()

# Built and run by scripts/stress alone.
add_executable(monkey_test EXCLUDE_FROM_ALL stress/monkey_test.cpp)
target_link_libraries(monkey_test PRIVATE tests_ui_support)

if(ATTRITION_FUZZ)
    add_executable(import_fuzzer fuzz/import_fuzzer.cpp)
    target_link_libraries(import_fuzzer PRIVATE core_data tests_workbooks -fsanitize=fuzzer)
endif()

add_subdirectory(bench)
