add_compile_options(${ATTRITION_VIEW_OPTIMISATION})
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

attrition_module(ui/common MOC USES core_text Qt6::Widgets Qt6::Svg)
file(GLOB_RECURSE artwork CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/style/*
     ${PROJECT_SOURCE_DIR}/resources/sample/*)
qt_add_resources(ui_common artwork PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${artwork})
set(turkish ${CMAKE_CURRENT_BINARY_DIR}/attrition_lab_tr.qm)
add_custom_command(OUTPUT ${turkish} DEPENDS ${PROJECT_SOURCE_DIR}/translations/attrition_lab_tr.ts
                   COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/translations/attrition_lab_tr.ts -qm ${turkish})
qt_add_resources(ui_common translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${turkish})

attrition_module(ui/session MOC USES ui_common core_storage)

attrition_module(ui/charts/description USES core_text)
attrition_module(ui/charts MOC EXCLUDE description USES ui_charts_description ui_common core_data Qt6::Charts)

attrition_module(ui/presentation USES ui_charts_description core_evaluation)

attrition_module(ui/widgets MOC USES ui_session ui_charts ui_presentation)

attrition_module(ui/report MOC USES ui_charts ui_presentation)

attrition_module(ui/pages MOC USES ui_widgets ui_report)

attrition_module(ui/shell MOC USES ui_pages)
file(GLOB guides CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/user-guide*.md)
qt_add_resources(ui_shell guides PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${guides})
