# `cpack` makes a Debian package of the program and its data.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Berm project")
set(CPACK_PACKAGE_DESCRIPTION
    "Operator training on a hydraulic excavator, scripted scenarios and soil tests.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};berm;program;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(BERM_GRAPHICS)
  # What is opened at run time, and so is not found among the program's libraries.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libegl-mesa0, libgl1, libgl1-mesa-dri")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
endif()
include(CPack)
