attrition_module(core/base USES Threads::Threads PRIVATE TBB::tbb)
target_compile_definitions(core_base PRIVATE ATTRITION_VERSION="${PROJECT_VERSION}")
attrition_module(core/text USES core_base Qt6::Core)
file(GLOB lexicon_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lexicon/*.json)
qt_add_resources(core_text lexicon PREFIX /lexicon BASE ${PROJECT_SOURCE_DIR}/resources/lexicon FILES ${lexicon_files})

add_subdirectory(ml/kernels)
attrition_module(core/ml/model USES core_base)
attrition_module(core/ml/metrics USES core_base)
attrition_module(core/ml/preprocessing USES core_ml_model)
attrition_module(core/ml/trees USES core_ml_model core_ml_kernels)
attrition_module(core/ml/learners USES core_ml_trees PRIVATE Eigen3::Eigen)
attrition_module(core/ml/model_selection USES core_ml_preprocessing core_ml_metrics)

attrition_module(core/data USES core_text
                 PRIVATE PkgConfig::Uchardet PkgConfig::Zip PkgConfig::Gsf PkgConfig::XlsxWriter ${CSV_LIBRARY}
                         PkgConfig::Xml2 PkgConfig::Sodium tsl::robin_map)

attrition_module(core/workforce USES core_data core_ml_preprocessing core_ml_metrics)
attrition_module(core/study USES core_workforce core_ml_model_selection)
attrition_module(core/risk USES core_study)
attrition_module(core/analysis USES core_risk core_ml_learners PRIVATE Eigen3::Eigen)
attrition_module(core/evaluation USES core_analysis)

attrition_module(core/storage USES core_evaluation PRIVATE PkgConfig::Sodium)
qt_add_resources(core_storage storage_messages PREFIX /storage BASE storage FILES storage/messages.json)
