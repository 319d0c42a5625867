# The program, its data, and the simulator as a library for find_package(berm).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/berm)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/berm)

install(TARGETS berm COMPONENT program)
install(DIRECTORY data/ DESTINATION share/berm COMPONENT program)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT program)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT program)
if(BERM_GRAPHICS)
  install(FILES cmake/berm.desktop DESTINATION share/applications COMPONENT program)
  install(FILES cmake/berm.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT program)
  install(FILES cmake/70-berm-pedals.rules DESTINATION lib/udev/rules.d COMPONENT program)
endif()

# Whatever a user's own flags, code in the headers must lay out and round as the library's does.
target_compile_definitions(berm_frame INTERFACE $<INSTALL_INTERFACE:EIGEN_MAX_ALIGN_BYTES=16>)
target_compile_options(berm_frame INTERFACE $<INSTALL_INTERFACE:-ffp-contract=off>)
set_target_properties(berm_training PROPERTIES EXPORT_NAME berm)
install(TARGETS berm_frame berm_sim berm_io berm_vehicles berm_scenarios berm_training
        EXPORT bermTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${header_folder})
install(EXPORT bermTargets NAMESPACE berm:: DESTINATION ${config_folder})

install(FILES include/berm/berm.h DESTINATION ${header_folder})
install(CODE "include([[${CMAKE_CURRENT_LIST_DIR}/install_headers.cmake]])
              berm_install_included([[${PROJECT_SOURCE_DIR}]] include/berm/berm.h [[${header_folder}]])")

find_package(Eigen3 REQUIRED NO_MODULE) # Its types are in the headers, so users need this version.
file(RELATIVE_PATH data_from_config /${config_folder} /share/berm)
configure_package_config_file(cmake/bermConfig.cmake.in bermConfig.cmake
                              INSTALL_DESTINATION ${config_folder})
write_basic_package_version_file(bermConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/bermConfig.cmake ${PROJECT_BINARY_DIR}/bermConfigVersion.cmake
        DESTINATION ${config_folder})
