# What both wings stand on. Each system has its own folder under host.
add_folder(model tl::expected)
target_link_libraries(model PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(model PRIVATE ${PROJECT_SOURCE_DIR}) # for kernels/pattern.h
embed_kernels(model)
vectorise(model/pattern.cpp)
add_folder(host model ${CMAKE_DL_LIBS})

add_subdirectory(device)

# The program's wing, which has no OpenCL.
add_folder(analysis model)
add_folder(text analysis Qt6::Core)
add_folder(control text host)
file(RELATIVE_PATH libexec ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/clmemlab)
target_compile_definitions(control PRIVATE CLMEMLAB_BIN_TO_LIBEXEC="${libexec}")
file(GLOB references CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/references/*.json)
qt_add_resources(control references PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${references})
add_folder(report control Qt6::Concurrent)
target_link_libraries(report PRIVATE PkgConfig::libzip)
file(GLOB helpers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/reproducer/*.c)
qt_add_resources(report reproducer PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${helpers})
add_folder(inspect report)
set_target_properties(control inspect PROPERTIES AUTOMOC ON)

foreach(folder text control report inspect)
    precompile(${folder} <QtCore>)
endforeach()
