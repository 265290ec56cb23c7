# `cmake --install build`, and scripts/package for a .deb.

# The kernels are installed in a private directory, which the executables locate under any install prefix.
file(RELATIVE_PATH bin_to_kernels ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/attrition-lab)
set_target_properties(attrition-lab attrition-cli PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_kernels}")
install(TARGETS attrition-lab attrition-cli)

# Debian 12's C++ runtime is older than GCC 16's, so the compiler's own is installed beside the kernels.
foreach(soname libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${soname} COMMAND_ERROR_IS_FATAL ANY
                    OUTPUT_VARIABLE runtime_library OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(stripped_library ${PROJECT_BINARY_DIR}/runtime/${soname})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runtime)
    execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped_library} ${runtime_library}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${stripped_library} DESTINATION ${CMAKE_INSTALL_LIBDIR}/attrition-lab)
endforeach()

install(FILES resources/linux/attrition-lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/linux/attrition-lab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/attrition-lab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/attrition-lab)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME attrition-lab)
set(CPACK_PACKAGE_CONTACT "Attrition Lab maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "find out who may leave, and why, from a staff file")
set(CPACK_PACKAGE_DESCRIPTION "A desktop application for HR analysts. It trains and compares nine classifiers,
ranks current employees by risk, and writes a PDF report, offline, in English or Turkish.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# Linked libraries are read from the binaries. The others are loaded while the program runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
include(CPack)
